<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ site.language }}">
  <title>{{ site.title }}</title>
  <id>{{ site.base_url }}</id>
  <link href="{{ site.base_url }}"/>
  <link rel="self" href="{{ site.base_url }}feed.xml"/>
  <author><name>{{ site.title }}</name></author>
  <updated>{{ updated }}T00:00:00Z</updated>
  {% for card in cards %}
  {% set address = site.absolute(site.entry(card.slug)) %}
  <entry>
    <title>{{ card.title }}</title>
    <id>{{ address }}</id>
    <link href="{{ address }}"/>
    <updated>{{ card.added or updated }}T00:00:00Z</updated>
    <summary>{{ card.summary }}</summary>
  </entry>
  {% endfor %}
</feed>
