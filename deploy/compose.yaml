name: minesweeper

services:
  game:
    build: {context: .., dockerfile: deploy/Dockerfile}
    init: true
    restart: unless-stopped
    # Only these files give settings, and nothing comes from the shell.
    env_file: [defaults.env, {path: .env, required: false}]
    volumes: ["data:/data"]

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?put your domain in deploy/.env}
      UPSTREAM: game:5000
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - ./minesweeper.caddy:/etc/caddy/minesweeper.caddy:ro
      - certificates:/data

networks:
  # Without IPv6 here, Docker would relay every IPv6 visitor from one address of its own.
  default: {enable_ipv6: true}

volumes:
  data:
  certificates:
