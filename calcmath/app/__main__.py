from calcmath.app.cli import main

main()
