# Untested: this image has not been built or run. docs/hosting.md has the commands.
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/doudizhu \
    && /opt/doudizhu/bin/pip install --no-cache-dir --prefer-binary "/source[voice]"
RUN /opt/doudizhu/bin/pip install --no-cache-dir --only-binary :all: "/source[speed]" \
    || echo "Going on without the optional speed-ups."

FROM python:3.11-slim
# Opus encodes voice, and FriBiDi lets Pillow shape names in scripts such as Arabic and Thai.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libopus0 libfribidi0 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home --home-dir /var/lib/doudizhu doudizhu
COPY --from=build /opt/doudizhu /opt/doudizhu
ENV PATH=/opt/doudizhu/bin:$PATH DOUDIZHU_DB=/var/lib/doudizhu/doudizhu.db
USER 10001
WORKDIR /var/lib/doudizhu
VOLUME /var/lib/doudizhu
# The start period leaves time to upgrade a large database. The bot is healthy while its AI compiles.
HEALTHCHECK --interval=1m --timeout=30s --start-period=10m CMD ["doudizhu", "status"]
ENTRYPOINT ["doudizhu"]
CMD ["run"]
