services:
  inquest:
    build: .
    image: inquest
    ports: ["4747:4747"]
    volumes: ["games:/data"]
    restart: unless-stopped
    # The server waits up to ten seconds for its players before it stops.
    stop_grace_period: 20s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]

volumes:
  games:
