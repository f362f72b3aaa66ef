# Bellpost on PostgreSQL and Redis. Put BELLPOST_SECRET_KEY and POSTGRES_PASSWORD, and any other
# setting from docs/operating.md, in a file named .env beside this one.

name: bellpost

x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options: {max-size: 20m, max-file: "5"}

x-bellpost: &bellpost
  <<: *service
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file:
    - path: .env
      required: false
  environment:
    BELLPOST_SECRET_KEY: ${BELLPOST_SECRET_KEY:?set it to 50 or more random letters and digits}
    DATABASE_URL: postgres://bellpost:${POSTGRES_PASSWORD:?set it to random letters and digits}@postgres/bellpost
    REDIS_URL: redis://redis/0
  depends_on:
    prepare: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

x-health: &health
  interval: 15s
  timeout: 10s
  start_period: 60s

services:
  prepare:
    <<: *bellpost
    command: [bellpost, prepare, --no-admin]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  web:
    <<: *bellpost
    command: [bellpost, web, --host, 0.0.0.0, --port, "8000", --processes, "2"]
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      <<: *health
      test: [CMD, bellpost, health, web, --port, "8000"]

  steps:
    <<: *bellpost
    command: [bellpost, worker, steps]
    healthcheck:
      <<: *health
      test: [CMD, bellpost, health, steps]

  bots:
    <<: *bellpost
    command: [bellpost, worker, bots, --processes, "2"]
    healthcheck:
      <<: *health
      test: [CMD, bellpost, health, bots]

  deliveries:
    <<: *bellpost
    command: [bellpost, worker, deliveries]
    healthcheck:
      <<: *health
      test: [CMD, bellpost, health, deliveries]

  beat:
    <<: *bellpost
    command: [bellpost, beat]
    healthcheck:
      <<: *health
      test: [CMD, bellpost, health, beat]

  # All that must be kept is here, cards' art included.
  postgres:
    <<: *service
    image: postgres:15
    shm_size: 256m
    environment:
      POSTGRES_USER: bellpost
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to random letters and digits}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=bellpost]
      interval: 5s
      start_period: 60s

  redis:
    <<: *service
    image: redis:7
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  postgres:
