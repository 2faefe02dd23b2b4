"""What several tests do in a real browser."""


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name).first.tap()
