import shutil

from tests.browser.webkit import webkit

# The driver answers an open picker with "cancel". A picker that WebKit refuses says nothing.
WATCH_PICKER = """(() => {
  const click = HTMLInputElement.prototype.click;
  HTMLInputElement.prototype.click = function () {
    this.oncancel = () => { window.hasPickerOpened = true; };
    click.call(this);
  };
})()"""


def test_webkit_opens_the_file_picker_and_copies(require, page_address, tmp_path):
    driver = shutil.which("WebKitWebDriver")
    require(driver and shutil.which("Xvfb"), "needs WebKit: install webkit2gtk-driver and xvfb")
    with webkit(driver, tmp_path) as browser:
        browser.open(f"{page_address}?jogo=cartas")
        for name in ("Nova jornada", "Menu", "Copiar a semente"):
            browser.press(name)
        browser.wait_for("/copiada|possível/.test(document.querySelector('main').textContent)")
        assert "Semente copiada." in browser.evaluate("document.querySelector('main').textContent")
        browser.open(f"{page_address}?jogo=jokenghost")
        browser.evaluate(WATCH_PICKER)
        browser.press("Campanha")
        browser.press("Importar o save 1")
        browser.wait_for("window.hasPickerOpened")
