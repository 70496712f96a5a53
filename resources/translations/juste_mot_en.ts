<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name>JusteMot</name>
    <message numerus="yes">
      <source>%n everyday word(s) still to find</source>
      <translation>
        <numerusform>%n everyday word still to find</numerusform>
        <numerusform>%n everyday words still to find</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n found</source>
      <translation>
        <numerusform>%n found</numerusform>
        <numerusform>%n found</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n game(s)</source>
      <translation>
        <numerusform>%n game</numerusform>
        <numerusform>%n games</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n game(s) added.</source>
      <translation>
        <numerusform>%n game added.</numerusform>
        <numerusform>%n games added.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n game(s) already here.</source>
      <translation>
        <numerusform>%n game was already here.</numerusform>
        <numerusform>%n games were already here.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n game(s) brought up to date.</source>
      <translation>
        <numerusform>%n game brought up to date.</numerusform>
        <numerusform>%n games brought up to date.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n game(s) went another way in the backup. Both are kept.</source>
      <translation>
        <numerusform>%n game went another way in the backup. Both are kept.</numerusform>
        <numerusform>%n games went another way in the backup. Both are kept.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n house word(s) added.</source>
      <translation>
        <numerusform>%n house word added.</numerusform>
        <numerusform>%n house words added.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n item(s) could not be restored.</source>
      <translation>
        <numerusform>%n item could not be restored.</numerusform>
        <numerusform>%n items could not be restored.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n letter(s)</source>
      <translation>
        <numerusform>%n letter</numerusform>
        <numerusform>%n letters</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n line(s) skipped.</source>
      <translation>
        <numerusform>%n line skipped.</numerusform>
        <numerusform>%n lines skipped.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n other(s) change nothing, and are not kept.</source>
      <translation>
        <numerusform>%n other changes nothing, and is not kept.</numerusform>
        <numerusform>%n others change nothing, and are not kept.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n page(s) sent to the printer.</source>
      <translation>
        <numerusform>%n page sent to the printer.</numerusform>
        <numerusform>%n pages sent to the printer.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n part(s) of this backup cannot be read. The rest can be.</source>
      <translation>
        <numerusform>%n part of this backup cannot be read. The rest can be restored.</numerusform>
        <numerusform>%n parts of this backup cannot be read. The rest can be restored.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n player</numerusform>
        <numerusform>%n players</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s) added.</source>
      <translation>
        <numerusform>%n player added.</numerusform>
        <numerusform>%n players added.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s) share the round.</source>
      <translation>
        <numerusform>%n player wins the round.</numerusform>
        <numerusform>%n players share the round.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s) share the win with {points}!</source>
      <translation>
        <numerusform>%n player wins with {points}!</numerusform>
        <numerusform>%n players share the win with {points}!</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n point(s)</source>
      <translation>
        <numerusform>%n point</numerusform>
        <numerusform>%n points</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n question(s) to answer before importing.</source>
      <translation>
        <numerusform>%n question to answer before importing.</numerusform>
        <numerusform>%n questions to answer before importing.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) missed</source>
      <translation>
        <numerusform>%n round missed</numerusform>
        <numerusform>%n rounds missed</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) of {rounds}</source>
      <translation>
        <numerusform>%n round of {rounds}</numerusform>
        <numerusform>%n rounds of {rounds}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n ruling(s)</source>
      <translation>
        <numerusform>%n ruling</numerusform>
        <numerusform>%n rulings</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n ruling(s) change what the game accepts.</source>
      <translation>
        <numerusform>%n ruling changes what the game accepts.</numerusform>
        <numerusform>%n rulings change what the game accepts.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n ruling(s) exported to “{name}”.</source>
      <translation>
        <numerusform>%n ruling exported to “{name}”.</numerusform>
        <numerusform>%n rulings exported to “{name}”.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n ruling(s) removed. “Undo” brings them back.</source>
      <translation>
        <numerusform>%n ruling removed. “Undo” brings it back.</numerusform>
        <numerusform>%n rulings removed. “Undo” brings them back.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n second(s) left</source>
      <translation>
        <numerusform>%n second left</numerusform>
        <numerusform>%n seconds left</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n selected row(s):</source>
      <translation>
        <numerusform>%n selected row:</numerusform>
        <numerusform>%n selected rows:</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n set(s) of dice added.</source>
      <translation>
        <numerusform>%n set of dice added.</numerusform>
        <numerusform>%n sets of dice added.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n shared</source>
      <translation>
        <numerusform>%n shared</numerusform>
        <numerusform>%n shared</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n very well-chosen word(s)!</source>
      <translation>
        <numerusform>%n very well-chosen word!</numerusform>
        <numerusform>%n very well-chosen words!</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n will reverse a ruling of yours.</source>
      <translation>
        <numerusform>%n will reverse a ruling of yours.</numerusform>
        <numerusform>%n will reverse rulings of yours.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s)</source>
      <translation>
        <numerusform>%n win</numerusform>
        <numerusform>%n wins</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n with special rules</source>
      <translation>
        <numerusform>%n with special rules</numerusform>
        <numerusform>%n with special rules</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n word(s)</source>
      <translation>
        <numerusform>%n word</numerusform>
        <numerusform>%n words</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n word(s) found.</source>
      <translation>
        <numerusform>%n word found.</numerusform>
        <numerusform>%n words found.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n word(s) imported.</source>
      <translation>
        <numerusform>%n word imported.</numerusform>
        <numerusform>%n words imported.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Check the choice above %n column(s): {names}.</source>
      <translation>
        <numerusform>Check the choice above the column {names}.</numerusform>
        <numerusform>Check the choice above %n columns: {names}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Fewer than 4 vowels on %n throw(s) out of 216.</source>
      <translation>
        <numerusform>Fewer than 4 vowels on %n throw out of 216.</numerusform>
        <numerusform>Fewer than 4 vowels on %n throws out of 216.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Fewer than two everyday animals on %n throw(s).</source>
      <translation>
        <numerusform>Fewer than two everyday animals on %n throw.</numerusform>
        <numerusform>Fewer than two everyday animals on %n throws.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Fewer than two well-known cities on %n throw(s).</source>
      <translation>
        <numerusform>Fewer than two well-known cities on %n throw.</numerusform>
        <numerusform>Fewer than two well-known cities on %n throws.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Import %n word(s)</source>
      <translation>
        <numerusform>Import %n word</numerusform>
        <numerusform>Import %n words</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Joined in for %n round(s)</source>
      <translation>
        <numerusform>Joined in for %n round</numerusform>
        <numerusform>Joined in for %n rounds</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>More than 6 vowels on %n throw(s) out of 216.</source>
      <translation>
        <numerusform>More than 6 vowels on %n throw out of 216.</numerusform>
        <numerusform>More than 6 vowels on %n throws out of 216.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>No familiar word in one colour on %n throw(s).</source>
      <translation>
        <numerusform>No familiar word in one colour on %n throw.</numerusform>
        <numerusform>No familiar word in one colour on %n throws.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>No familiar word of 7 letters or more on %n throw(s).</source>
      <translation>
        <numerusform>No familiar word of 7 letters or more on %n throw.</numerusform>
        <numerusform>No familiar word of 7 letters or more on %n throws.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>No familiar word of {length} letters on %n throw(s).</source>
      <translation>
        <numerusform>No familiar word of {length} letters on %n throw.</numerusform>
        <numerusform>No familiar word of {length} letters on %n throws.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Perfect play was worth about %n point(s) more</source>
      <translation>
        <numerusform>Perfect play was worth about %n point more</numerusform>
        <numerusform>Perfect play was worth about %n points more</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Short words earned the bonus of %n point(s).</source>
      <translation>
        <numerusform>Short words earned the bonus of %n point.</numerusform>
        <numerusform>Short words earned the bonus of %n points.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Streak: %n day(s)</source>
      <translation>
        <numerusform>Streak: %n day</numerusform>
        <numerusform>Streak: %n days</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The evening, after %n game(s)</source>
      <translation>
        <numerusform>The evening, after %n game</numerusform>
        <numerusform>The evening, after %n games</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The same goes for %n other file(s).</source>
      <translation>
        <numerusform>The same goes for %n other file.</numerusform>
        <numerusform>The same goes for %n other files.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Top score in %n round(s)</source>
      <translation>
        <numerusform>Top score in %n round</numerusform>
        <numerusform>Top score in %n rounds</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>missed %n round(s)</source>
      <translation>
        <numerusform>missed %n round</numerusform>
        <numerusform>missed %n rounds</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>up %n place(s)</source>
      <translation>
        <numerusform>up %n place</numerusform>
        <numerusform>up %n places</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>without %n partial game(s)</source>
      <translation>
        <numerusform>without %n partial game</numerusform>
        <numerusform>without %n partial games</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{level}: mean {mean:.1f}, spread {spread:.1f}, %n win(s)</source>
      <translation>
        <numerusform>{level}: mean {mean:.1f}, spread {spread:.1f}, %n win</numerusform>
        <numerusform>{level}: mean {mean:.1f}, spread {spread:.1f}, %n wins</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{town}, %n inhabitant(s).</source>
      <translation>
        <numerusform>{town}, %n inhabitant.</numerusform>
        <numerusform>{town}, %n inhabitants.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>“{name}” is saved, with %n game(s).</source>
      <translation>
        <numerusform>“{name}” is saved, with %n game.</numerusform>
        <numerusform>“{name}” is saved, with %n games.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>“{text}” has %n tile(s) instead of {expected}.</source>
      <translation>
        <numerusform>“{text}” has %n tile instead of {expected}.</numerusform>
        <numerusform>“{text}” has %n tiles instead of {expected}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>“{word}” has %n letter(s), and at least {wanted} are needed.</source>
      <translation>
        <numerusform>“{word}” has %n letter, and at least {wanted} are needed.</numerusform>
        <numerusform>“{word}” has %n letters, and at least {wanted} are needed.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>“{word}” has %n letter(s), not {wanted}.</source>
      <translation>
        <numerusform>“{word}” has %n letter, not {wanted}.</numerusform>
        <numerusform>“{word}” has %n letters, not {wanted}.</numerusform>
      </translation>
    </message>
  </context>
</TS>
