# From the root of the repository: docker build -f scripts/Dockerfile -t axle .
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npx -y deno task build

FROM debian:bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends \
    ca-certificates chromium-headless-shell chromium-sandbox fonts-dejavu-core tini \
  && rm -rf /var/lib/apt/lists/* \
  && useradd --create-home --uid 1000 axle \
  && install -d -o axle -g axle /home/axle/work
COPY --from=build /source/dist/axle /usr/local/bin/axle

# Chrome's sandbox stays on. It needs namespaces, which Docker denies by default: docs/install.md has the choices.
USER 1000:1000
WORKDIR /home/axle/work
# tini reaps the processes that a browser leaves when it dies.
ENTRYPOINT ["tini", "--", "axle"]
CMD ["stdio"]
