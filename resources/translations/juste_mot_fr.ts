<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>JusteMot</name>
    <message numerus="yes">
      <source>%n point(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>,</source>
      <comment>thousands separator</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>, no </source>
      <comment>between letters that the dice lack</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--json goes with a command</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>7+ letters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A face is four tiles between one pair of quotes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A later line says the opposite.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A throw has only twelve letters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A word has at least two letters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A word is made of letters only.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Accepted in the house dictionary.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All 26 letters appear, and the colours are evenly spread.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Already on line {line}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Animal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At least one person has to play.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Beginner</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Capital city ({where})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Casual</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>City</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each colour should have 18 tiles: red has {red}, blue {blue}, green {green} and black {black}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every throw has 4 to 6 vowels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every throw spells a familiar word of each length, and one in one colour.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every throw spells at least two everyday animals and two well-known cities.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Fewer than 4 vowels on %n throw(s) out of 216.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>Fewer than two everyday animals on %n throw(s).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>Fewer than two well-known cities on %n throw(s).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Letter die {die}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Letters that never appear: {letters}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {line} is not written as in a dice file: check the quotes, commas and brackets up to there.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>More than 6 vowels on %n throw(s) out of 216.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>No everyday animal or well-known city is on more than half of the throws.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>No familiar word in one colour on %n throw(s).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>No familiar word of 7 letters or more on %n throw(s).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>No familiar word of {length} letters on %n throw(s).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>No single colour spells this word.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No single colour spells “{word}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number die</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On more than half of the 216 throws: {words}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One colour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One word only: spaces are for cities.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the name of a city may have spaces.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Perfect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Player {number} has no name yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Player {number}’s name is longer than {longest} characters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Taken as a title.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The French word game. With no command, it opens the window.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The column “{title}” is not understood: call it “list”, “ruling” or “note”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The dice lack a letter of this word.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table seats {most} players at most.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The version of a dice file is a whole number, as in “version = 1”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The word needs {needed} × {letter}, and the dice show only {shown}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {expected} tiles are missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no {letters} on the dice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is nothing in a column called “word”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There should be 3 letter dice, not {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These dice were saved by a newer version of the game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This file is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This file is too large: the limit is {size} kB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is a LibreOffice workbook (.ods). Save it as CSV, then choose that file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is a formatted document. Save it as plain text, then choose that file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is a zip archive, not a text file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is an Excel or Word file (.xls, .doc). Save it as CSV or as plain text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is an Excel workbook (.xlsx). Save it as CSV, then choose that file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is not a dice file: it has no “{key}” list.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is not a text file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This line gives two lists or two rulings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This list is too long: the limit is {count} lines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This name is not in the list of cities.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This word has the wrong length for this category.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This word is not in the dictionary.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This word is not in the list of animals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Three or more tiles of one colour on {faces}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Town ({where})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two players are called {name}. Add an initial or a nickname.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Words with a hyphen or an apostrophe are not allowed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>black</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>blue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>face {face} of die {die}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>fix the throws</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>green</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>judge a word on a throw</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>let robots play one another</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>list the sets of dice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>list the words of a throw, best first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>look up the words on standard input, one a line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>play a whole game in a throw-away folder and print the totals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>print JSON</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>print the version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>red</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>start a game at once with these players, separated by commas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the hourglass’s length, from 10 to 600, or 0 for none</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the window’s flags do not go with a command</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>throw the number die last</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{die} should be a list of six faces, in square brackets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{die} should have 6 faces, not {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{die}, face {face}: {fault}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{length} letters</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{level}: mean {mean:.1f}, spread {spread:.1f}, %n win(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>{others} and {last}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{town}, about {people} inhabitants.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{word}: {points}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“letters” should be a list of three dice, in square brackets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{name}” cannot be read: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{name}” does not exist.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{name}” is not a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{name}” is protected, or open in another program.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{sign}” is not a letter of the dice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{sign}” is not a letter of the game.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>“{text}” has %n tile(s) instead of {expected}.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>“{text}” is named twice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is neither a list nor a ruling. Write one word on each line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not a digit followed by a colour (r, b, v or n).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not a letter from A to Z followed by a colour (r, b, v or n).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not a list: write “word”, “animal” or “city”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not a number from 1 to {most}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not a ruling: write “accepted” or “struck”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not a whole number of up to 18 digits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not from 10 to 600 seconds, or 0 for no hourglass</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not one of: {choices}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” should give a value to each of the four colours (r, b, v and n).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{word}” exists only inside a set phrase.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>“{word}” has %n letter(s), and at least {wanted} are needed.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>“{word}” has %n letter(s), not {wanted}.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>“{word}” is a proper noun.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{word}” is an abbreviation or a symbol.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{word}” is not in the dictionary.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{word}” is not in the list of animals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{word}” is not in the list of cities, under its French name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{word}” is struck in the house dictionary.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{word}” is written with a hyphen or an apostrophe.</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
