# In this folder:
#   docker compose up -d                                       http://127.0.0.1:8080
#   DOMAIN=club.example docker compose --profile https up -d   https://club.example
name: taflhall

x-unattended: &unattended
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Docker's default log grows until the disk is full.
  logging:
    driver: local

services:
  server:
    <<: *unattended
    build:
      context: ..
      dockerfile: docker/Dockerfile
    ports:
      # Loopback unless told, because a published port goes around the host's firewall.
      - ${PUBLISH:-127.0.0.1:8080}:8080
    env_file:
      - path: .env
        required: false
    environment:
      # Both IPv4 and IPv6.
      TAFLHALL_HOST: "::"
      # For e-mail, also put TAFLHALL_SMTP_URL and TAFLHALL_MAIL_FROM in .env.
      TAFLHALL_PUBLIC_URL: ${TAFLHALL_PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}}}
      TAFLHALL_TRUSTED_PROXIES: ${TAFLHALL_TRUSTED_PROXIES:-${SUBNET:-172.29.87}.254}
    volumes:
      - data:/data

  caddy:
    <<: *unattended
    profiles: [https]
    image: caddy:2
    cap_add: [NET_BIND_SERVICE]
    depends_on:
      server:
        condition: service_healthy
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      # Over IPv4, and so from the address below.
      UPSTREAM: tcp4/server:8080
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    tmpfs: [/config]
    networks:
      default:
        # Fixed, so that the server can believe this address's X-Forwarded-For and no other's.
        ipv4_address: ${SUBNET:-172.29.87}.254

networks:
  default:
    # Without it Docker relays IPv6 visitors from the gateway, and they share one address's quotas.
    enable_ipv6: true
    ipam:
      config:
        - subnet: ${SUBNET:-172.29.87}.0/24
          gateway: ${SUBNET:-172.29.87}.1
        - subnet: ${SUBNET6:-fd6b:1f0c:93ae:87}::/64

volumes:
  data:
  certificates:
