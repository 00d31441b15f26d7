from arco_tui.cli import main

main(prog_name="arco")
