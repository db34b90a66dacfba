# The server on Render, as a Blueprint. See docs/hosting.md.
services:
  - type: web
    name: clareira
    runtime: python
    plan: free
    # Create the database in the same place: Neon's "AWS US East (N. Virginia)".
    region: virginia
    # With a page of its own, so that a room's link copied on itch.io or on the desktop plays.
    buildCommand: pip install ".[server,web]" && clareira pack build/web
    # Render sets PORT.
    startCommand: clareira serve --host 0.0.0.0
    # Render asks every few seconds, and /healthz would keep the database from ever sleeping.
    healthCheckPath: /livez
    envVars:
      - key: PYTHON_VERSION
        value: "3.11.7"
      # Neon's direct URL, with no "-pooler" in its host. Render asks for it.
      - key: DATABASE_URL
        sync: false
      # The sites that carry the page. Add your own.
      - key: CLAREIRA_ORIGINS
        value: https://*.vercel.app https://*.itch.zone
      # As Render's users report it. The log says so if the count looks wrong.
      - key: CLAREIRA_PROXIES
        value: "3"
