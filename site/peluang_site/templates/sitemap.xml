<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for code in LANGUAGES %}
  <url><loc>{{ url }}{{ code }}/</loc></url>
  {% for tool in tools %}
    <url><loc>{{ url }}{{ code }}/{{ tool.slug }}/</loc></url>
  {% endfor %}
{% endfor %}
</urlset>
