"""Line icons on a grid of 24, as SVG path data. The game tints them."""


def _circle(x: float, y: float, radius: float) -> str:
    half = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:g} {y}{half} {2 * radius} 0{half} {-2 * radius} 0z"


_EYE = "M2.5 12Q6.5 5.5 12 5.5T21.5 12Q17.5 18.5 12 18.5T2.5 12z"

ICONS = {
    "menu": "M4 6.5h16M4 12h16M4 17.5h16",
    "close": "M6 6l12 12M18 6L6 18",
    "backspace": "M8.5 5H22v14H8.5L2 12zM12 9l6 6M18 9l-6 6",
    "shift": "M12 3l9 10h-5v7H8v-7H3z",
    "hide-keys": "M3 3h18v12H3zM7 7h.1M12 7h.1M17 7h.1M8 11h8M8.5 18.5L12 22l3.5-3.5",
    "back": "M20 12H4.5M11 5.5L4.5 12l6.5 6.5",
    "next": "M4 12h15.5M13 5.5l6.5 6.5-6.5 6.5",
    "up": "M5.5 15.5L12 9l6.5 6.5",
    "down": "M5.5 9l6.5 6.5L18.5 9",
    "undo": "M8.5 4.5L4 9l4.5 4.5M4 9h11a5 5 0 0 1 0 10h-5",
    "redo": "M15.5 4.5L20 9l-4.5 4.5M20 9H9a5 5 0 0 0 0 10h5",
    "hint": "M9 17c0-3-3.2-4-3.2-8a6.2 6.2 0 0 1 12.4 0c0 4-3.2 5-3.2 8zM10 21h4",
    "rules": "M12 7Q8 4 3 5v13q5-1 9 2q4-3 9-2V5q-5-1-9 2v13",
    "settings": "M3 7h3M11 7h10M3 17h10M18 17h3" + _circle(8.5, 7, 2.5) + _circle(15.5, 17, 2.5),
    "history": _circle(12, 12, 9) + "M12 7v5.5l3.5 2",
    "tower": "M12 2v3M6 9.5q4-1 6-4.5q2 3.5 6 4.5zM3.5 16q4-1 5.5-4h6q1.5 3 5.5 4zM8 16v5h8v-5",
    "overhead": _circle(12, 12, 9.5) + _circle(12, 7.5, 1.6) + _circle(8, 14.4, 1.6) + _circle(16, 14.4, 1.6),
    "play": "M7.5 4.5L19.5 12l-12 7.5z",
    "pause": "M8 5v14M16 5v14",
    "first": "M5 5v14M19 5.5L9.5 12l9.5 6.5z",
    "last": "M19 5v14M5 5.5l9.5 6.5L5 18.5z",
    "step-back": "M15 5.5L8.5 12l6.5 6.5",
    "step-forward": "M9 5.5l6.5 6.5L9 18.5",
    "turn-left": "M4.5 3.5v5h5M4.5 8.5A8.2 8.2 0 1 1 4.5 15.5",
    "turn-right": "M19.5 3.5v5h-5M19.5 8.5A8.2 8.2 0 1 0 19.5 15.5",
    "check": "M4.5 13l5 5 10-11.5",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "person": _circle(12, 7.5, 4) + "M4.5 20.5c1-7.5 14-7.5 15 0",
    "bot": "M8 8h8q4 0 4 4v4q0 4-4 4H8q-4 0-4-4v-4q0-4 4-4zM12 8V5M9 13v2M15 13v2" + _circle(12, 3.5, 1),
    "phone": "M8.5 2.5h7a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2zM11 18h2",
    "network": "M2.5 9Q12 .5 21.5 9M5.5 12.5q6.5-5.5 13 0M8.7 16q3.3-2.6 6.6 0" + _circle(12, 19.5, 0.5),
    "share": "M12 15V3.5M8 7l4-4 4 4M7 11H5v9.5h14V11h-2",
    "flag": "M6 21V3.5M6 4.5h13l-3 4.5 3 4.5H6",
    "trash": "M4 7h16M9 7V3.5h6V7M6 7l1 13.5h10L18 7M10 11v6M14 11v6",
    "copy": "M9 9h11v12H9zM5.5 15H4V3h11v2.5",
    "eye": _EYE + _circle(12, 12, 2.5),
    "eye-off": _EYE + "M4.5 20l15-16",
    "chart": "M4 4v16h17M8 15l4-5 3 3 5-7",
    "lesson": "M12 4.5L22 9.5l-10 5-10-5zM6 12v5q6 5 12 0v-5M22 9.5V15",
    "box": "M3 4.5h18V9H3zM5 9v11h14V9M10 13h4",
    "log": "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
    "skip": "M5 6l6 6-6 6M13 6l6 6-6 6",
    "warning": "M12 3.5L21.5 20h-19zM12 10v3.5M12 16.8v.2",
    "calendar": "M4 6h16v14.5H4zM4 10.5h16M8 3.5v4M16 3.5v4M8.5 15.5h.1M12 15.5h.1M15.5 15.5h.1",
    "puzzle": "M4 8h4.2a2.8 2.8 0 1 1 3.6 0H16v4.2a2.8 2.8 0 1 1 0 3.6V20H4v-4.2a2.4 2.4 0 1 0 0-3.6z",
    "ladder": "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
    "trophy": "M7 4h10v5.5a5 5 0 0 1-10 0zM7 6H3.5q0 5 4 5.5M17 6h3.5q0 5-4 5.5M12 14.5V20M8 20h8",
    "star": "M12 3.5l2.7 5.6 6.1.8-4.5 4.3 1.1 6.1-5.4-3-5.4 3 1.1-6.1-4.5-4.3 6.1-.8z",
    "people": _circle(9, 8, 3.5)
    + "M2.5 20c1-6.5 12-6.5 13 0M16 4.8a3.5 3.5 0 0 1 0 6.4M18.5 15.5q2.6 1.3 3 4.5",
    "pencil": "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
    "language": _circle(12, 12, 9) + "M3 12h18M12 3c-5.5 5-5.5 13 0 18c5.5-5 5.5-13 0-18",
}


def icon_svg(path_data: str) -> str:
    """Return an icon's document."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">\n'
        f'<path d="{path_data}" fill="none" stroke="#000000" stroke-width="2"'
        ' stroke-linecap="round" stroke-linejoin="round"/>\n</svg>\n'
    )
