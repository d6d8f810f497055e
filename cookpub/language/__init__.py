"""What cookpub knows of languages: their words as data, tokens, stems and endings."""
