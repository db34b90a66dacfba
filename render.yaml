# The server on Render, as a Blueprint. See docs/hosting.md.
services:
  - type: web
    name: clareira
    runtime: python
    plan: free
    # With a page of its own, so that a room's link copied on itch.io or on the desktop plays.
    buildCommand: pip install ".[server]" && python -m tools web
    # Render sets PORT.
    startCommand: clareira serve --host 0.0.0.0
    healthCheckPath: /healthz
    envVars:
      - key: PYTHON_VERSION
        value: "3.11.7"
      # Neon's direct URL, with no "-pooler" in its host. Render asks for it.
      - key: DATABASE_URL
        sync: false
      # The sites that carry the page. Add your own.
      - key: CLAREIRA_ORIGINS
        value: https://*.vercel.app https://*.itch.zone
      # Check this count once the service is up: "On your own domain" in docs/hosting.md.
      - key: CLAREIRA_PROXIES
        value: "1"
