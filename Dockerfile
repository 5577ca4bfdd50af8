# Builds the same image as scripts/package, whose settings are in packaging/image.json.
FROM debian:12 AS build
WORKDIR /inquest
COPY . .
RUN scripts/package "$(uname -m)" && mv build/image-root/data /data

FROM scratch
COPY --from=build /inquest/build/image-root /
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV PATH=/usr/bin XDG_DATA_HOME=/data
WORKDIR /data
VOLUME /data
EXPOSE 4747
HEALTHCHECK CMD ["inquest", "health"]
STOPSIGNAL SIGTERM
ENTRYPOINT ["inquest"]
CMD ["serve", "--container"]
