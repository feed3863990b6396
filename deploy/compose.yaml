name: minesweeper

services:
  game:
    build: {context: .., dockerfile: deploy/Dockerfile}
    init: true
    restart: unless-stopped
    environment:
      MINESWEEPER_TRUSTED_PROXIES: "1"
      # Empty means SQLite, in the volume.
      MINESWEEPER_DATABASE_URL: ${DATABASE_URL:-}
    volumes: ["data:/data"]

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?put your domain in deploy/.env}
      UPSTREAM: game:5000
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]

volumes:
  data:
  certificates:
