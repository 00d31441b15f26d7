"""`arco career`."""

import click

from arco_tui.cli import warn
from arco_tui.cli.common import catalog, json_option, one_form, plain_option
from arco_tui.engine.text import plain


@click.command()
@json_option
@plain_option
def career(as_json: bool, as_plain: bool) -> None:
    """Print your career: the wall, figures and laurels."""
    from arco_tui.lines.career import Form, bring_up_to_date, report

    one_form(as_plain, as_json)
    content = catalog()
    bring_up_to_date(content, warn)
    form: Form = "json" if as_json else "plain" if as_plain else "tables"
    click.echo("\n".join(report(content, form, lambda log: plain(str(log)))))
