from client.commands import main

main(prog_name="citadel")
