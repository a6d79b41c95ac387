FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY api api
COPY cmd cmd
COPY internal internal
ARG TARGETOS TARGETARCH
# What `driftline version` prints, such as v0.1.0. Without it, that is "devel".
ARG VERSION COMMIT
ARG STAMP=driftline.dev/driftline/internal/support/buildinfo
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath \
    -ldflags="-s -w -X $STAMP.version=$VERSION -X $STAMP.commit=$COMMIT" -o driftline ./cmd/driftline

FROM scratch
# For a target whose kubeconfig names no authority.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/driftline /driftline
USER 65532:65532
ENTRYPOINT ["/driftline"]
CMD ["operator"]
