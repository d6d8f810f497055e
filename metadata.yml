title: cookpub
plugins:
  datasette-render-markdown: &markdown
    extensions: [tables, def_list, fenced_code, sane_lists, md_in_html]
    extra_tags: [table, thead, tbody, tr, th, td, br, hr, dl, dt, dd, del, div]
databases:
  cook:
    description: Recipes and teas, compiled from the Markdown files in cook/.
    tables:
      entries:
        description: Every recipe and tea. A title leads to the note.
        label_column: title
        sort: sort_key
        facets: [type, category, {array: tags}, cuisine, origin]
      notes:
        description: Every note, rendered.
        size: 10
        plugins:
          datasette-render-markdown:
            <<: *markdown
            columns: [body]
      tags:
        description: One row for each tag of each entry.
        facets: [tag]
      problems:
        description: Files that could not be read. `cookpub validate` says the same.
      sources: {hidden: true}
      _files: {hidden: true}
      _state: {hidden: true}
    queries:
      recently_added:
        title: Recently added
        sql: select title, type, category, added, slug from entries order by added desc, sort_key limit 50
      search:
        title: Search, best first, with the notes rendered
        sql: |-
          select entries.title, slug, sources.body as note_markdown
          from entries_fts
          join entries on entries.rowid = entries_fts.rowid
          join sources using (slug)
          where entries_fts match search_terms(:words)
          order by bm25(entries_fts, 10, 3, 1, 5, 0.5) limit 10
      tag_counts:
        title: Tags by use
        sql: select tag, count(*) as entries from tags group by tag order by entries desc, czech_order(tag)
      untagged:
        title: Entries with no tags and no category
        sql: select title, type, added, slug from entries where tags = '[]' and category is null order by sort_key
      random_recipe:
        title: What shall I cook? A recipe at random
        sql: |-
          select title, slug, body as recipe_markdown
          from entries join sources using (slug)
          where slug = (select slug from entries where type = 'recept' order by random() limit 1)
