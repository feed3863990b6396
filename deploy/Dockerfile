FROM debian:13-slim
RUN apt-get update && apt-get install -y --no-install-recommends python3-venv && rm -rf /var/lib/apt/lists/*
COPY README.md pyproject.toml requirements.txt /src/
COPY static /src/static
COPY templates /src/templates
COPY webapp /src/webapp
RUN python3 -m venv /opt/minesweeper && /opt/minesweeper/bin/pip install --no-cache-dir '/src[hosting]'
RUN useradd --system --uid 900 --create-home minesweeper && install -d -m 700 -o minesweeper /data
ENV PATH=/opt/minesweeper/bin:$PATH MINESWEEPER_DATA_DIR=/data
USER 900
VOLUME /data
WORKDIR /data
CMD ["minesweeper", "serve", "--host", "0.0.0.0"]
