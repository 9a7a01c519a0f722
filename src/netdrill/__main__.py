from netdrill.console.cli.main import main

main()
