from cookpub.cli.main import main

main()
