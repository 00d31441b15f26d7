"""`arco map`."""

import click

from arco_tui.cli.common import catalog, json_option, print_json


@click.command("map")
@click.option("--seed", metavar="TEXT", required=True, help="The seed whose map to print.")
@json_option
def chart(seed: str, as_json: bool) -> None:
    """Print a seed's map. Rooms that play shows as ? are named here, and marked."""
    from arco_tui.run.chart import acts, chart_act
    from arco_tui.run.seeds import tidy_seed

    content = catalog()
    charts = [(act, chart_act(content, tidy_seed(seed), act)) for act in acts(content)]
    if as_json:
        print_json({"acts": [floors for _, floors in charts]})
        return
    for act, floors in charts:
        click.echo(f"Act {act.number}: {act.name}")
        for floor, spots in enumerate(floors, 1):
            rooms = [
                f"{room} {spot.kind}{'?' * spot.veiled}"
                + f" > {','.join(str(link + 1) for link in spot.links)}" * bool(spot.links)
                for room, spot in enumerate(spots, 1)
            ]
            click.echo(f"{floor:>3}  {''.join(room.ljust(19) for room in rooms).rstrip()}")
