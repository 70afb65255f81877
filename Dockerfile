FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /numeron

FROM debian:bookworm-slim
COPY --from=build /numeron/bin/numeron /usr/local/bin/numeron
RUN useradd --system --uid 10001 --create-home --home-dir /var/lib/numeron numeron
USER 10001
# Without DATABASE_URL the games are kept here, so mount a volume on it.
WORKDIR /var/lib/numeron
ENTRYPOINT ["numeron"]
