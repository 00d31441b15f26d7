"""The colour roles as Textual themes, so that a stylesheet can say `$gold` or `$raised`."""

from textual.theme import BUILTIN_THEMES, Theme

from arco_tui.ui.art.colours import Look, as_shown, palette


def theme_of(look: Look) -> Theme:
    """Each act has its own, as its scenery does."""
    roles = {
        role: as_shown(look, role) if look.rich else f"ansi_{colour if look.colour else 'default'}"
        for role, colour in palette(look.theme if look.rich else "16", look.act).items()
    }
    swapped = "none" if look.rich else "reverse"
    stock = {
        "highlight-style": swapped,
        "quiet-style": "none" if look.rich else "dim",
        "block-cursor-foreground": roles["title"],
        "block-cursor-background": roles["select"],
        "block-cursor-text-style": f"bold {swapped}".removesuffix(" none"),
        "block-cursor-blurred-foreground": roles["ink"],
        "block-cursor-blurred-background": roles["raised"],
        "block-cursor-blurred-text-style": "none" if look.rich else "underline",
        "block-hover-background": roles["raised"],
        "border": roles["accent"],
        "border-blurred": roles["frame"],
        "input-cursor-foreground": roles["base"],
        "input-cursor-background": roles["focus"] if look.rich else roles["base"],
        "input-cursor-text-style": swapped,
    }
    if look.rich:
        stock |= dict.fromkeys(("scrollbar-hover", "scrollbar-active"), roles["accent"])
        stock |= {"scrollbar": roles["frame"], "input-selection-background": roles["select"]}
        for part in ("background", "background-hover", "background-active", "corner-color"):
            stock[f"scrollbar-{part}"] = roles["panel"]
    else:
        stock = BUILTIN_THEMES["ansi-dark"].variables | stock | {"ansi-background": roles["base"]}
    return Theme(
        name=f"arco-{look.theme if look.colour else 'plain'}-{look.act}",
        primary=roles["accent"],
        secondary=roles["guard"],
        accent=roles["accent"],
        warning=roles["warn"],
        error=roles["bad"],
        success=roles["good"],
        foreground=roles["ink"],
        background=roles["base"],
        surface=roles["panel"],
        panel=roles["panel"],
        dark=look.theme != "light",
        ansi=not look.rich,
        variables=roles | stock,
    )
