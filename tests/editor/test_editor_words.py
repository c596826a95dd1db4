"""Words are typed into a field of the Details tab."""

import gpasp


def field(report, name):
    return next(own["value"] for own in report["fields"] if own["name"] == name)


def test_a_list_of_words(server):
    text = "genre: scrabble\nsize: 4\nwords: [AT]\n"
    report = server.call("edit", text=text, do="field", name="words", value="null, on, no")
    assert (field(report, "words"), gpasp.loads(report["text"])[0].settings) == (
        "NO, ON, NULL",
        {"words": "NO/ON/NULL"},
    )
    assert "two or more letters" in str(server.call("edit", text=text, do="field", name="words", value="<b>")["error"])


def test_words_with_numbers(server):
    text = server.call("new", genre=["letter-weights"], size="1x9", values={"letters": "AET", "values": "1, 2, 4"})[
        "text"
    ]
    report = server.call("edit", text=text, do="field", name="sums", value="tee 5, AT = 5")
    assert (field(report, "sums"), report["columns"], report["tools"]) == ("AT = 5, TEE = 5", 3, [])
    assert gpasp.solve(gpasp.loads(report["text"])[0]).answer == "421"


def test_the_keypad_spells_letters_and_negative_numbers(server):
    (letters,) = server.call("view", text="genre: scrabble\nsize: 4\n")["tools"]
    assert {"A", "X", "x"} <= {*letters["pad"]}
    tools = server.call("view", text="genre: arithmetic-square\nsize: 3\n")["tools"]
    assert "-" in next(tool for tool in tools if tool["name"] == "right")["pad"]
