import yaml

from edition.builder.nav import misdirected

SETTINGS = """nav:
  - Home: index.md
  - About:
      - teach/cit.md
      - Cite: cit.md
      - Method:method.md
      - Elsewhere: https://example.org/
"""


def test_an_entry_that_leads_nowhere_is_named_at_its_line(tmp_path):
    (path := tmp_path / "mkdocs.yml").write_text(SETTINGS)
    files = ["index.md", "teach/cit.md", "cite.md", "method.md"]
    assert list(map(str, misdirected(yaml.safe_load(SETTINGS)["nav"], files, path))) == [
        "mkdocs.yml:5: There is no page “cit.md”. Did you mean “cite.md”?",
        "mkdocs.yml:6: There is no space after the colon in “Method:”. Put one there.",
    ]
