# The full image has the compiler that SQLite needs where no prebuilt one can be downloaded.
FROM node:22-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json tsconfig.json schema.graphql ./
COPY api api
COPY db db
COPY web web
COPY docs docs
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/db db
COPY --from=build /app/docs/examples docs/examples
COPY --from=build /app/docs/rules docs/rules
RUN mkdir /data && chown node:node /data
USER node
VOLUME /data
ENV NODE_ENV=production WARDROOM_HOST=0.0.0.0 WARDROOM_DATABASE=/data/wardroom.db
EXPOSE 4000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.WARDROOM_PORT ?? 4000}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/wardroom.js"]
CMD ["serve"]
