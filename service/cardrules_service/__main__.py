from cardrules_service.cli import main

main(prog_name="cardrules")
