# Bellpost on PostgreSQL and Redis. Put BELLPOST_SECRET_KEY and POSTGRES_PASSWORD, and any other
# setting from docs/operating.md, in a file named .env beside this one.

x-bellpost: &bellpost
  build: .
  image: bellpost
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  environment:
    BELLPOST_SECRET_KEY: ${BELLPOST_SECRET_KEY:?set it to a long random string}
    DATABASE_URL: postgres://bellpost:${POSTGRES_PASSWORD:?set it to random letters and digits}@postgres/bellpost
    REDIS_URL: redis://redis/0
  depends_on:
    prepare: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

services:
  prepare:
    <<: *bellpost
    command: python manage.py prepare
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  web:
    <<: *bellpost
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: [CMD, python, -c, "import socket; socket.create_connection(('127.0.0.1', 8000))"]
      interval: 10s

  steps:
    <<: *bellpost
    command: celery --app=config.celery worker --queues=steps --concurrency=2

  bots:
    <<: *bellpost
    command: celery --app=config.celery worker --queues=bots --concurrency=2

  deliveries:
    <<: *bellpost
    command: celery --app=config.celery worker --queues=deliveries --pool=solo

  beat:
    <<: *bellpost
    command: celery --app=config.celery beat

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: bellpost
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to random letters and digits}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=bellpost]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  postgres:
