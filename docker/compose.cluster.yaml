# Two servers on one PostgreSQL, behind Caddy: see docs/cluster.md. In this folder, with DOMAIN and
# POSTGRES_PASSWORD in .env:
#   docker compose -f compose.cluster.yaml up -d
name: taflhall-cluster

x-unattended: &unattended
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Docker's default log grows until the disk is full.
  logging:
    driver: local

x-server: &server
  <<: *unattended
  build:
    context: ..
    dockerfile: docker/Dockerfile
  depends_on:
    database:
      condition: service_healthy
  env_file:
    - path: .env
      required: false
  environment:
    TAFLHALL_DATABASE: postgresql://taflhall@database/taflhall
    # Apart from the URL, where it would have to be escaped.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?Put a POSTGRES_PASSWORD in docker/.env}
    # An admin's backup is made here, the one place that can be written.
    TMPDIR: /data
    # For e-mail, also put TAFLHALL_SMTP_URL and TAFLHALL_MAIL_FROM in .env.
    TAFLHALL_PUBLIC_URL: ${TAFLHALL_PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}}}
    TAFLHALL_TRUSTED_PROXIES: ${TAFLHALL_TRUSTED_PROXIES:-${SUBNET:-172.29.88}.254}
  networks: [default, store]

services:
  database:
    <<: *unattended
    # A new major version cannot read the old one's files.
    image: postgres:17
    # Started as root, it would need capabilities to become this user.
    user: postgres
    environment:
      POSTGRES_USER: taflhall
      POSTGRES_PASSWORD: *password
      POSTGRES_INITDB_ARGS: --encoding=UTF8
    healthcheck:
      # Over TCP, which stays closed while the first start sets the database up.
      test: [CMD, pg_isready, --quiet, --host=127.0.0.1, --username=taflhall]
      interval: 5s
      start_period: 60s
    volumes:
      - database:/var/lib/postgresql/data
    tmpfs: [/tmp, "/var/run/postgresql:mode=1777"]
    shm_size: 256mb
    networks: [store]

  server1: *server
  server2: *server

  caddy:
    <<: *unattended
    image: caddy:2
    cap_add: [NET_BIND_SERVICE]
    depends_on:
      server1:
        condition: service_healthy
      server2:
        condition: service_healthy
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      # Over IPv4, and so from the address below.
      UPSTREAMS: tcp4/server1:8080 tcp4/server2:8080
    volumes:
      - ./Caddyfile.cluster:/etc/caddy/Caddyfile:ro
      - certificates:/data
    tmpfs: [/config]
    networks:
      default:
        # Fixed, so that the servers can believe this address's X-Forwarded-For and no other's.
        ipv4_address: ${SUBNET:-172.29.88}.254

networks:
  default:
    # Without it Docker relays IPv6 visitors from the gateway, and they share one address's quotas.
    enable_ipv6: true
    ipam:
      config:
        - subnet: ${SUBNET:-172.29.88}.0/24
          gateway: ${SUBNET:-172.29.88}.1
        - subnet: ${SUBNET6:-fd6b:1f0c:93ae:88}::/64
  store:
    internal: true

volumes:
  database:
  certificates:
