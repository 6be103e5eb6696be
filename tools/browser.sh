#!/bin/sh
# Make sure that the tests have a Chromium: the system's, or else Playwright's own.
# The argument is the Python that has Playwright.
for name in chromium chromium-browser; do
    command -v "$name" >/dev/null && exit 0
done
if [ "$(id -u)" = 0 ] && [ -e /etc/debian_version ] && ! grep -qi ubuntu /etc/os-release; then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update -qq && apt-get install -y -qq --no-install-recommends \
        chromium fonts-dejavu-core >/dev/null && exit 0
fi
"$1" -m playwright install chromium && exit 0
echo "The tests need Chromium, which could not be downloaded." >&2
echo "Install it so that 'chromium' is on the PATH (on Debian: sudo apt install chromium)." >&2
exit 1
