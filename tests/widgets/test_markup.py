import huntkit as hk
from tests.widgets.driver import Driver
from tests.widgets.markup import Recorder, parse


def test_a_page_is_read_as_the_standard_parser_reads_it():
    game = hk.new_game("night", ["<b>&amp;", "Ben", "Cy", "Di"], seed=1)
    html = Driver(hk.table(game)).html + "<script>a<b>c</script><input hidden><br/>&lt;"
    ours, standard = Recorder(), Recorder()
    parse(html, ours)
    standard.feed(html)
    assert ours.calls == standard.calls
