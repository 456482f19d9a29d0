# From the top of the checkout: docker build -f docker/Dockerfile -t taflhall .

FROM debian:bookworm-slim AS build
WORKDIR /src
# ./run would install these itself; a layer of their own lets an upgrade reuse them.
COPY cmake/packages.sh cmake/
RUN bash -ec 'say() { echo "$@"; }; source cmake/packages.sh; \
    install_packages "${build_packages[@]}" "${deb_packages[@]}"'
COPY . .
RUN ./run package

FROM debian:bookworm-slim
COPY --from=build /src/build/taflhall_*.deb /tmp/
# The user comes first, so that its id is one that a bind mount can be given.
RUN useradd --uid 10001 --user-group --home-dir /data --shell /usr/sbin/nologin taflhall \
 && install -d -o taflhall -g taflhall /data \
 && apt-get update -qq \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends /tmp/taflhall_*.deb \
 && rm -rf /tmp/taflhall_*.deb /var/lib/apt/lists/*

# HOME is where the terminal client keeps its tokens, and only /data is writable.
ENV TAFLHALL_HOST=0.0.0.0 TAFLHALL_PORT=8080 TAFLHALL_DATA=/data HOME=/data LANG=C.UTF-8
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
# A large migration takes minutes, and Compose would give up on a server that was unhealthy by then.
HEALTHCHECK --interval=10s --timeout=5s --start-period=1h CMD ["taflhall-server", "healthcheck"]
ENTRYPOINT ["taflhall-server"]
