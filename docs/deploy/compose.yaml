# Two nodes behind nginx, on http://localhost:4000. In this folder of a clone:
#   POSTGRES_PASSWORD=... docker compose up --build -d
name: wardroom

x-node: &node
  build: ../..
  restart: unless-stopped
  environment:
    WARDROOM_DATABASE: postgres://wardroom@postgres/wardroom
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose a password for the database}
    WARDROOM_REDIS: redis://redis
    # Only the proxy has a published port.
    WARDROOM_TRUST_PROXY: uniquelocal
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  proxy:
    image: nginx:stable
    restart: unless-stopped
    ports: ['127.0.0.1:4000:80']
    volumes: ['./nginx-nodes.conf:/etc/nginx/conf.d/default.conf:ro']
    # nginx looks up the nodes' addresses only when it starts.
    depends_on:
      node1: { condition: service_healthy, restart: true }
      node2: { condition: service_healthy, restart: true }

  node1: *node
  node2: *node

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wardroom
      POSTGRES_PASSWORD: *password
    volumes: ['games:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, since the image first runs a server that listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wardroom]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing that has to outlast it.
    command: [redis-server, --save, '']
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s

volumes:
  games:
