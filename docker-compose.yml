# Elasticsearch and Kibana for debugging. There is no password, so both are published on loopback only.
name: linker

services:
  elasticsearch:
    image: elasticsearch:${ELASTIC_VERSION:-8.19.21}
    environment:
      discovery.type: single-node
      xpack.security.enabled: "false"
      # The default watermarks are percentages, which stop a big disk that still has room.
      cluster.routing.allocation.disk.watermark.low: 600mb
      cluster.routing.allocation.disk.watermark.high: 400mb
      cluster.routing.allocation.disk.watermark.flood_stage: 200mb
      ES_JAVA_OPTS: -Xms${LINKER_HEAP:-2g} -Xmx${LINKER_HEAP:-2g}
    ports:
      - 127.0.0.1:9200:9200
    volumes:
      - data:/usr/share/elasticsearch/data
      - ./docker/elasticsearch-plugins.yml:/usr/share/elasticsearch/config/elasticsearch-plugins.yml:ro
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://localhost:9200/_cluster/health?wait_for_status=yellow&timeout=4s"]
      interval: 5s
      retries: 60

  kibana:
    image: kibana:${ELASTIC_VERSION:-8.19.21}
    environment:
      ELASTICSEARCH_HOSTS: http://elasticsearch:9200
    ports:
      - 127.0.0.1:5601:5601
    depends_on:
      elasticsearch:
        condition: service_healthy

volumes:
  data:
