<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>JusteMot</name>
    <message>
      <source> s</source>
      <comment>after a number of seconds</comment>
      <translation> s</translation>
    </message>
    <message numerus="yes">
      <source>%n everyday word(s) still to find</source>
      <translation>
        <numerusform>encore %n mot courant à trouver</numerusform>
        <numerusform>encore %n mots courants à trouver</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n found</source>
      <translation>
        <numerusform>%n trouvé</numerusform>
        <numerusform>%n trouvés</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n game(s)</source>
      <translation>
        <numerusform>%n partie</numerusform>
        <numerusform>%n parties</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n game(s) added.</source>
      <translation>
        <numerusform>%n partie ajoutée.</numerusform>
        <numerusform>%n parties ajoutées.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n game(s) already here.</source>
      <translation>
        <numerusform>%n partie était déjà là.</numerusform>
        <numerusform>%n parties étaient déjà là.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n game(s) brought up to date.</source>
      <translation>
        <numerusform>%n partie mise à jour.</numerusform>
        <numerusform>%n parties mises à jour.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n game(s) went another way in the backup. Both are kept.</source>
      <translation>
        <numerusform>%n partie a pris un autre tour dans la sauvegarde. Les deux versions sont gardées.</numerusform>
        <numerusform>%n parties ont pris un autre tour dans la sauvegarde. Les deux versions sont gardées.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n house word(s) added.</source>
      <translation>
        <numerusform>%n mot ajouté au dictionnaire maison.</numerusform>
        <numerusform>%n mots ajoutés au dictionnaire maison.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n item(s) could not be restored.</source>
      <translation>
        <numerusform>%n élément n’a pas pu être restauré.</numerusform>
        <numerusform>%n éléments n’ont pas pu être restaurés.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n letter(s)</source>
      <translation>
        <numerusform>%n lettre</numerusform>
        <numerusform>%n lettres</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n line(s) skipped.</source>
      <translation>
        <numerusform>%n ligne ignorée.</numerusform>
        <numerusform>%n lignes ignorées.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n other(s) change nothing, and are not kept.</source>
      <translation>
        <numerusform>%n autre ne change rien et n’est pas gardé.</numerusform>
        <numerusform>%n autres ne changent rien et ne sont pas gardés.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n page(s) sent to the printer.</source>
      <translation>
        <numerusform>%n page envoyée à l’imprimante.</numerusform>
        <numerusform>%n pages envoyées à l’imprimante.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n part(s) of this backup cannot be read. The rest can be.</source>
      <translation>
        <numerusform>%n élément de cette sauvegarde est illisible. Le reste peut être restauré.</numerusform>
        <numerusform>%n éléments de cette sauvegarde sont illisibles. Le reste peut être restauré.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n joueur</numerusform>
        <numerusform>%n joueurs</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s) added.</source>
      <translation>
        <numerusform>%n joueur ajouté.</numerusform>
        <numerusform>%n joueurs ajoutés.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s) share the round.</source>
      <translation>
        <numerusform>%n joueur gagne le tour.</numerusform>
        <numerusform>%n joueurs se partagent le tour.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s) share the win with {points}!</source>
      <translation>
        <numerusform>%n joueur gagne à égalité avec {points} !</numerusform>
        <numerusform>%n joueurs gagnent à égalité avec {points} !</numerusform>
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
        <numerusform>%n question à régler avant d’importer.</numerusform>
        <numerusform>%n questions à régler avant d’importer.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) missed</source>
      <translation>
        <numerusform>%n tour manqué</numerusform>
        <numerusform>%n tours manqués</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s) of {rounds}</source>
      <translation>
        <numerusform>%n tour sur {rounds}</numerusform>
        <numerusform>%n tours sur {rounds}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n ruling(s)</source>
      <translation>
        <numerusform>%n mot</numerusform>
        <numerusform>%n mots</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n ruling(s) change what the game accepts.</source>
      <translation>
        <numerusform>%n mot change ce que le jeu accepte.</numerusform>
        <numerusform>%n mots changent ce que le jeu accepte.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n ruling(s) exported to “{name}”.</source>
      <translation>
        <numerusform>%n mot exporté dans « {name} ».</numerusform>
        <numerusform>%n mots exportés dans « {name} ».</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n ruling(s) removed. “Undo” brings them back.</source>
      <translation>
        <numerusform>%n mot retiré. « Annuler » le remet.</numerusform>
        <numerusform>%n mots retirés. « Annuler » les remet.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n second(s) left</source>
      <translation>
        <numerusform>Il reste %n seconde</numerusform>
        <numerusform>Il reste %n secondes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n selected row(s):</source>
      <translation>
        <numerusform>%n ligne choisie :</numerusform>
        <numerusform>%n lignes choisies :</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n set(s) of dice added.</source>
      <translation>
        <numerusform>%n jeu de dés ajouté.</numerusform>
        <numerusform>%n jeux de dés ajoutés.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n shared</source>
      <translation>
        <numerusform>dont %n à égalité</numerusform>
        <numerusform>dont %n à égalité</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n very well-chosen word(s)!</source>
      <translation>
        <numerusform>%n mot très bien choisi !</numerusform>
        <numerusform>%n mots très bien choisis !</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n will reverse a ruling of yours.</source>
      <translation>
        <numerusform>%n contredit votre dictionnaire maison et l’emportera.</numerusform>
        <numerusform>%n contredisent votre dictionnaire maison et l’emporteront.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n win(s)</source>
      <translation>
        <numerusform>%n victoire</numerusform>
        <numerusform>%n victoires</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n with special rules</source>
      <translation>
        <numerusform>dont %n à règles spéciales</numerusform>
        <numerusform>dont %n à règles spéciales</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n word(s)</source>
      <translation>
        <numerusform>%n mot</numerusform>
        <numerusform>%n mots</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n word(s) found.</source>
      <translation>
        <numerusform>%n mot trouvé.</numerusform>
        <numerusform>%n mots trouvés.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n word(s) imported.</source>
      <translation>
        <numerusform>%n mot importé.</numerusform>
        <numerusform>%n mots importés.</numerusform>
      </translation>
    </message>
    <message>
      <source>,</source>
      <comment>thousands separator</comment>
      <translation> </translation>
    </message>
    <message>
      <source>, no </source>
      <comment>between letters that the dice lack</comment>
      <translation>, ni de </translation>
    </message>
    <message>
      <source>--day goes with no other choice of game</source>
      <translation>--day ne va avec aucun autre choix de partie</translation>
    </message>
    <message>
      <source>--json goes with a command</source>
      <translation>--json s’emploie avec une commande</translation>
    </message>
    <message>
      <source>1</source>
      <comment>the first day of a month</comment>
      <translation>1er</translation>
    </message>
    <message>
      <source>1 to 8 players; each game, the next player throws first. The hourglass lasts 60 seconds unless you change it in Settings. Equal totals share the win.</source>
      <translation>De 1 à 8 joueurs ; à chaque partie, c’est au suivant de commencer. Le sablier dure 60 secondes, sauf si vous le changez dans les réglages. À égalité, on partage la victoire.</translation>
    </message>
    <message>
      <source>A 0</source>
      <translation>Un 0</translation>
    </message>
    <message>
      <source>A 0 is in “{category}”</source>
      <translation>0 noté en « {category} »</translation>
    </message>
    <message>
      <source>A CSV file for Excel or LibreOffice, with a row for each player of each game.</source>
      <translation>Un fichier CSV pour Excel ou LibreOffice, avec une ligne par joueur et par partie.</translation>
    </message>
    <message>
      <source>A Linux firewall blocks phones without asking. With ufw, run: {command}</source>
      <translation>Sous Linux, un pare-feu bloque les téléphones sans rien demander. Avec ufw, lancez : {command}</translation>
    </message>
    <message>
      <source>A bonus of {bonus} for {names}!</source>
      <translation>Une prime de {bonus} pour {names} !</translation>
    </message>
    <message>
      <source>A challenge</source>
      <translation>Un défi</translation>
    </message>
    <message>
      <source>A child plays on the junior sheet</source>
      <translation>Un enfant joue sur la feuille junior</translation>
    </message>
    <message>
      <source>A child: the junior sheet, riddles for hints, and easy words for advice</source>
      <translation>Un enfant : feuille junior, devinettes en guise d’indices, conseils en mots faciles</translation>
    </message>
    <message>
      <source>A code never has “{sign}” in it. Have another look at that one.</source>
      <translation>Un code ne contient jamais « {sign} ». Vérifiez ce caractère.</translation>
    </message>
    <message>
      <source>A face is four tiles between one pair of quotes.</source>
      <translation>Une face, c’est quatre jetons dans une même paire de guillemets.</translation>
    </message>
    <message>
      <source>A file of the earlier version cannot be read, because {cause}. If you ignore it, what it holds will not be in this version.</source>
      <translation>Un fichier de la version précédente est illisible, car {cause}. Si vous l’ignorez, son contenu manquera dans cette version.</translation>
    </message>
    <message>
      <source>A file of the earlier version could not be read. It is left as it was:</source>
      <translation>Un fichier de la version précédente n’a pas pu être lu. Il est laissé tel quel :</translation>
    </message>
    <message>
      <source>A fine comeback</source>
      <translation>Belle remontée</translation>
    </message>
    <message>
      <source>A first win!</source>
      <translation>Première victoire !</translation>
    </message>
    <message>
      <source>A game is eight rounds. Take turns to throw the four dice, then turn the hourglass: everybody looks for one word among the same twelve letters, in any colours.</source>
      <translation>Une partie compte huit tours. Chacun à son tour lance les quatre dés, puis on retourne le sablier : tout le monde cherche un mot avec les douze mêmes lettres, de n’importe quelle couleur.</translation>
    </message>
    <message>
      <source>A game is under way: {game}. It will stay in the record book, where you can take it up again.</source>
      <translation>Une partie est en cours : {game}. Elle restera dans le livre des records, où vous pourrez la reprendre.</translation>
    </message>
    <message>
      <source>A helping hand</source>
      <comment>a topic of the rules</comment>
      <translation>Un coup de pouce</translation>
    </message>
    <message>
      <source>A later line says the opposite.</source>
      <translation>Une ligne plus bas dit le contraire.</translation>
    </message>
    <message>
      <source>A letter die takes a letter, from A to Z.</source>
      <translation>Sur un dé à lettres, il faut une lettre de A à Z.</translation>
    </message>
    <message>
      <source>A letter is worth the number of its colour. A word scores their sum, times the × of its category. Enough points in the first half of your sheet earn the bonus.</source>
      <translation>Une lettre vaut le chiffre de sa couleur. Un mot rapporte leur somme, multipliée par le × de sa catégorie. Avec assez de points dans la première moitié de la feuille, vous gagnez la prime.</translation>
    </message>
    <message>
      <source>A letter of this word is not on the dice, or not that many times.</source>
      <translation>Une lettre de ce mot n’est pas sur les dés, ou pas autant de fois.</translation>
    </message>
    <message>
      <source>A little more time for {names}</source>
      <translation>Encore un peu de temps pour {names}</translation>
    </message>
    <message>
      <source>A little: more points for the hard categories, and more time to type</source>
      <translation>Un peu : plus de points aux catégories difficiles, plus de temps pour taper</translation>
    </message>
    <message>
      <source>A mistake</source>
      <comment>a topic of the rules</comment>
      <translation>Une erreur</translation>
    </message>
    <message>
      <source>A name cannot be blank.</source>
      <translation>Un nom ne peut pas être vide.</translation>
    </message>
    <message>
      <source>A name has {longest} characters at most.</source>
      <translation>Un nom a {longest} caractères au plus.</translation>
    </message>
    <message>
      <source>A new game on the same throws. The old one stays as it is.</source>
      <translation>Une nouvelle partie sur les mêmes lancers. L’ancienne reste telle quelle.</translation>
    </message>
    <message>
      <source>A perfect player knows even rare words, and may score less to save a category.</source>
      <translation>Un joueur parfait connaît même les mots rares, et marque parfois moins pour garder une catégorie.</translation>
    </message>
    <message>
      <source>A perfect player’s choice</source>
      <translation>Choix d’un joueur parfait</translation>
    </message>
    <message>
      <source>A phone</source>
      <translation>Un téléphone</translation>
    </message>
    <message>
      <source>A phone asks to play as {name}. Is it {name}’s?</source>
      <translation>Un téléphone demande la place « {name} ». Est-ce bien {name} ?</translation>
    </message>
    <message>
      <source>A phone cannot get in?</source>
      <translation>Un téléphone n’y arrive pas ?</translation>
    </message>
    <message>
      <source>A refused word</source>
      <comment>a topic of the rules</comment>
      <translation>Un mot refusé</translation>
    </message>
    <message>
      <source>A refused word costs nothing, unless the referee is strict: correct it, put it to the table, or take 0.</source>
      <translation>Un mot refusé ne coûte rien, sauf avec l’arbitre sévère : corrigez-le, demandez l’avis des joueurs ou marquez 0.</translation>
    </message>
    <message>
      <source>A riddle for “{category}”! Hold the eye to read it.</source>
      <translation>Une devinette pour « {category} » ! Appuyez sur l’œil pour la lire.</translation>
    </message>
    <message>
      <source>A robot can only be merged with a robot of the same level.</source>
      <translation>Un robot ne peut être réuni qu’avec un robot du même niveau.</translation>
    </message>
    <message>
      <source>A robot enters its own words.</source>
      <translation>Un robot donne ses mots lui-même.</translation>
    </message>
    <message>
      <source>A round</source>
      <translation>Un tour</translation>
    </message>
    <message>
      <source>A round is being played</source>
      <translation>Un tour est en cours</translation>
    </message>
    <message>
      <source>A score in brackets is from an unfinished game, and does not count.</source>
      <translation>Un score entre parenthèses vient d’une partie inachevée : il ne compte pas.</translation>
    </message>
    <message>
      <source>A sheet for each player</source>
      <translation>Une feuille par joueur</translation>
    </message>
    <message>
      <source>A short game has four rounds. Themes can take the places of Animal and City; for a theme of your own, the table says whether a word fits. A child has a junior sheet, with easier categories that are worth more.</source>
      <translation>Une partie courte se joue en quatre tours. Des thèmes peuvent remplacer Animal et Ville ; pour un thème de votre invention, les joueurs disent si le mot convient. Un enfant a une feuille junior, aux catégories plus faciles et mieux payées.</translation>
    </message>
    <message>
      <source>A sign a round: ★ as good as the best familiar word, ■ close to it, ◆ further off, ● no points.</source>
      <translation>Un signe par tour : ★ aussi bien que le meilleur mot courant, ■ presque, ◆ plus loin, ● aucun point.</translation>
    </message>
    <message>
      <source>A surprise each game</source>
      <translation>Une surprise à chaque partie</translation>
    </message>
    <message>
      <source>A throw has only twelve letters.</source>
      <translation>Un lancer n’a que douze lettres.</translation>
    </message>
    <message>
      <source>A tick means: {meaning}</source>
      <translation>Une coche veut dire : {meaning}</translation>
    </message>
    <message>
      <source>A win is underlined.</source>
      <translation>Une victoire est soulignée.</translation>
    </message>
    <message>
      <source>A word can be entered only while a round is being played.</source>
      <translation>On ne peut donner un mot que pendant un tour.</translation>
    </message>
    <message>
      <source>A word carries too many accents to be stored.</source>
      <translation>Un mot porte trop d’accents pour être enregistré.</translation>
    </message>
    <message>
      <source>A word game, in French or English. With no command, it opens the window.</source>
      <translation>Un jeu de lettres, en français ou en anglais. Sans commande, il ouvre la fenêtre.</translation>
    </message>
    <message>
      <source>A word has at least two letters.</source>
      <translation>Un mot a au moins deux lettres.</translation>
    </message>
    <message>
      <source>A word in every round played</source>
      <translation>Un mot à chaque tour joué</translation>
    </message>
    <message>
      <source>A word in every round!</source>
      <translation>Un mot à chaque tour !</translation>
    </message>
    <message>
      <source>A word is made of letters only.</source>
      <translation>Un mot ne contient que des lettres.</translation>
    </message>
    <message>
      <source>A word list is missing or damaged. Install the game again; your games are kept.</source>
      <translation>Une liste de mots est absente ou abîmée. Réinstallez le jeu ; vos parties seront conservées.</translation>
    </message>
    <message>
      <source>A word of the dictionary, an animal or a city.</source>
      <translation>Un mot du dictionnaire, un animal ou une ville.</translation>
    </message>
    <message>
      <source>A word of {length} letters: “{word}”.</source>
      <translation>Un mot de {length} lettres : « {word} ».</translation>
    </message>
    <message>
      <source>A word to be proud of, in round {number}:</source>
      <translation>Quel beau mot, au tour {number} !</translation>
    </message>
    <message>
      <source>A word, an animal or a city</source>
      <translation>Un mot, un animal ou une ville</translation>
    </message>
    <message>
      <source>About</source>
      <translation>À propos</translation>
    </message>
    <message>
      <source>About your files</source>
      <translation>Au sujet de vos fichiers</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Accepter</translation>
    </message>
    <message>
      <source>Accept as a city</source>
      <translation>Accepter comme ville</translation>
    </message>
    <message>
      <source>Accept as a word</source>
      <translation>Accepter comme mot</translation>
    </message>
    <message>
      <source>Accept as an animal</source>
      <translation>Accepter comme animal</translation>
    </message>
    <message>
      <source>Accept for good</source>
      <translation>Accepter pour toujours</translation>
    </message>
    <message>
      <source>Accept it</source>
      <translation>Accepter le mot</translation>
    </message>
    <message>
      <source>Accept little-known ones without asking what or where they are</source>
      <translation>Accepter les peu connus sans demander ce que c’est ni où c’est</translation>
    </message>
    <message>
      <source>Accept this time</source>
      <translation>Accepter cette fois</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>Accepté</translation>
    </message>
    <message>
      <source>Accepted by the table.</source>
      <translation>Accepté après vérification.</translation>
    </message>
    <message>
      <source>Accepted in the house dictionary.</source>
      <translation>Accepté dans le dictionnaire maison.</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Ajouter</translation>
    </message>
    <message>
      <source>Add a player</source>
      <translation>Ajouter un joueur</translation>
    </message>
    <message>
      <source>Add a robot</source>
      <translation>Ajouter un robot</translation>
    </message>
    <message>
      <source>Add me</source>
      <translation>M’ajouter</translation>
    </message>
    <message>
      <source>Add your name</source>
      <translation>Ajoutez votre prénom</translation>
    </message>
    <message>
      <source>Add {name}</source>
      <translation>Ajouter {name}</translation>
    </message>
    <message>
      <source>Adds what a backup holds to what is here. Nothing is erased, and no game is counted twice.</source>
      <translation>Ajoute le contenu d’une sauvegarde à ce qui est déjà là. Rien n’est effacé, et aucune partie ne compte deux fois.</translation>
    </message>
    <message>
      <source>Advice</source>
      <translation>Conseils</translation>
    </message>
    <message>
      <source>After the sand</source>
      <comment>a topic of the rules</comment>
      <translation>Après le sablier</translation>
    </message>
    <message>
      <source>All 26 letters appear, and the colours are evenly spread.</source>
      <translation>Les 26 lettres y sont, et les couleurs sont bien réparties.</translation>
    </message>
    <message>
      <source>All answer at once, each on a phone.</source>
      <translation>Tous répondent à la fois, chacun sur le sien.</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Tous les fichiers</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Toutes les parties</translation>
    </message>
    <message>
      <source>All the games of {name} will count for {other}. This cannot be undone.</source>
      <translation>Toutes les parties jouées par {name} compteront pour {other}. C’est définitif.</translation>
    </message>
    <message>
      <source>All the rows:</source>
      <translation>Toutes les lignes :</translation>
    </message>
    <message>
      <source>All words</source>
      <translation>Tous les mots</translation>
    </message>
    <message>
      <source>All write at once, then one person types.</source>
      <translation>Tous écrivent à la fois, puis un seul tape.</translation>
    </message>
    <message>
      <source>Allow hints (marked on the sheet)</source>
      <translation>Autoriser les indices (notés sur la feuille)</translation>
    </message>
    <message>
      <source>Allowed words</source>
      <translation>Mots autorisés</translation>
    </message>
    <message>
      <source>Allowed, but there is no definition.</source>
      <translation>Mot autorisé, mais le jeu n’a pas sa définition.</translation>
    </message>
    <message>
      <source>Already accepted</source>
      <translation>Déjà accepté</translation>
    </message>
    <message>
      <source>Already on line {line}.</source>
      <translation>Déjà à la ligne {line}.</translation>
    </message>
    <message>
      <source>Already refused</source>
      <translation>Déjà refusé</translation>
    </message>
    <message>
      <source>Always hidden</source>
      <translation>Toujours caché</translation>
    </message>
    <message>
      <source>Always visible</source>
      <translation>Toujours visible</translation>
    </message>
    <message>
      <source>An unforeseen error occurred. Details: {details}</source>
      <translation>Une erreur imprévue s’est produite. Détails : {details}</translation>
    </message>
    <message>
      <source>An unofficial edition of the dice game, with no link to its authors or publishers.</source>
      <translation>Une édition non officielle du jeu de dés, sans lien avec ses auteurs ni ses éditeurs.</translation>
    </message>
    <message>
      <source>Animal</source>
      <translation>Animal</translation>
    </message>
    <message>
      <source>Animals</source>
      <translation>Animaux</translation>
    </message>
    <message>
      <source>Animals</source>
      <comment>a topic of the rules</comment>
      <translation>Les animaux</translation>
    </message>
    <message>
      <source>Animals to accept</source>
      <translation>Animaux à accepter</translation>
    </message>
    <message>
      <source>Animals to strike</source>
      <translation>Animaux à refuser</translation>
    </message>
    <message>
      <source>Animals, cities and themes</source>
      <translation>Animaux, villes et thèmes</translation>
    </message>
    <message>
      <source>Another category</source>
      <translation>Autre catégorie</translation>
    </message>
    <message>
      <source>Another phone is already asking to play as {name}.</source>
      <translation>Un autre téléphone demande déjà à jouer pour {name}.</translation>
    </message>
    <message>
      <source>Another player?</source>
      <translation>Un autre joueur ?</translation>
    </message>
    <message>
      <source>Another word</source>
      <translation>Autre mot</translation>
    </message>
    <message>
      <source>Answer first. The table then checks, and decides.</source>
      <translation>Répondez d’abord. La table vérifie ensuite, et décide.</translation>
    </message>
    <message>
      <source>Answer, then check. You have the last word.</source>
      <translation>Répondez, puis vérifiez. Vous avez le dernier mot.</translation>
    </message>
    <message>
      <source>Answers</source>
      <translation>Réponses</translation>
    </message>
    <message>
      <source>Any cell of the sheet can be corrected, and any word or correction undone. Undo never rerolls the dice.</source>
      <translation>On peut corriger toute case de la feuille, et annuler un mot ou une correction. Annuler ne relance jamais les dés.</translation>
    </message>
    <message>
      <source>Any name of an animal or a kind of animal counts, females, young and plurals too: {animals}.</source>
      <translation>Tout nom d’animal ou de sorte d’animal compte, y compris les femelles, les petits et les pluriels : {animals}.</translation>
    </message>
    <message>
      <source>Any town or village in the world counts as a city, under its {language} name: {town}, not {foreign_town}. Spaces are skipped ({spaced_town}); hyphens are still not allowed ({hyphenated_town}).</source>
      <translation>Toute ville ou tout village du monde compte, sous son nom {language} : {town}, pas {foreign_town}. Les espaces ne comptent pas ({spaced_town}) ; les traits d’union restent interdits ({hyphenated_town}).</translation>
    </message>
    <message>
      <source>Any word</source>
      <translation>Mot libre</translation>
    </message>
    <message>
      <source>Apple dice</source>
      <translation>Dés Pomme</translation>
    </message>
    <message>
      <source>Apricot dice</source>
      <translation>Dés Abricot</translation>
    </message>
    <message>
      <source>Are you {name}?</source>
      <translation>Êtes-vous {name} ?</translation>
    </message>
    <message>
      <source>Arrows, Tab</source>
      <translation>Flèches, Tab</translation>
    </message>
    <message>
      <source>Ask the table</source>
      <translation>Demander aux joueurs</translation>
    </message>
    <message>
      <source>At least one person has to play.</source>
      <translation>Il faut au moins une personne pour jouer.</translation>
    </message>
    <message>
      <source>At once, since the game has not begun.</source>
      <translation>Tout de suite, puisque la partie n’a pas commencé.</translation>
    </message>
    <message>
      <source>At once.</source>
      <translation>Ce choix vaut tout de suite.</translation>
    </message>
    <message>
      <source>At the keyboard</source>
      <translation>Au clavier</translation>
    </message>
    <message>
      <source>At the keyboard, those with no word when the sand runs out get a little extra time. It stands still while they type, and the letters are hidden while the keyboard is passed. When it ends, the table can give more time.</source>
      <translation>Au clavier, ceux qui n’ont pas de mot à la fin du sablier ont un petit délai en plus. Il s’arrête pendant qu’on tape, et les lettres sont cachées pendant qu’on se passe le clavier. Ensuite, les joueurs peuvent accorder plus de temps.</translation>
    </message>
    <message>
      <source>At the keyboard: the word being typed</source>
      <translation>Au clavier : le mot que l’on tape</translation>
    </message>
    <message>
      <source>At the keyboard: time to think after the sand</source>
      <translation>Au clavier : délai après le sablier</translation>
    </message>
    <message>
      <source>At the keyboard: whoever has a word clicks their name or presses their number, types it and chooses its category. With several people it shows as dots. It can be replaced until the sand runs out, unless the referee is strict.</source>
      <translation>Au clavier : quand vous avez un mot, cliquez sur votre nom ou appuyez sur votre numéro, tapez le mot et choisissez sa catégorie. À plusieurs, il est caché. Vous pouvez le changer jusqu’à la fin du sablier, sauf avec l’arbitre sévère.</translation>
    </message>
    <message>
      <source>Average of the last {count}</source>
      <translation>Moyenne des {count} dernières</translation>
    </message>
    <message>
      <source>Average score</source>
      <translation>Score moyen</translation>
    </message>
    <message>
      <source>Awaiting the table’s ruling.</source>
      <translation>À accepter ou à refuser.</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Retour</translation>
    </message>
    <message>
      <source>Back to the dice</source>
      <translation>Remettre sur les dés</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>Revenir au jeu</translation>
    </message>
    <message>
      <source>Back to the workshop.</source>
      <translation>Retour à l’atelier.</translation>
    </message>
    <message>
      <source>Back up everything</source>
      <translation>Tout sauvegarder</translation>
    </message>
    <message>
      <source>Back up…</source>
      <translation>Sauvegarder…</translation>
    </message>
    <message>
      <source>Backup</source>
      <translation>Sauvegarde</translation>
    </message>
    <message>
      <source>Backup of {date}</source>
      <translation>Sauvegarde du {date}</translation>
    </message>
    <message>
      <source>Backups of Le juste mot</source>
      <translation>Sauvegardes du Juste mot</translation>
    </message>
    <message>
      <source>Bars</source>
      <translation>Barres</translation>
    </message>
    <message>
      <source>Bear</source>
      <translation>Ours</translation>
    </message>
    <message>
      <source>Beat a robot</source>
      <translation>A battu un robot</translation>
    </message>
    <message>
      <source>Bee</source>
      <translation>Abeille</translation>
    </message>
    <message>
      <source>Beep beep, hooray!</source>
      <translation>Bip bip, hourra !</translation>
    </message>
    <message>
      <source>Beep? Nothing.</source>
      <translation>Bip ? Rien du tout.</translation>
    </message>
    <message>
      <source>Beep… well played.</source>
      <translation>Bip… bien joué.</translation>
    </message>
    <message>
      <source>Before the number die was thrown, {choice} was the better bet, by about {gain}.</source>
      <translation>Avant le lancer du dé des chiffres, {choice} était le meilleur pari, d’environ {gain}.</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>Débutant</translation>
    </message>
    <message>
      <source>Best animal</source>
      <translation>Meilleur animal</translation>
    </message>
    <message>
      <source>Best city</source>
      <translation>Meilleure ville</translation>
    </message>
    <message>
      <source>Best in “{category}”</source>
      <translation>Meilleur mot de « {category} »</translation>
    </message>
    <message>
      <source>Best score</source>
      <translation>Meilleur score</translation>
    </message>
    <message>
      <source>Best score: {total}</source>
      <translation>Meilleur score : {total}</translation>
    </message>
    <message>
      <source>Best word in one colour</source>
      <translation>Meilleur mot d’une seule couleur</translation>
    </message>
    <message>
      <source>Best word of 7+ letters</source>
      <translation>Meilleur mot long</translation>
    </message>
    <message>
      <source>Best words</source>
      <translation>Meilleurs mots</translation>
    </message>
    <message>
      <source>Best {length}-letter word</source>
      <translation>Meilleur mot de {length} lettres</translation>
    </message>
    <message>
      <source>Better than the best familiar word: “{word}”, {best}.</source>
      <translation>Mieux que le meilleur mot courant : « {word} », {best}.</translation>
    </message>
    <message>
      <source>Blank screen!</source>
      <translation>Écran noir !</translation>
    </message>
    <message>
      <source>Blank sheet</source>
      <translation>Feuille vierge</translation>
    </message>
    <message>
      <source>Blank sheets</source>
      <translation>Des feuilles vierges</translation>
    </message>
    <message>
      <source>Bonus</source>
      <translation>Prime</translation>
    </message>
    <message>
      <source>Bonus at {target}</source>
      <translation>Prime dès {target}</translation>
    </message>
    <message>
      <source>Bonus points</source>
      <translation>Points de prime</translation>
    </message>
    <message>
      <source>Bonus won: +{bonus}</source>
      <translation>Prime gagnée : +{bonus}</translation>
    </message>
    <message>
      <source>Bravo, says my tin heart.</source>
      <translation>Bravo, dit mon cœur en fer-blanc.</translation>
    </message>
    <message>
      <source>Brilliant!</source>
      <translation>Brillant !</translation>
    </message>
    <message>
      <source>Bring back</source>
      <translation>Rétablir</translation>
    </message>
    <message>
      <source>Bring back {name}</source>
      <translation>Rétablir {name}</translation>
    </message>
    <message>
      <source>Bring back…</source>
      <translation>Rétablir…</translation>
    </message>
    <message>
      <source>Bringing your games into this version. This happens only once.</source>
      <translation>Reprise de vos parties dans cette version. Cela n’arrive qu’une fois.</translation>
    </message>
    <message>
      <source>Butterfly</source>
      <translation>Papillon</translation>
    </message>
    <message>
      <source>By player</source>
      <translation>Par joueur</translation>
    </message>
    <message>
      <source>CSV tables</source>
      <translation>Tableaux CSV</translation>
    </message>
    <message>
      <source>Calendar</source>
      <translation>Calendrier</translation>
    </message>
    <message>
      <source>Calendar and ranking</source>
      <translation>Calendrier et classement</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Capital {of_country}</source>
      <translation>Capitale {of_country}</translation>
    </message>
    <message>
      <source>Carry on</source>
      <translation>Reprendre</translation>
    </message>
    <message>
      <source>Carry on as {name}</source>
      <translation>Continuer pour {name}</translation>
    </message>
    <message>
      <source>Casual</source>
      <translation>Amateur</translation>
    </message>
    <message>
      <source>Cat</source>
      <translation>Chat</translation>
    </message>
    <message>
      <source>Cell {cell} is too far out: the limit is {rows} rows and {columns} columns. Empty it, or copy the list to a new workbook.</source>
      <translation>La cellule {cell} est trop loin : la limite est de {rows} lignes et {columns} colonnes. Videz-la, ou copiez la liste dans un nouveau classeur.</translation>
    </message>
    <message>
      <source>Challenge</source>
      <translation>Défi</translation>
    </message>
    <message>
      <source>Change dice each game</source>
      <translation>Changer de dés à chaque partie</translation>
    </message>
    <message>
      <source>Change my name</source>
      <translation>Changer mon nom</translation>
    </message>
    <message>
      <source>Change my word</source>
      <translation>Changer mon mot</translation>
    </message>
    <message>
      <source>Changed scoring</source>
      <translation>Barème modifié</translation>
    </message>
    <message>
      <source>Changing the rules</source>
      <comment>a topic of the rules</comment>
      <translation>Changer les règles</translation>
    </message>
    <message numerus="yes">
      <source>Check the choice above %n column(s): {names}.</source>
      <translation>
        <numerusform>Vérifiez le choix au-dessus de la colonne {names}.</numerusform>
        <numerusform>Vérifiez le choix au-dessus de %n colonnes : {names}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Checking the 216 throws…</source>
      <translation>Vérification des 216 lancers…</translation>
    </message>
    <message>
      <source>Cherry dice</source>
      <translation>Dés Cerise</translation>
    </message>
    <message>
      <source>Child</source>
      <translation>Enfant</translation>
    </message>
    <message>
      <source>Child?</source>
      <translation>Enfant ?</translation>
    </message>
    <message>
      <source>Choose a category for your word. The table can also give you more time.</source>
      <translation>Choisissez une catégorie, ou demandez plus de temps.</translation>
    </message>
    <message>
      <source>Choose a category on your phones</source>
      <translation>Choisissez une catégorie sur vos téléphones</translation>
    </message>
    <message>
      <source>Choose a text file with one word on each line, a CSV file or a workbook.</source>
      <translation>Choisissez un fichier texte avec un mot par ligne, un fichier CSV ou un classeur.</translation>
    </message>
    <message>
      <source>Choose a tile, then its letter, then its colour (Space, or F1 to F4). The next letter goes on the next tile.</source>
      <translation>Choisissez un jeton, puis sa lettre, puis sa couleur (Espace, ou F1 à F4). La lettre suivante ira sur le jeton suivant.</translation>
    </message>
    <message>
      <source>Choose other games above the list.</source>
      <translation>Choisissez d’autres parties au-dessus de la liste.</translation>
    </message>
    <message>
      <source>Choose where the 0 goes. The table can also give you more time.</source>
      <translation>Choisissez où marquer 0, ou demandez plus de temps.</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>Choisir…</translation>
    </message>
    <message>
      <source>Cities</source>
      <translation>Villes</translation>
    </message>
    <message>
      <source>Cities</source>
      <comment>a topic of the rules</comment>
      <translation>Les villes</translation>
    </message>
    <message>
      <source>Cities to accept</source>
      <translation>Villes à accepter</translation>
    </message>
    <message>
      <source>Cities to strike</source>
      <translation>Villes à refuser</translation>
    </message>
    <message>
      <source>City</source>
      <translation>Ville</translation>
    </message>
    <message>
      <source>Classic dice</source>
      <translation>Dés classiques</translation>
    </message>
    <message>
      <source>Classic game</source>
      <translation>Partie classique</translation>
    </message>
    <message>
      <source>Classic: 8 rounds</source>
      <translation>Classique : 8 tours</translation>
    </message>
    <message>
      <source>Click a name to see that player’s words.</source>
      <translation>Cliquez sur un nom pour voir ses mots.</translation>
    </message>
    <message>
      <source>Click a player’s emblem to give them a helping hand: more points, more time at the keyboard or on a phone and, for a child, riddles as hints.</source>
      <translation>Cliquez sur l’emblème d’un joueur pour lui donner un coup de pouce : plus de points, plus de temps au clavier ou sur téléphone et, pour un enfant, des devinettes en guise d’indices.</translation>
    </message>
    <message>
      <source>Click a word to see what it means, or to dispute it.</source>
      <translation>Cliquez sur un mot pour voir son sens, ou pour le contester.</translation>
    </message>
    <message>
      <source>Click an answer, or use the arrows and then Enter.</source>
      <translation>Cliquez sur une réponse, ou choisissez-la avec les flèches puis Entrée.</translation>
    </message>
    <message>
      <source>Click it, or press its number.</source>
      <translation>Cliquez sur la catégorie, ou appuyez sur son numéro.</translation>
    </message>
    <message>
      <source>Click it, or use the arrows and then Enter.</source>
      <translation>Cliquez sur la catégorie, ou choisissez-la avec les flèches puis Entrée.</translation>
    </message>
    <message>
      <source>Click or press a key to skip.</source>
      <translation>Cliquez ou appuyez sur une touche pour passer.</translation>
    </message>
    <message>
      <source>Click the word that you meant.</source>
      <translation>Cliquez sur le mot que vous vouliez.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Close the guide</source>
      <translation>Fermer le guide</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>Code</translation>
    </message>
    <message>
      <source>Code: {code}</source>
      <translation>Code : {code}</translation>
    </message>
    <message>
      <source>Collection</source>
      <translation>Collection</translation>
    </message>
    <message>
      <source>Colons</source>
      <translation>Deux-points</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>Couleur</translation>
    </message>
    <message>
      <source>Come back</source>
      <translation>Revenir jouer</translation>
    </message>
    <message>
      <source>Coming and going</source>
      <comment>a topic of the rules</comment>
      <translation>Arrivées et départs</translation>
    </message>
    <message>
      <source>Commas</source>
      <translation>Virgules</translation>
    </message>
    <message>
      <source>Compare with perfect play</source>
      <translation>Comparer au jeu parfait</translation>
    </message>
    <message>
      <source>Continue the evening</source>
      <translation>Continuer la soirée</translation>
    </message>
    <message>
      <source>Continue the game</source>
      <translation>Continuer la partie</translation>
    </message>
    <message>
      <source>Continue the other game</source>
      <translation>Reprendre l’autre partie</translation>
    </message>
    <message>
      <source>Copied. Paste it into a message: it gives no word away.</source>
      <translation>C’est copié. Collez ce texte dans un message : il ne dévoile aucun mot.</translation>
    </message>
    <message>
      <source>Correct or dispute it…</source>
      <translation>Corriger ou contester…</translation>
    </message>
    <message>
      <source>Correct the dice</source>
      <translation>Corriger les dés</translation>
    </message>
    <message>
      <source>Correct the word</source>
      <translation>Corriger le mot</translation>
    </message>
    <message>
      <source>Correct…</source>
      <translation>Corriger…</translation>
    </message>
    <message>
      <source>Country</source>
      <translation>Pays</translation>
    </message>
    <message>
      <source>Crown</source>
      <translation>Couronne</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Sombre</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Date</translation>
    </message>
    <message>
      <source>Definitions</source>
      <translation>Définitions</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Supprimer</translation>
    </message>
    <message>
      <source>Delete these dice?</source>
      <translation>Supprimer ces dés ?</translation>
    </message>
    <message>
      <source>Delete {name}?</source>
      <translation>Supprimer {name} ?</translation>
    </message>
    <message>
      <source>Deleted</source>
      <translation>Joueur supprimé</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Supprimer…</translation>
    </message>
    <message>
      <source>Desk or sofa</source>
      <translation>Bureau ou canapé</translation>
    </message>
    <message>
      <source>Desk: the sheet in view</source>
      <translation>Bureau : la feuille en vue</translation>
    </message>
    <message>
      <source>Dice</source>
      <translation>Dés</translation>
    </message>
    <message>
      <source>Dice made for:</source>
      <translation>Dés prévus pour :</translation>
    </message>
    <message>
      <source>Dictionary</source>
      <translation>Dictionnaire</translation>
    </message>
    <message>
      <source>Did you mean one of the words below?</source>
      <translation>Est-ce l’un des mots ci-dessous ?</translation>
    </message>
    <message>
      <source>Different dice each game</source>
      <translation>D’autres dés à chaque partie</translation>
    </message>
    <message>
      <source>Disconnect</source>
      <translation>Déconnecter</translation>
    </message>
    <message>
      <source>Do not save</source>
      <translation>Ne pas enregistrer</translation>
    </message>
    <message>
      <source>Do not show the beginner’s guide</source>
      <translation>Ne pas afficher le guide du débutant</translation>
    </message>
    <message>
      <source>Do the lines from “{text}” on still come under “{title}”?</source>
      <translation>À partir de « {text} », les lignes sont-elles encore sous « {title} » ?</translation>
    </message>
    <message>
      <source>Do you accept “{word}”?</source>
      <translation>Acceptez-vous le mot « {word} » ?</translation>
    </message>
    <message>
      <source>Does not compute.</source>
      <translation>Erreur de calcul.</translation>
    </message>
    <message>
      <source>Does the table accept “{word}”?</source>
      <translation>Acceptez-vous le mot « {word} » ?</translation>
    </message>
    <message>
      <source>Does the table refuse “{word}”? It would score 0.</source>
      <translation>Refusez-vous le mot « {word} » ? Il vaudrait 0.</translation>
    </message>
    <message>
      <source>Does “{text}” come under “{title}”?</source>
      <translation>« {text} » fait-il partie de « {title} » ?</translation>
    </message>
    <message>
      <source>Does “{word}” fit “{theme}”?</source>
      <translation>« {word} » convient-il pour « {theme} » ?</translation>
    </message>
    <message>
      <source>Don’t wait</source>
      <translation>Ne pas attendre</translation>
    </message>
    <message>
      <source>Duplicate game</source>
      <translation>Partie en double</translation>
    </message>
    <message>
      <source>Each category is used once, so choose with care. The highest total after the last round wins. Enjoy your game!</source>
      <translation>Chaque catégorie ne sert qu’une fois : choisissez bien. Le plus gros total après le dernier tour l’emporte. Bonne partie !</translation>
    </message>
    <message>
      <source>Each colour has its value: add up your letters.</source>
      <translation>Chaque couleur a sa valeur : additionnez vos lettres.</translation>
    </message>
    <message>
      <source>Each colour should have 18 tiles: red has {red}, blue {blue}, green {green} and black {black}.</source>
      <translation>Il faudrait 18 lettres par couleur : le rouge en a {red}, le bleu {blue}, le vert {green} et le noir {black}.</translation>
    </message>
    <message>
      <source>Each player types their own word.</source>
      <translation>Chacun tape lui-même son mot.</translation>
    </message>
    <message>
      <source>Each says their word, and one person types it. To change a word, click its player before the last one is in.</source>
      <translation>Chacun dit son mot, et une personne le tape. Pour changer un mot, cliquez sur son joueur avant d’entrer le dernier.</translation>
    </message>
    <message>
      <source>Each tile is used at most once. When a letter shows in two colours, the word takes the one that scores best.</source>
      <translation>Chaque lettre des dés sert une fois au plus. Si une lettre sort en deux couleurs, le jeu prend celle qui rapporte le plus.</translation>
    </message>
    <message>
      <source>Each tile once</source>
      <comment>a topic of the rules</comment>
      <translation>Les lettres</translation>
    </message>
    <message>
      <source>Each word’s language</source>
      <translation>La langue du mot</translation>
    </message>
    <message>
      <source>Each word’s list</source>
      <translation>La liste du mot</translation>
    </message>
    <message>
      <source>Each word’s ruling</source>
      <translation>La décision</translation>
    </message>
    <message>
      <source>Earned the bonus</source>
      <translation>A décroché la prime</translation>
    </message>
    <message>
      <source>Easier multipliers</source>
      <translation>Multiplicateurs plus généreux</translation>
    </message>
    <message>
      <source>Easy words</source>
      <translation>Mots faciles</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Modifier</translation>
    </message>
    <message>
      <source>Edit</source>
      <comment>menu</comment>
      <translation>Édition</translation>
    </message>
    <message>
      <source>Edit the ruling</source>
      <translation>Modifier ce mot</translation>
    </message>
    <message>
      <source>Electrifying!</source>
      <translation>Électrisant !</translation>
    </message>
    <message>
      <source>Emblem</source>
      <translation>Emblème</translation>
    </message>
    <message>
      <source>Emblem and helping hand of {name}</source>
      <translation>Emblème et coup de pouce pour {name}</translation>
    </message>
    <message>
      <source>Emblem and level of {name}</source>
      <translation>Emblème et niveau pour {name}</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Encodage</translation>
    </message>
    <message>
      <source>End the game</source>
      <translation>Finir la partie</translation>
    </message>
    <message>
      <source>English</source>
      <comment>in a sentence</comment>
      <translation>anglais</translation>
    </message>
    <message>
      <source>English words</source>
      <translation>Mots anglais</translation>
    </message>
    <message>
      <source>Enlarge the sheet</source>
      <translation>Agrandir la feuille</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Entrée</translation>
    </message>
    <message>
      <source>Enter a friend’s code, and play the same throws as they did.</source>
      <translation>Entrez le code d’un ami, et jouez les mêmes lancers que lui.</translation>
    </message>
    <message>
      <source>Enter puts it in “{category}”.</source>
      <translation>Appuyez sur Entrée pour le mettre en « {category} ».</translation>
    </message>
    <message>
      <source>Enter puts it in “{category}”. The arrows ← → choose another.</source>
      <translation>Entrée pour le mettre en « {category} », ou ← → pour une autre catégorie.</translation>
    </message>
    <message>
      <source>Enter what the dice show</source>
      <translation>Recopiez ce que montrent les dés</translation>
    </message>
    <message>
      <source>Enter, Space</source>
      <translation>Entrée, Espace</translation>
    </message>
    <message>
      <source>Erase a letter</source>
      <translation>Effacer une lettre</translation>
    </message>
    <message>
      <source>Erase the word</source>
      <translation>Effacer le mot</translation>
    </message>
    <message>
      <source>Evening</source>
      <translation>Soirée</translation>
    </message>
    <message>
      <source>Evenings</source>
      <translation>Soirées</translation>
    </message>
    <message>
      <source>Every form of a word counts ({forms}), and every spelling ({spellings}). A word has at least two letters. Accents and capitals do not matter, and œ is two letters.</source>
      <translation>Toutes les formes d’un mot comptent ({forms}), et toutes ses orthographes ({spellings}). Un mot a au moins deux lettres. Peu importent les accents et les majuscules, et œ fait deux lettres.</translation>
    </message>
    <message>
      <source>Every list</source>
      <translation>Toutes les listes</translation>
    </message>
    <message>
      <source>Every move is saved. Quit whenever you like: the game will be waiting.</source>
      <translation>Tout est enregistré au fur et à mesure. Quittez quand vous voulez : la partie vous attendra.</translation>
    </message>
    <message>
      <source>Every other category is already filled.</source>
      <translation>Toutes les autres catégories sont déjà remplies.</translation>
    </message>
    <message>
      <source>Every ruling</source>
      <translation>Tous les mots</translation>
    </message>
    <message>
      <source>Every throw has 4 to 6 vowels.</source>
      <translation>Chaque lancer a de 4 à 6 voyelles.</translation>
    </message>
    <message>
      <source>Every throw spells a familiar word of each length, and one in one colour.</source>
      <translation>Chaque lancer offre un mot courant de chaque longueur, et un d’une seule couleur.</translation>
    </message>
    <message>
      <source>Every throw spells at least two everyday animals and two well-known cities.</source>
      <translation>Chaque lancer offre au moins deux animaux courants et deux villes connues.</translation>
    </message>
    <message>
      <source>Everybody has a word!</source>
      <translation>Tout le monde a son mot !</translation>
    </message>
    <message>
      <source>Everybody: find a word!</source>
      <translation>À vous tous : trouvez un mot !</translation>
    </message>
    <message>
      <source>Excellent!</source>
      <translation>Excellent !</translation>
    </message>
    <message>
      <source>Export the dice</source>
      <translation>Exporter les dés</translation>
    </message>
    <message>
      <source>Export the results</source>
      <translation>Exporter les résultats</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exporter…</translation>
    </message>
    <message>
      <source>Face {face}</source>
      <translation>Face {face}</translation>
    </message>
    <message>
      <source>Fairness</source>
      <translation>Équilibre des dés</translation>
    </message>
    <message>
      <source>Familiar words</source>
      <translation>Mots courants</translation>
    </message>
    <message numerus="yes">
      <source>Fewer than 4 vowels on %n throw(s) out of 216.</source>
      <translation>
        <numerusform>Moins de 4 voyelles sur %n lancer (sur 216).</numerusform>
        <numerusform>Moins de 4 voyelles sur %n lancers (sur 216).</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Fewer than two everyday animals on %n throw(s).</source>
      <translation>
        <numerusform>Moins de deux animaux courants sur %n lancer.</numerusform>
        <numerusform>Moins de deux animaux courants sur %n lancers.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Fewer than two well-known cities on %n throw(s).</source>
      <translation>
        <numerusform>Moins de deux villes connues sur %n lancer.</numerusform>
        <numerusform>Moins de deux villes connues sur %n lancers.</numerusform>
      </translation>
    </message>
    <message>
      <source>Fig dice</source>
      <translation>Dés Figue</translation>
    </message>
    <message>
      <source>File type:</source>
      <translation>Type de fichier :</translation>
    </message>
    <message>
      <source>Find a word!</source>
      <translation>Trouvez un mot !</translation>
    </message>
    <message>
      <source>Find or add a word</source>
      <translation>Chercher ou ajouter un mot</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Terminer</translation>
    </message>
    <message>
      <source>First click your name or press your number, then type.</source>
      <translation>Cliquez d’abord sur votre nom, ou appuyez sur votre numéro.</translation>
    </message>
    <message>
      <source>First enter what the dice show.</source>
      <translation>Recopiez d’abord ce que montrent les dés.</translation>
    </message>
    <message>
      <source>First name</source>
      <translation>Prénom</translation>
    </message>
    <message>
      <source>First press Enter to take this word, or “Leave as it was”.</source>
      <translation>Validez d’abord ce mot avec Entrée, ou cliquez sur « Ne rien changer ».</translation>
    </message>
    <message>
      <source>First tap the letters of your word.</source>
      <translation>Touchez d’abord les lettres de votre mot.</translation>
    </message>
    <message>
      <source>Fish</source>
      <translation>Poisson</translation>
    </message>
    <message>
      <source>Flat battery.</source>
      <translation>Batterie à plat.</translation>
    </message>
    <message>
      <source>Flower</source>
      <translation>Fleur</translation>
    </message>
    <message>
      <source>Folder:</source>
      <translation>Dossier :</translation>
    </message>
    <message>
      <source>Food</source>
      <translation>Aliment</translation>
    </message>
    <message>
      <source>For a child: the junior sheet, more time to type, and riddles</source>
      <translation>Pour un enfant : la feuille junior, plus de temps pour taper, et des devinettes</translation>
    </message>
    <message>
      <source>For a hint, click your name.</source>
      <translation>Pour un indice, cliquez sur votre nom.</translation>
    </message>
    <message>
      <source>For next time</source>
      <translation>Pour la prochaine fois</translation>
    </message>
    <message>
      <source>For next time ({number} of {count})</source>
      <translation>Pour la prochaine fois ({number} sur {count})</translation>
    </message>
    <message>
      <source>For your other games: the game of the day has the same rules for all.</source>
      <translation>Pour vos autres parties : celle du jour a les mêmes règles pour tous.</translation>
    </message>
    <message>
      <source>Former player {number}</source>
      <translation>Ancien joueur {number}</translation>
    </message>
    <message>
      <source>Found a better one? There is still time to tap it.</source>
      <translation>Vous pouvez encore le changer.</translation>
    </message>
    <message>
      <source>Found with a hint.</source>
      <translation>Trouvé avec un indice.</translation>
    </message>
    <message>
      <source>Fox</source>
      <translation>Renard</translation>
    </message>
    <message>
      <source>French</source>
      <comment>in a sentence</comment>
      <translation>français</translation>
    </message>
    <message>
      <source>French words</source>
      <translation>Mots français</translation>
    </message>
    <message>
      <source>From the next game, the dice change each time.</source>
      <translation>Dès la prochaine partie, les dés changeront à chaque fois.</translation>
    </message>
    <message>
      <source>From the next game: these cannot change after the first throw.</source>
      <translation>Dès la prochaine partie : ces choix ne changent plus après le premier lancer.</translation>
    </message>
    <message>
      <source>From the next new game: a saved one keeps what it began with.</source>
      <translation>Dès la prochaine nouvelle partie : une partie commencée garde ses réglages.</translation>
    </message>
    <message>
      <source>From the next throw.</source>
      <translation>Ces choix valent dès le prochain lancer.</translation>
    </message>
    <message>
      <source>From the next throw. The challenge sets the hourglass, the variant and hints.</source>
      <translation>Dès le prochain lancer. Le défi fixe le sablier, la variante et les indices.</translation>
    </message>
    <message>
      <source>From the sofa</source>
      <comment>a topic of the rules</comment>
      <translation>Depuis le canapé</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Plein écran</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Partie</translation>
    </message>
    <message>
      <source>Game</source>
      <comment>menu</comment>
      <translation>Partie</translation>
    </message>
    <message>
      <source>Game of the day</source>
      <translation>Partie du jour</translation>
    </message>
    <message>
      <source>Game of the day no. {number}</source>
      <translation>Partie du jour nº {number}</translation>
    </message>
    <message>
      <source>Game of the day no. {number}, par {par}</source>
      <translation>Partie du jour nº {number}, score idéal {par}</translation>
    </message>
    <message>
      <source>Game {number}</source>
      <translation>Partie {number}</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Parties</translation>
    </message>
    <message>
      <source>Games of the evening</source>
      <translation>Parties de la soirée</translation>
    </message>
    <message>
      <source>Games shown</source>
      <translation>Parties affichées</translation>
    </message>
    <message>
      <source>Give these dice a name first.</source>
      <translation>Donnez d’abord un nom à ces dés.</translation>
    </message>
    <message>
      <source>Go back to the start screen first, then delete this player.</source>
      <translation>Revenez d’abord à l’écran d’accueil, puis supprimez ce joueur.</translation>
    </message>
    <message>
      <source>Go back, or pause</source>
      <translation>Revenir en arrière, ou mettre en pause</translation>
    </message>
    <message>
      <source>Go on to the next step</source>
      <translation>Passer à la suite</translation>
    </message>
    <message>
      <source>Go to the sheet</source>
      <translation>Aller à la feuille</translation>
    </message>
    <message>
      <source>Got one? Click your name or press your number, then type it.</source>
      <translation>Trouvé ? Cliquez sur votre nom ou appuyez sur votre numéro, puis tapez.</translation>
    </message>
    <message>
      <source>Grape dice</source>
      <translation>Dés Raisin</translation>
    </message>
    <message>
      <source>Guess the word, for “{category}”!</source>
      <translation>Devinez le mot, pour « {category} » !</translation>
    </message>
    <message>
      <source>Guess the word, for “{category}”: {blanks}</source>
      <translation>Devinez le mot, pour « {category} » : {blanks}</translation>
    </message>
    <message>
      <source>Hazelnut dice</source>
      <translation>Dés Noisette</translation>
    </message>
    <message>
      <source>Help</source>
      <comment>menu</comment>
      <translation>Aide</translation>
    </message>
    <message>
      <source>Helping hand</source>
      <translation>Coup de pouce</translation>
    </message>
    <message>
      <source>Here is the answer to the riddle of round {number}:</source>
      <translation>Voici la réponse à la devinette du tour {number} :</translation>
    </message>
    <message>
      <source>Hidden, unless playing alone</source>
      <translation>Caché, sauf si l’on joue seul</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Contraste élevé</translation>
    </message>
    <message>
      <source>Highlights</source>
      <translation>Temps forts</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Indice</translation>
    </message>
    <message>
      <source>Hint: for “{category}”, a word of {length} letters that starts with {opening}…</source>
      <translation>Indice : pour « {category} », un mot de {length} lettres qui commence par {opening}…</translation>
    </message>
    <message>
      <source>Hint: for “{category}”, a word of {length} letters.</source>
      <translation>Indice : pour « {category} », un mot de {length} lettres.</translation>
    </message>
    <message>
      <source>Hint: for “{category}”, {length} letters. Hold the eye to see how it starts.</source>
      <translation>Indice : pour « {category} », {length} lettres. Appuyez sur l’œil pour voir le début.</translation>
    </message>
    <message>
      <source>Hint: there is a word for “{category}”.</source>
      <translation>Indice : il y a un mot pour « {category} ».</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>Indices</translation>
    </message>
    <message>
      <source>Hints allowed</source>
      <translation>Indices autorisés</translation>
    </message>
    <message>
      <source>Hints and advice for {name} now keep to words that a child knows.</source>
      <translation>Pour {name}, indices et conseils s’en tiennent aux mots qu’un enfant connaît.</translation>
    </message>
    <message>
      <source>Hints and advice for {name} now use grown-up words too.</source>
      <translation>Pour {name}, indices et conseils emploient aussi les mots des grands.</translation>
    </message>
    <message>
      <source>Hold to see a hidden word</source>
      <translation>Garder appuyé pour voir un mot caché</translation>
    </message>
    <message>
      <source>Hold to see the word (F9)</source>
      <translation>Gardez appuyé pour voir le mot (F9)</translation>
    </message>
    <message>
      <source>Hollow dots are games with special rules</source>
      <translation>Un cercle : partie à règles spéciales</translation>
    </message>
    <message>
      <source>Hourglass</source>
      <translation>Sablier</translation>
    </message>
    <message>
      <source>Hourglass: {length}</source>
      <translation>Sablier : {length}</translation>
    </message>
    <message>
      <source>House dictionary</source>
      <translation>Dictionnaire maison</translation>
    </message>
    <message>
      <source>How many points, multiplier included?</source>
      <translation>Combien de points, multiplicateur compris ?</translation>
    </message>
    <message>
      <source>I have a word</source>
      <translation>J’ai un mot</translation>
    </message>
    <message>
      <source>I have thrown</source>
      <translation>J’ai lancé</translation>
    </message>
    <message>
      <source>I must have a screw loose.</source>
      <translation>Il me manque un boulon.</translation>
    </message>
    <message>
      <source>I never saw you coming.</source>
      <translation>Je ne vous ai pas vus venir.</translation>
    </message>
    <message>
      <source>I saw it all blurry.</source>
      <translation>J’ai tout vu flou.</translation>
    </message>
    <message>
      <source>I spotted it at once.</source>
      <translation>Repéré du premier coup.</translation>
    </message>
    <message>
      <source>I went too fast.</source>
      <translation>J’ai pris le virage trop vite.</translation>
    </message>
    <message>
      <source>If Android asks about “Nearby devices”, allow it. If an iPhone warns that the page is not secure, continue: the page comes from this computer, and not from the internet.</source>
      <translation>Si Android parle d’« Appareils à proximité », autorisez. Si un iPhone signale que la page n’est pas sécurisée, continuez : elle vient de cet ordinateur, pas d’Internet.</translation>
    </message>
    <message>
      <source>If this Mac asked about incoming connections or the local network, the answer has to be “Allow”. To change it, open System Settings › Network › Firewall › Options, and Privacy &amp; Security › Local Network.</source>
      <translation>Si ce Mac a posé une question sur les connexions entrantes ou le réseau local, il faut répondre « Autoriser ». Pour changer d’avis, ouvrez Réglages Système › Réseau › Coupe-feu › Options, puis Confidentialité et sécurité › Réseau local.</translation>
    </message>
    <message>
      <source>If this is {name}, this game will count for {name}, and {old} keeps any other games. If it is somebody else, add an initial or a nickname.</source>
      <translation>Si c’est bien {name}, cette partie comptera pour {name}, et {old} garde ses autres parties. Si c’est quelqu’un d’autre, ajoutez une initiale ou un surnom.</translation>
    </message>
    <message>
      <source>If you report it, please attach this file:</source>
      <translation>Si vous la signalez, merci de joindre ce fichier :</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importer</translation>
    </message>
    <message numerus="yes">
      <source>Import %n word(s)</source>
      <translation>
        <numerusform>Importer %n mot</numerusform>
        <numerusform>Importer %n mots</numerusform>
      </translation>
    </message>
    <message>
      <source>Import a word list</source>
      <translation>Importer une liste de mots</translation>
    </message>
    <message>
      <source>Import dice</source>
      <translation>Importer des dés</translation>
    </message>
    <message>
      <source>Import “{name}”</source>
      <translation>Importer « {name} »</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importer…</translation>
    </message>
    <message>
      <source>In doubt</source>
      <comment>a topic of the rules</comment>
      <translation>En cas de doute</translation>
    </message>
    <message>
      <source>In each round, everybody looks for one word among the same twelve letters, and uses each tile once at most.</source>
      <translation>À chaque tour, tout le monde cherche un mot parmi les mêmes douze lettres, sans prendre deux fois la même.</translation>
    </message>
    <message>
      <source>In round {number}, this word was well hidden:</source>
      <translation>Au tour {number}, ce mot était bien caché :</translation>
    </message>
    <message>
      <source>In round {number}, “{word}” scored {points}. Another category was worth more:</source>
      <translation>Au tour {number}, « {word} » a rapporté {points}. Une autre catégorie valait plus :</translation>
    </message>
    <message>
      <source>In round {number}, “{word}” scored {points}. This word was there too:</source>
      <translation>Au tour {number}, « {word} » a rapporté {points}. Il y avait aussi ce mot :</translation>
    </message>
    <message>
      <source>In round {number}, “{word}” was a good try. This word was there too:</source>
      <translation>Au tour {number}, « {word} » était bien tenté. Il y avait aussi ce mot :</translation>
    </message>
    <message>
      <source>In the game of the day, the referee has the last word.</source>
      <translation>Dans la partie du jour, l’arbitre a le dernier mot.</translation>
    </message>
    <message>
      <source>In the kitchen</source>
      <translation>Dans la cuisine</translation>
    </message>
    <message>
      <source>In the lead after round {round}</source>
      <translation>En tête après le tour {round}</translation>
    </message>
    <message>
      <source>In the place of “{category}”</source>
      <translation>À la place de « {category} »</translation>
    </message>
    <message>
      <source>Is line {line} a row of titles?</source>
      <translation>La ligne {line} contient-elle des titres ?</translation>
    </message>
    <message>
      <source>Is the same player as</source>
      <translation>C’est le même joueur que</translation>
    </message>
    <message>
      <source>Is {theirs} in the backup the {ours} who plays here?</source>
      <translation>{theirs}, dans la sauvegarde, et {ours}, qui joue ici : est-ce la même personne ?</translation>
    </message>
    <message>
      <source>Is “{text}” a title? If so, what comes under it?</source>
      <translation>« {text} » est-il un titre ? Si oui, que trouve-t-on dessous ?</translation>
    </message>
    <message>
      <source>It belongs in “{words}”.</source>
      <translation>Sa place est dans les « {words} ».</translation>
    </message>
    <message>
      <source>It can also count as:</source>
      <translation>Il peut aussi compter ainsi :</translation>
    </message>
    <message>
      <source>It could not be copied. Write it down instead.</source>
      <translation>La copie a échoué. Recopiez-le à la main.</translation>
    </message>
    <message>
      <source>It is free software, under the MIT licence, and never uses the internet. The list of animals and the corrections to the other lists are model-labelled.</source>
      <translation>C’est un logiciel libre, sous licence MIT, qui n’utilise jamais Internet. La liste des animaux et les corrections des autres listes ont été établies par une intelligence artificielle (un modèle de langage).</translation>
    </message>
    <message>
      <source>It is no title</source>
      <translation>Ce n’est pas un titre</translation>
    </message>
    <message>
      <source>It is the game on the table, so you will return to the start screen.</source>
      <translation>C’est la partie en cours : vous reviendrez à l’accueil.</translation>
    </message>
    <message>
      <source>It was stopped before the end. Start it again to finish.</source>
      <translation>L’opération a été arrêtée avant la fin. Relancez-la pour la terminer.</translation>
    </message>
    <message>
      <source>It will be marked as late, and does not mend a streak.</source>
      <translation>Elle sera notée « en retard », et ne répare pas une série.</translation>
    </message>
    <message>
      <source>It will count in no score, standing or record. Nothing is erased: to bring it back, choose “Removed games” above the list.</source>
      <translation>Elle ne comptera plus dans aucun score, classement ou record. Rien n’est effacé : pour la rétablir, choisissez « Parties retirées » au-dessus de la liste.</translation>
    </message>
    <message>
      <source>It will take the place of your first one.</source>
      <translation>Ce nouveau mot remplacera le premier.</translation>
    </message>
    <message>
      <source>Its cells contradict each other.</source>
      <translation>Ses cases se contredisent.</translation>
    </message>
    <message>
      <source>Its record is damaged. The other games are not affected.</source>
      <translation>Son enregistrement est abîmé. Les autres parties ne sont pas touchées.</translation>
    </message>
    <message>
      <source>It’s a start!</source>
      <translation>C’est un début !</translation>
    </message>
    <message>
      <source>I’m a bit rusty.</source>
      <translation>Je rouille un peu.</translation>
    </message>
    <message>
      <source>I’m done</source>
      <translation>J’ai fini</translation>
    </message>
    <message>
      <source>I’m not {name}</source>
      <translation>Je ne suis pas {name}</translation>
    </message>
    <message>
      <source>I’m ready</source>
      <translation>J’ai fini de chercher</translation>
    </message>
    <message>
      <source>Job</source>
      <translation>Métier</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Entrer</translation>
    </message>
    <message>
      <source>Join the game</source>
      <translation>Rejoindre la partie</translation>
    </message>
    <message numerus="yes">
      <source>Joined in for %n round(s)</source>
      <translation>
        <numerusform>Avec nous pendant %n tour</numerusform>
        <numerusform>Avec nous pendant %n tours</numerusform>
      </translation>
    </message>
    <message>
      <source>Junior sheet</source>
      <translation>Feuille junior</translation>
    </message>
    <message>
      <source>Junior sheet for {names}: easier categories, worth more.</source>
      <translation>Feuille junior pour {names} : des catégories plus faciles, et mieux payées.</translation>
    </message>
    <message>
      <source>Just as I calculated.</source>
      <translation>Exactement comme prévu.</translation>
    </message>
    <message>
      <source>Just the score sheet</source>
      <translation>Juste la feuille de marque</translation>
    </message>
    <message>
      <source>Keep editing</source>
      <translation>Continuer à modifier</translation>
    </message>
    <message>
      <source>Keep it anyway</source>
      <translation>Le garder quand même</translation>
    </message>
    <message>
      <source>Keep my word</source>
      <translation>Garder mon mot</translation>
    </message>
    <message>
      <source>Keep the 0</source>
      <translation>Garder le 0</translation>
    </message>
    <message>
      <source>Keep the correction</source>
      <translation>Garder la correction</translation>
    </message>
    <message>
      <source>Keep these points</source>
      <translation>Garder ces points</translation>
    </message>
    <message>
      <source>Keep your word for now: it is typed once the sand has run out.</source>
      <translation>Gardez votre mot pour l’instant : on le tapera à la fin du sablier.</translation>
    </message>
    <message>
      <source>Keep {word}</source>
      <translation>Garder {word}</translation>
    </message>
    <message>
      <source>Kept going to the very end</source>
      <translation>A tenu bon jusqu’au bout</translation>
    </message>
    <message>
      <source>Keys on the screen</source>
      <translation>Clavier à l’écran</translation>
    </message>
    <message>
      <source>Language of the menus</source>
      <translation>Langue des menus</translation>
    </message>
    <message>
      <source>Language of the words</source>
      <translation>Langue des mots</translation>
    </message>
    <message>
      <source>Last round! Who will win?</source>
      <translation>Dernier tour ! Qui va gagner ?</translation>
    </message>
    <message>
      <source>Last {seconds} seconds</source>
      <translation>Plus que {seconds} secondes</translation>
    </message>
    <message>
      <source>Layout</source>
      <translation>Disposition</translation>
    </message>
    <message>
      <source>Leave as it was</source>
      <translation>Ne rien changer</translation>
    </message>
    <message>
      <source>Leave out</source>
      <translation>Ignorer</translation>
    </message>
    <message>
      <source>Leave the game in play?</source>
      <translation>Quitter la partie en cours ?</translation>
    </message>
    <message>
      <source>Leave the table</source>
      <translation>Quitter la table</translation>
    </message>
    <message>
      <source>Leave them out</source>
      <translation>Les ignorer</translation>
    </message>
    <message>
      <source>Leaving ends the game now, and open categories score 0. To finish it another day, just quit: it is saved.</source>
      <translation>Partir termine la partie tout de suite, et les catégories libres valent 0. Pour la finir un autre jour, fermez simplement le jeu : elle est enregistrée.</translation>
    </message>
    <message>
      <source>Left out.</source>
      <translation>Ignorée.</translation>
    </message>
    <message>
      <source>Lemon dice</source>
      <translation>Dés Citron</translation>
    </message>
    <message>
      <source>Length of the game</source>
      <translation>Durée de la partie</translation>
    </message>
    <message>
      <source>Letter die {die}</source>
      <translation>Dé à lettres {die}</translation>
    </message>
    <message>
      <source>Letters and colours</source>
      <translation>Lettres et couleurs</translation>
    </message>
    <message>
      <source>Letters that never appear: {letters}.</source>
      <translation>Lettres absentes : {letters}.</translation>
    </message>
    <message>
      <source>Letters: {letters}. The values are not known yet.</source>
      <translation>Lettres : {letters}. Les valeurs ne sont pas encore connues.</translation>
    </message>
    <message>
      <source>Letters: {letters}. Values: {values}.</source>
      <translation>Lettres : {letters}. Valeurs : {values}.</translation>
    </message>
    <message>
      <source>Let’s count the points!</source>
      <translation>Comptons les points !</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Licences</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Clair</translation>
    </message>
    <message>
      <source>Likely gain</source>
      <translation>Gain probable</translation>
    </message>
    <message>
      <source>Line {line}</source>
      <translation>Ligne {line}</translation>
    </message>
    <message>
      <source>Line {line} is not written as in a dice file: check the quotes, commas and brackets up to there.</source>
      <translation>La ligne {line} n’est pas écrite comme dans un fichier de dés : vérifiez les guillemets, les virgules et les crochets jusque-là.</translation>
    </message>
    <message>
      <source>Line {line} is too long: the limit is {count} characters.</source>
      <translation>La ligne {line} est trop longue : la limite est de {count} caractères.</translation>
    </message>
    <message>
      <source>Line {line} is too long: the limit is {size} kB.</source>
      <translation>La ligne {line} est trop longue : la limite est de {size} ko.</translation>
    </message>
    <message>
      <source>Line {line} is too wide: the limit is {count} columns. Write one word on each line.</source>
      <translation>La ligne {line} est trop large : la limite est de {count} colonnes. Écrivez un mot par ligne.</translation>
    </message>
    <message>
      <source>List</source>
      <translation>Liste</translation>
    </message>
    <message>
      <source>Little-known animals and towns</source>
      <comment>a topic of the rules</comment>
      <translation>Animaux et villes peu connus</translation>
    </message>
    <message>
      <source>Longest word</source>
      <translation>Le mot le plus long</translation>
    </message>
    <message>
      <source>Longest: {days}</source>
      <translation>Record : {days}</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>Apparence</translation>
    </message>
    <message>
      <source>Look a word up</source>
      <translation>Chercher un mot</translation>
    </message>
    <message>
      <source>Look at the big screen</source>
      <translation>Regardez le grand écran</translation>
    </message>
    <message>
      <source>Look up</source>
      <translation>Chercher</translation>
    </message>
    <message>
      <source>Looking for the game…</source>
      <translation>Recherche du jeu…</translation>
    </message>
    <message>
      <source>Made to measure</source>
      <translation>Sur mesure</translation>
    </message>
    <message>
      <source>Make a copy</source>
      <translation>Faire une copie</translation>
    </message>
    <message>
      <source>Make a word with any of the letters, each at most once. The number die comes last: it will say what each colour is worth.</source>
      <translation>Formez un mot avec ces lettres, chacune une fois au plus. Le dé à chiffres viendra en dernier dire ce que vaut chaque couleur.</translation>
    </message>
    <message>
      <source>Make a word with any of the letters, each at most once. The small die says what each colour is worth. A category marked × scores extra!</source>
      <translation>Formez un mot avec les lettres de votre choix, une fois chacune au plus. Le petit dé dit ce que vaut chaque couleur. Une catégorie marquée × rapporte plus !</translation>
    </message>
    <message>
      <source>Make or change a set of dice…</source>
      <translation>Créer ou modifier un jeu de dés…</translation>
    </message>
    <message>
      <source>Mango dice</source>
      <translation>Dés Mangue</translation>
    </message>
    <message>
      <source>Masterly!</source>
      <translation>Magistral !</translation>
    </message>
    <message>
      <source>Meanwhile, one person enters what the dice show.</source>
      <translation>Pendant ce temps, une personne recopie ce que montrent les dés.</translation>
    </message>
    <message>
      <source>Melon dice</source>
      <translation>Dés Melon</translation>
    </message>
    <message>
      <source>Mend my spelling</source>
      <translation>Corriger mon orthographe</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menu</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Réunir</translation>
    </message>
    <message>
      <source>Merge the two…</source>
      <translation>Réunir les deux…</translation>
    </message>
    <message>
      <source>Merge {name}</source>
      <translation>Réunir {name} avec un autre joueur</translation>
    </message>
    <message>
      <source>Merge…</source>
      <translation>Réunir…</translation>
    </message>
    <message>
      <source>Missed rounds</source>
      <translation>Tours manqués</translation>
    </message>
    <message>
      <source>More settings</source>
      <translation>Autres réglages</translation>
    </message>
    <message numerus="yes">
      <source>More than 6 vowels on %n throw(s) out of 216.</source>
      <translation>
        <numerusform>Plus de 6 voyelles sur %n lancer (sur 216).</numerusform>
        <numerusform>Plus de 6 voyelles sur %n lancers (sur 216).</numerusform>
      </translation>
    </message>
    <message>
      <source>More time</source>
      <translation>Plus de temps</translation>
    </message>
    <message>
      <source>More time after the sand, at the keyboard or on a phone</source>
      <translation>Plus de temps après le sablier, au clavier ou sur téléphone</translation>
    </message>
    <message>
      <source>Most words found</source>
      <translation>Le plus de mots trouvés</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>Passer au clavier</translation>
    </message>
    <message>
      <source>Move about</source>
      <translation>Se déplacer</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>Descendre</translation>
    </message>
    <message>
      <source>Move the 0</source>
      <translation>Déplacer le 0</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>Monter</translation>
    </message>
    <message>
      <source>Multipliers</source>
      <comment>a topic of the rules</comment>
      <translation>Multiplicateurs</translation>
    </message>
    <message>
      <source>My finest invention!</source>
      <translation>Ma plus belle invention !</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nom</translation>
    </message>
    <message>
      <source>Name of a new player</source>
      <translation>Nom d’un nouveau joueur</translation>
    </message>
    <message>
      <source>Name of {name}</source>
      <translation>{name} : son nom</translation>
    </message>
    <message>
      <source>Names that were taken got a number: {names}. You can rename these players.</source>
      <translation>Les noms déjà pris ont reçu un numéro : {names}. Vous pouvez renommer ces joueurs.</translation>
    </message>
    <message>
      <source>New code</source>
      <translation>Nouveau code</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>Nouvelle partie</translation>
    </message>
    <message>
      <source>New ruling</source>
      <translation>Ajouter un mot</translation>
    </message>
    <message>
      <source>New set, not saved yet</source>
      <translation>Nouveau jeu de dés, pas encore enregistré</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Suite</translation>
    </message>
    <message>
      <source>Next game</source>
      <translation>Partie suivante</translation>
    </message>
    <message>
      <source>Next game: {names}</source>
      <translation>Partie suivante : {names}</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Mois suivant</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>Page suivante</translation>
    </message>
    <message>
      <source>Next player</source>
      <translation>Joueur suivant</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Non</translation>
    </message>
    <message>
      <source>No connection. Trying again… Is this phone on the home Wi-Fi?</source>
      <translation>Pas de connexion. Ce téléphone est-il sur le Wi-Fi de la maison ?</translation>
    </message>
    <message>
      <source>No easy word scored more.</source>
      <translation>Aucun mot facile ne valait plus.</translation>
    </message>
    <message>
      <source>No everyday animal or well-known city is on more than half of the throws.</source>
      <translation>Aucun animal courant ni aucune ville connue ne sort plus d’une fois sur deux.</translation>
    </message>
    <message numerus="yes">
      <source>No familiar word in one colour on %n throw(s).</source>
      <translation>
        <numerusform>Aucun mot courant d’une seule couleur sur %n lancer.</numerusform>
        <numerusform>Aucun mot courant d’une seule couleur sur %n lancers.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>No familiar word of 7 letters or more on %n throw(s).</source>
      <translation>
        <numerusform>Aucun mot courant de 7 lettres ou plus sur %n lancer.</numerusform>
        <numerusform>Aucun mot courant de 7 lettres ou plus sur %n lancers.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>No familiar word of {length} letters on %n throw(s).</source>
      <translation>
        <numerusform>Aucun mot courant de {length} lettres sur %n lancer.</numerusform>
        <numerusform>Aucun mot courant de {length} lettres sur %n lancers.</numerusform>
      </translation>
    </message>
    <message>
      <source>No familiar word scored more.</source>
      <translation>Aucun mot courant ne valait plus.</translation>
    </message>
    <message>
      <source>No game of this kind</source>
      <translation>Aucune partie de ce genre</translation>
    </message>
    <message>
      <source>No game yet</source>
      <translation>Pas encore de partie</translation>
    </message>
    <message>
      <source>No hints</source>
      <translation>Sans indices</translation>
    </message>
    <message>
      <source>No hourglass</source>
      <translation>Sans sablier</translation>
    </message>
    <message>
      <source>No house words yet. Add a word that the game should accept or refuse, or import a list. Words that the table accepts or strikes for good come here too.</source>
      <translation>Votre dictionnaire maison est vide. Ajoutez un mot que le jeu doit accepter ou refuser, ou importez une liste. Les mots acceptés ou refusés « pour toujours » pendant une partie arrivent aussi ici.</translation>
    </message>
    <message>
      <source>No more time</source>
      <translation>Pas de temps en plus</translation>
    </message>
    <message>
      <source>No peeking!</source>
      <translation>On ne triche pas !</translation>
    </message>
    <message>
      <source>No phone has got through yet. Check that it is on the same Wi-Fi as this computer, and that the firewall lets the game in. The button below says more.</source>
      <translation>Aucun téléphone n’est encore arrivé. Vérifiez qu’il est sur le même Wi-Fi que cet ordinateur, et que le pare-feu laisse passer le jeu. Le bouton du bas en dit plus.</translation>
    </message>
    <message>
      <source>No printer is set up on this computer. Save a PDF, and print it elsewhere.</source>
      <translation>Aucune imprimante n’est installée sur cet ordinateur. Enregistrez un PDF pour l’imprimer ailleurs.</translation>
    </message>
    <message>
      <source>No ruling matches. “Add” makes a new one.</source>
      <translation>Aucun mot ne correspond. Cliquez sur « Ajouter » pour l’inscrire.</translation>
    </message>
    <message>
      <source>No score changes.</source>
      <translation>Aucun score ne change.</translation>
    </message>
    <message>
      <source>No separator</source>
      <translation>Sans séparateur</translation>
    </message>
    <message>
      <source>No sound</source>
      <translation>Couper le son</translation>
    </message>
    <message>
      <source>No throw has been entered yet.</source>
      <translation>Aucun lancer n’a encore été recopié.</translation>
    </message>
    <message>
      <source>No time limit</source>
      <translation>Sans limite de temps</translation>
    </message>
    <message>
      <source>No word</source>
      <translation>Pas de mot</translation>
    </message>
    <message>
      <source>No, it has words</source>
      <translation>Non, des mots</translation>
    </message>
    <message>
      <source>No: 0 points</source>
      <translation>Non : 0 point</translation>
    </message>
    <message>
      <source>Nobody has finished it yet.</source>
      <translation>Personne ne l’a encore finie.</translation>
    </message>
    <message>
      <source>Nobody would be left to play. Go back to the start screen?</source>
      <translation>Il ne resterait personne pour jouer. Revenir à l’accueil ?</translation>
    </message>
    <message>
      <source>None</source>
      <comment>no clock</comment>
      <translation>Sans limite</translation>
    </message>
    <message>
      <source>None</source>
      <comment>no helping hand</comment>
      <translation>Aucun</translation>
    </message>
    <message>
      <source>Not accepted</source>
      <translation>Mot refusé</translation>
    </message>
    <message>
      <source>Not quite fair, but you can play with them.</source>
      <translation>Pas tout à fait équilibrés, mais jouables.</translation>
    </message>
    <message>
      <source>Not saved yet</source>
      <translation>Pas encore enregistré</translation>
    </message>
    <message>
      <source>Not yet</source>
      <translation>Je cherche encore</translation>
    </message>
    <message>
      <source>Nothing in this file changes what the game accepts.</source>
      <translation>Ce fichier ne change rien à ce que le jeu accepte.</translation>
    </message>
    <message>
      <source>Nothing to import</source>
      <translation>Rien à importer</translation>
    </message>
    <message>
      <source>Nothing was exported</source>
      <translation>Rien n’a été exporté</translation>
    </message>
    <message>
      <source>Nothing was restored, because {cause}.</source>
      <translation>Rien n’a été restauré, car {cause}.</translation>
    </message>
    <message>
      <source>Nothing was restored: with those of this backup there would be {count} house words, and there is room for {most} at most. Remove some here, then try again.</source>
      <translation>Rien n’a été restauré : avec cette sauvegarde, le dictionnaire maison aurait {count} mots, pour {most} places. Retirez-en, puis réessayez.</translation>
    </message>
    <message>
      <source>Now enter your words, one at a time</source>
      <translation>Tapez vos mots, chacun son tour</translation>
    </message>
    <message>
      <source>Now its colour: R for red, B for blue, G for green or K for black.</source>
      <translation>Maintenant sa couleur : R pour rouge, B pour bleu, V pour vert ou N pour noir.</translation>
    </message>
    <message>
      <source>Now tap a category</source>
      <translation>Touchez une catégorie</translation>
    </message>
    <message>
      <source>Number die</source>
      <translation>Dé à chiffres</translation>
    </message>
    <message>
      <source>Number of pages</source>
      <translation>Nombre de pages</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Offensive words</source>
      <translation>Mots grossiers</translation>
    </message>
    <message>
      <source>Olive dice</source>
      <translation>Dés Olive</translation>
    </message>
    <message>
      <source>On a television, choose the sofa layout in Settings: all the text is larger.</source>
      <translation>Sur un téléviseur, choisissez l’affichage « canapé » dans les réglages : tous les textes sont plus grands.</translation>
    </message>
    <message>
      <source>On more than half of the 216 throws: {words}.</source>
      <translation>Sur plus de la moitié des 216 lancers : {words}.</translation>
    </message>
    <message>
      <source>On paper</source>
      <translation>Sur papier</translation>
    </message>
    <message>
      <source>On paper or alone: choose the word’s category</source>
      <translation>Sur papier ou seul : choisir la catégorie</translation>
    </message>
    <message>
      <source>On paper: while the sand runs, everybody writes a word on a slip or keeps it in mind. Then each reads theirs out and one person types it. Enter takes the category shown in gold. Any line can be changed until all are in.</source>
      <translation>Sur papier : pendant que le sable coule, chacun note un mot ou le garde en tête. Puis chacun dit le sien, et une seule personne tape. La touche Entrée choisit la catégorie dorée. On peut changer un mot tant que le dernier n’est pas tapé.</translation>
    </message>
    <message>
      <source>On phones</source>
      <translation>Sur téléphone</translation>
    </message>
    <message>
      <source>On phones: everybody taps a word and its category at the same time. After the sand the letters are fixed, and there are {seconds} seconds left to choose. Then the game chooses, or puts a 0.</source>
      <translation>Sur téléphone : chacun compose son mot et touche sa catégorie, tous en même temps. Après le sablier, les lettres ne changent plus et il reste {seconds} secondes pour choisir. Ensuite, le jeu choisit, ou met un 0.</translation>
    </message>
    <message>
      <source>On the game’s start screen, choose “Other games”, then “A challenge”, and paste this message.</source>
      <translation>Sur l’écran d’accueil du jeu, choisissez « Autres parties », puis « Un défi », et collez ce message.</translation>
    </message>
    <message>
      <source>On the number die, which digit is {colour}?</source>
      <translation>Sur le dé à chiffres, quel chiffre est {colour} ?</translation>
    </message>
    <message>
      <source>On the sheet: correct a cell</source>
      <translation>Sur la feuille : corriger une case</translation>
    </message>
    <message>
      <source>On the sheet: make it 0</source>
      <translation>Sur la feuille : marquer 0</translation>
    </message>
    <message>
      <source>On the sheet: open a cell</source>
      <translation>Sur la feuille : ouvrir une case</translation>
    </message>
    <message>
      <source>One colour</source>
      <translation>Même couleur</translation>
    </message>
    <message>
      <source>One file with the games, the players, the house dictionary, your dice and the settings. Keep it somewhere safe, or take it to another computer.</source>
      <translation>Un seul fichier avec les parties, les joueurs, le dictionnaire maison, vos dés et les réglages. Gardez-le en lieu sûr, ou emportez-le sur un autre ordinateur.</translation>
    </message>
    <message>
      <source>One keyboard</source>
      <comment>a topic of the rules</comment>
      <translation>Un seul clavier</translation>
    </message>
    <message>
      <source>One more everywhere: short words count double</source>
      <translation>Un de plus partout : les mots courts comptent double</translation>
    </message>
    <message>
      <source>One more on the four lower categories</source>
      <translation>Un de plus sur les quatre catégories du bas</translation>
    </message>
    <message>
      <source>One person types it, or clicks its letters on the dice. No word? Just press Enter.</source>
      <translation>Une personne le tape, ou clique sur ses lettres sur les dés. Pas de mot ? Appuyez sur Entrée.</translation>
    </message>
    <message>
      <source>One that is spelled like an everyday word is never offered, and no robot plays it. Claim one, and you are asked what or where it is; the table checks and decides. Once accepted for good, it is not asked about again. A setting lets all of them pass.</source>
      <translation>S’ils s’écrivent comme un mot courant, ils ne sont jamais proposés, et aucun robot ne les joue. Si vous en jouez un, on vous demande ce que c’est ou où c’est ; les joueurs vérifient et tranchent. Accepté pour toujours, il passe ensuite sans question. Un réglage les fait tous passer.</translation>
    </message>
    <message>
      <source>One word only: spaces are for cities and countries.</source>
      <translation>Un seul mot : les espaces sont réservées aux villes et aux pays.</translation>
    </message>
    <message>
      <source>Only real dice can be corrected.</source>
      <translation>Seuls de vrais dés peuvent être corrigés.</translation>
    </message>
    <message>
      <source>Only the calendar of the game of the day keeps it: a day has one try.</source>
      <translation>Seul le calendrier de la partie du jour la garde : chaque jour n’a qu’un essai.</translation>
    </message>
    <message>
      <source>Only the first try counts.</source>
      <translation>Seul le premier essai compte.</translation>
    </message>
    <message>
      <source>Only the name of a city may have spaces.</source>
      <translation>Seul un nom de ville peut contenir des espaces.</translation>
    </message>
    <message>
      <source>Oops, I stalled.</source>
      <translation>Oups, j’ai calé.</translation>
    </message>
    <message>
      <source>Or add more letters.</source>
      <translation>Ou ajoutez des lettres.</translation>
    </message>
    <message>
      <source>Or try another of this computer’s addresses:</source>
      <translation>Ou essayez une autre adresse de cet ordinateur :</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>Autre</translation>
    </message>
    <message>
      <source>Other games</source>
      <translation>Autres parties</translation>
    </message>
    <message>
      <source>Other points</source>
      <translation>Autres points</translation>
    </message>
    <message>
      <source>Other sheets</source>
      <comment>a topic of the rules</comment>
      <translation>Autres feuilles</translation>
    </message>
    <message>
      <source>Otherwise the game chooses for you. Phone not working? Click your name.</source>
      <translation>Sinon, le jeu choisit pour vous. Téléphone en panne ? Cliquez sur votre nom.</translation>
    </message>
    <message>
      <source>Our dice</source>
      <translation>Nos dés</translation>
    </message>
    <message>
      <source>Our own theme…</source>
      <translation>Notre propre thème…</translation>
    </message>
    <message>
      <source>Owl</source>
      <translation>Chouette</translation>
    </message>
    <message>
      <source>Own dice</source>
      <translation>Vos propres dés</translation>
    </message>
    <message>
      <source>PDF documents</source>
      <translation>Documents PDF</translation>
    </message>
    <message>
      <source>Page {number} of {count}</source>
      <translation>Page {number} sur {count}</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Papier</translation>
    </message>
    <message>
      <source>Par</source>
      <translation>Score idéal</translation>
    </message>
    <message>
      <source>Par is the best total that familiar words could reach on these throws.</source>
      <translation>Le score idéal est le meilleur total possible avec des mots courants sur ces lancers.</translation>
    </message>
    <message>
      <source>Part of this code seems to be missing. A code has {count} characters or more.</source>
      <translation>Il semble manquer un bout de ce code. Un code a au moins {count} caractères.</translation>
    </message>
    <message>
      <source>Partial game</source>
      <translation>Partie incomplète</translation>
    </message>
    <message>
      <source>Partial game for {names}</source>
      <translation>Partie incomplète pour {names}</translation>
    </message>
    <message>
      <source>Partial game: rounds were missed.</source>
      <translation>Partie incomplète : des tours ont été manqués.</translation>
    </message>
    <message>
      <source>Particulars</source>
      <translation>Particularités</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>Coller</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>En pause</translation>
    </message>
    <message>
      <source>Peach dice</source>
      <translation>Dés Pêche</translation>
    </message>
    <message>
      <source>Pear dice</source>
      <translation>Dés Poire</translation>
    </message>
    <message>
      <source>Pens down!</source>
      <translation>Posez les stylos !</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Parfait</translation>
    </message>
    <message numerus="yes">
      <source>Perfect play was worth about %n point(s) more</source>
      <translation>
        <numerusform>Le jeu parfait valait environ %n point de plus</numerusform>
        <numerusform>Le jeu parfait valait environ %n points de plus</numerusform>
      </translation>
    </message>
    <message>
      <source>Personal record</source>
      <translation>Record personnel</translation>
    </message>
    <message>
      <source>Personal record in “{category}”</source>
      <translation>Record personnel en « {category} »</translation>
    </message>
    <message>
      <source>Phones</source>
      <translation>Téléphones</translation>
    </message>
    <message>
      <source>Phones cannot connect at {address}: {reason}</source>
      <translation>Les téléphones ne peuvent pas se connecter à {address} : {reason}</translation>
    </message>
    <message>
      <source>Phones join in from the next throw.</source>
      <translation>Les téléphones serviront dès le prochain lancer.</translation>
    </message>
    <message>
      <source>Pick the faces</source>
      <translation>Choisir les faces</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Jouer</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>the settings of play</comment>
      <translation>Jeu</translation>
    </message>
    <message>
      <source>Play a round first: the coach will then have something to say.</source>
      <translation>Jouez d’abord un tour : l’entraîneur aura alors son mot à dire.</translation>
    </message>
    <message>
      <source>Play as {name}</source>
      <translation>Jouer sous le nom {name}</translation>
    </message>
    <message>
      <source>Play as {name}</source>
      <comment>the game of the day</comment>
      <translation>À {name} de jouer</translation>
    </message>
    <message>
      <source>Play at the keyboard</source>
      <translation>Jouer au clavier</translation>
    </message>
    <message>
      <source>Play here</source>
      <translation>Jouer ici</translation>
    </message>
    <message>
      <source>Play on paper</source>
      <translation>Jouer sur papier</translation>
    </message>
    <message>
      <source>Play one: every game is kept here by itself, with its sheet and its records.</source>
      <translation>Jouez-en une : chaque partie s’inscrit ici toute seule, avec sa feuille et ses records.</translation>
    </message>
    <message>
      <source>Play together</source>
      <translation>Jouer ensemble</translation>
    </message>
    <message>
      <source>Play with these</source>
      <translation>Jouer avec ces dés</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Mot joué</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Joueur</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>Joueur {number}</translation>
    </message>
    <message>
      <source>Player {number} has no name yet.</source>
      <translation>Le joueur {number} n’a pas encore de nom.</translation>
    </message>
    <message>
      <source>Player {number}’s name is longer than {longest} characters.</source>
      <translation>Le nom du joueur {number} dépasse {longest} caractères.</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Joueurs</translation>
    </message>
    <message>
      <source>Players can join or leave at any time. Whoever misses a round writes nothing and does not throw. Categories still open at the end score 0, and the game does not count as a defeat.</source>
      <translation>On peut arriver ou partir à tout moment. Un joueur absent ne marque rien et ne lance pas les dés. Ses catégories encore libres à la fin valent 0, mais la partie ne compte pas pour lui comme une défaite.</translation>
    </message>
    <message>
      <source>Players throw the dice in this order.</source>
      <translation>Les joueurs lancent les dés dans cet ordre.</translation>
    </message>
    <message>
      <source>Playing on screen</source>
      <translation>Jouer à l’écran</translation>
    </message>
    <message>
      <source>Playing: {names}</source>
      <translation>Joueurs : {names}</translation>
    </message>
    <message>
      <source>Plum dice</source>
      <translation>Dés Prune</translation>
    </message>
    <message>
      <source>Plurals and verb forms count, and accents do not matter. Abbreviations, words with a hyphen and names do not count, except where the category asks for one.</source>
      <translation>Les pluriels et les verbes conjugués comptent, et les accents sont sans importance. Les abréviations, les mots à trait d’union et les noms propres ne comptent pas, sauf si la catégorie en demande un.</translation>
    </message>
    <message>
      <source>Podium</source>
      <translation>Podium</translation>
    </message>
    <message>
      <source>Point the phone’s camera at the square, open the link, then tap your name. The phone must be on the home Wi-Fi. Whoever has none uses the keyboard.</source>
      <translation>Visez le carré avec l’appareil photo, ouvrez le lien, puis touchez votre prénom. Le téléphone doit être sur le Wi-Fi de la maison. Sans téléphone, on joue au clavier.</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Points</translation>
    </message>
    <message>
      <source>Points are a whole number from 0 to {most}.</source>
      <translation>Les points sont un nombre entier de 0 à {most}.</translation>
    </message>
    <message>
      <source>Points set by hand</source>
      <translation>Points fixés à la main</translation>
    </message>
    <message>
      <source>Points set by the table.</source>
      <translation>Points fixés à la main.</translation>
    </message>
    <message>
      <source>Poof! Only smoke.</source>
      <translation>Pouf ! De la fumée.</translation>
    </message>
    <message>
      <source>Press Space, or click the dice.</source>
      <translation>Appuyez sur Espace, ou cliquez sur les dés.</translation>
    </message>
    <message>
      <source>Pretty as a picture!</source>
      <translation>Joli comme une image !</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Aperçu</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Mois précédent</translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation>Page précédente</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>Imprimer</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Imprimer…</translation>
    </message>
    <message>
      <source>Probably meant: {words}.</source>
      <translation>Le mot voulu est peut-être : {words}.</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progression</translation>
    </message>
    <message>
      <source>Progress: from {first} in the first game to an average of {last} lately.</source>
      <translation>Progression : de {first} à la première partie à {last} de moyenne ces derniers temps.</translation>
    </message>
    <message>
      <source>Put your word in one of your categories. Each is used once. In “One colour”, all its letters have the same colour. With no word, you put 0 in one of them.</source>
      <translation>Placez votre mot dans l’une de vos catégories. Chacune ne sert qu’une fois. Dans « Même couleur », toutes ses lettres sont de la même couleur. Sans mot, vous mettez 0 dans l’une d’elles.</translation>
    </message>
    <message>
      <source>Put your word in one of your eight categories. Each is used once, in any order. With no word, write 0 in the category of your choice. The highest total wins.</source>
      <translation>Placez votre mot dans l’une de vos huit catégories. Chacune sert une fois, dans l’ordre que vous voulez. Sans mot, marquez 0 dans la catégorie de votre choix. Le plus gros total l’emporte.</translation>
    </message>
    <message>
      <source>QR code to join the game</source>
      <translation>Code QR pour rejoindre la partie</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Quitter</translation>
    </message>
    <message>
      <source>Quit anyway</source>
      <translation>Quitter quand même</translation>
    </message>
    <message>
      <source>Quit without saving?</source>
      <translation>Quitter sans enregistrer ?</translation>
    </message>
    <message>
      <source>Rabbit</source>
      <translation>Lapin</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Rang</translation>
    </message>
    <message>
      <source>Raspberry dice</source>
      <translation>Dés Framboise</translation>
    </message>
    <message>
      <source>Read them as shown</source>
      <translation>Les lire ainsi</translation>
    </message>
    <message>
      <source>Reading or writing failed: {cause}</source>
      <translation>Échec de lecture ou d’écriture : {cause}</translation>
    </message>
    <message>
      <source>Reading out</source>
      <comment>a topic of the rules</comment>
      <translation>La lecture des mots</translation>
    </message>
    <message>
      <source>Reading the file…</source>
      <translation>Lecture du fichier…</translation>
    </message>
    <message>
      <source>Real dice</source>
      <translation>Vrais dés</translation>
    </message>
    <message>
      <source>Real dice</source>
      <comment>a topic of the rules</comment>
      <translation>Les vrais dés</translation>
    </message>
    <message>
      <source>Record book</source>
      <translation>Livre des records</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Rétablir</translation>
    </message>
    <message>
      <source>Reduce motion: no tumbling dice or flying tiles</source>
      <translation>Réduire les animations : ni dés qui roulent, ni lettres qui volent</translation>
    </message>
    <message>
      <source>Refused by the referee.</source>
      <translation>Refusé par l’arbitre.</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <source>Remove this game?</source>
      <translation>Retirer cette partie ?</translation>
    </message>
    <message>
      <source>Remove this player</source>
      <translation>Retirer ce joueur</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>Retirée</translation>
    </message>
    <message>
      <source>Removed games</source>
      <translation>Parties retirées</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>Retirer…</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Renommer</translation>
    </message>
    <message>
      <source>Rename {name}</source>
      <translation>Renommer {name}</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>Renommer…</translation>
    </message>
    <message>
      <source>Reopen the game</source>
      <translation>Rouvrir la partie</translation>
    </message>
    <message>
      <source>Repeat the letters (screen reader)</source>
      <translation>Répéter les lettres (lecteur d’écran)</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Partie rejouée</translation>
    </message>
    <message>
      <source>Replay these throws</source>
      <translation>Rejouer ces lancers</translation>
    </message>
    <message>
      <source>Replayed throws</source>
      <translation>Lancers rejoués</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Restaurer</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
      <source>Restore defaults</source>
      <translation>Réglages d’origine</translation>
    </message>
    <message>
      <source>Restore…</source>
      <translation>Restaurer…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <source>Review the game</source>
      <translation>Revoir la partie</translation>
    </message>
    <message>
      <source>Robot</source>
      <translation>Robot</translation>
    </message>
    <message>
      <source>Robots cannot play with the score sheet only.</source>
      <translation>Les robots ne peuvent pas jouer avec la feuille seule.</translation>
    </message>
    <message>
      <source>Robot’s level</source>
      <translation>Niveau du robot</translation>
    </message>
    <message>
      <source>Rocket</source>
      <translation>Fusée</translation>
    </message>
    <message>
      <source>Round to correct</source>
      <translation>Tour à corriger</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Tour {number}</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Tour {round}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>Tour {round} sur {rounds}</translation>
    </message>
    <message>
      <source>Round {round}: the dice were corrected, so answer again.</source>
      <translation>Tour {round} : les dés ont été corrigés, répondez de nouveau.</translation>
    </message>
    <message>
      <source>Round {round}: the table put your answer back.</source>
      <translation>Tour {round} : les joueurs ont rétabli votre réponse.</translation>
    </message>
    <message>
      <source>Round {round}: the table took your last answer back.</source>
      <translation>Tour {round} : les joueurs ont annulé votre dernière réponse.</translation>
    </message>
    <message>
      <source>Round {round}: time ran out with no valid word, so the game put a 0 in “{category}”.</source>
      <translation>Tour {round} : pas de mot valable à la fin du temps, le jeu a mis un 0 dans « {category} ».</translation>
    </message>
    <message>
      <source>Round {round}: time ran out, so the game put {word} in “{category}” for you.</source>
      <translation>Tour {round} : faute de temps, le jeu a placé {word} en « {category} » pour vous.</translation>
    </message>
    <message>
      <source>Round {round}: {word}, {points}</source>
      <translation>Tour {round} : {word}, {points}</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Tours</translation>
    </message>
    <message>
      <source>Rule broken</source>
      <translation>Règle non respectée</translation>
    </message>
    <message>
      <source>Rule met</source>
      <translation>Règle respectée</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Règles</translation>
    </message>
    <message>
      <source>Rules and name</source>
      <translation>Règles et nom</translation>
    </message>
    <message>
      <source>Rules changed during the game</source>
      <translation>Règles changées en cours de partie</translation>
    </message>
    <message>
      <source>Ruling</source>
      <translation>Décision</translation>
    </message>
    <message>
      <source>Rulings</source>
      <translation>Mots du dictionnaire maison</translation>
    </message>
    <message>
      <source>Same as the computer</source>
      <translation>Comme l’ordinateur</translation>
    </message>
    <message>
      <source>Same throws as the game in play: the words stay hidden until it ends.</source>
      <translation>Mêmes lancers que la partie en cours : les mots restent cachés jusqu’à sa fin.</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>Enregistrer en PDF</translation>
    </message>
    <message>
      <source>Save as PDF…</source>
      <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
      <source>Save your changes?</source>
      <translation>Enregistrer vos modifications ?</translation>
    </message>
    <message>
      <source>Scan it, or open this address:</source>
      <translation>Scannez, ou ouvrez cette adresse :</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Feuille de marque</translation>
    </message>
    <message>
      <source>Scores on which sheet</source>
      <translation>Scores sur quelle feuille</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Le barème</translation>
    </message>
    <message>
      <source>Screen</source>
      <translation>L’écran</translation>
    </message>
    <message>
      <source>Screen and sound</source>
      <translation>Écran et son</translation>
    </message>
    <message>
      <source>See or correct the chosen cell</source>
      <translation>Voir ou corriger la case choisie</translation>
    </message>
    <message>
      <source>See the sheet</source>
      <translation>Voir la feuille</translation>
    </message>
    <message>
      <source>See {name}’s sheet</source>
      <translation>{name} : voir sa feuille</translation>
    </message>
    <message>
      <source>Semicolons</source>
      <translation>Points-virgules</translation>
    </message>
    <message>
      <source>Send a challenge</source>
      <translation>Envoyer un défi</translation>
    </message>
    <message>
      <source>Sending your word…</source>
      <translation>Envoi de votre mot…</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>Séparateur</translation>
    </message>
    <message>
      <source>Set by the challenge. Your own settings come back with the next game.</source>
      <translation>Fixé par le défi. Vos réglages reviendront à la prochaine partie.</translation>
    </message>
    <message>
      <source>Set of dice</source>
      <translation>Jeu de dés</translation>
    </message>
    <message>
      <source>Set the points</source>
      <translation>Fixer les points</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Réglages</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Partager</translation>
    </message>
    <message>
      <source>Shared win</source>
      <translation>Victoire partagée</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>Feuille</translation>
    </message>
    <message>
      <source>Sheet</source>
      <comment>of a workbook</comment>
      <translation>Feuille</translation>
    </message>
    <message>
      <source>Sheet only</source>
      <translation>Feuille seule</translation>
    </message>
    <message>
      <source>Short game</source>
      <translation>Partie courte</translation>
    </message>
    <message numerus="yes">
      <source>Short words earned the bonus of %n point(s).</source>
      <translation>
        <numerusform>Les mots courts ont rapporté la prime de %n point.</numerusform>
        <numerusform>Les mots courts ont rapporté la prime de %n points.</numerusform>
      </translation>
    </message>
    <message>
      <source>Short: 4 rounds</source>
      <translation>Courte : 4 tours</translation>
    </message>
    <message>
      <source>Shortcuts</source>
      <translation>Raccourcis</translation>
    </message>
    <message>
      <source>Show the words</source>
      <translation>Montrer les mots</translation>
    </message>
    <message>
      <source>Show what it is</source>
      <translation>Voir ce que c’est</translation>
    </message>
    <message>
      <source>Show where it is</source>
      <translation>Voir où elle se trouve</translation>
    </message>
    <message>
      <source>Shuffle</source>
      <translation>Mélanger</translation>
    </message>
    <message>
      <source>Small town</source>
      <translation>Commune</translation>
    </message>
    <message>
      <source>Sofa: large text</source>
      <translation>Canapé : texte en grand</translation>
    </message>
    <message>
      <source>Software</source>
      <translation>Logiciels</translation>
    </message>
    <message>
      <source>Solid work.</source>
      <translation>Du solide.</translation>
    </message>
    <message>
      <source>Some cells have several lines, as in “{text}”. Each is taken for a word.</source>
      <translation>Des cases ont plusieurs lignes, comme « {text} ». Chacune est prise pour un mot.</translation>
    </message>
    <message>
      <source>Some lines, such as “{text}”, are both words and titles. Which are they here?</source>
      <translation>Des lignes, comme « {text} », peuvent être des mots ou des titres. Que sont-elles ici ?</translation>
    </message>
    <message>
      <source>Some words have a note, as in “{text}”. Such notes are not read.</source>
      <translation>Des mots ont une note, comme « {text} ». Ces notes ne sont pas lues.</translation>
    </message>
    <message>
      <source>Some words have a sign, as in “{text}”. Plus and minus are not read.</source>
      <translation>Des mots ont un signe, comme « {text} ». Les plus et les moins ne sont pas lus.</translation>
    </message>
    <message>
      <source>Some words will appear here once the others have played the same throws.</source>
      <translation>Certains mots apparaîtront ici quand les autres auront joué les mêmes lancers.</translation>
    </message>
    <message>
      <source>Somebody else</source>
      <translation>Quelqu’un d’autre</translation>
    </message>
    <message>
      <source>Somebody has to click “Yes” on the big screen for this phone to play as {name}.</source>
      <translation>Quelqu’un doit cliquer sur « Oui » sur le grand écran pour que ce téléphone prenne la place « {name} ».</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>Un petit incident</translation>
    </message>
    <message>
      <source>Sort by colour</source>
      <translation>Trier par couleur</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Le son</translation>
    </message>
    <message>
      <source>Sound on or off</source>
      <translation>Activer ou couper le son</translation>
    </message>
    <message>
      <source>Space</source>
      <translation>Espace</translation>
    </message>
    <message>
      <source>Spaces</source>
      <translation>Espaces</translation>
    </message>
    <message>
      <source>Spelling</source>
      <comment>a topic of the rules</comment>
      <translation>L’orthographe</translation>
    </message>
    <message>
      <source>Spread in a row</source>
      <translation>Aligner les lettres</translation>
    </message>
    <message>
      <source>Standings</source>
      <translation>Classement</translation>
    </message>
    <message>
      <source>Standings of the evening</source>
      <translation>Classement de la soirée</translation>
    </message>
    <message>
      <source>Start another game?</source>
      <translation>Commencer une autre partie ?</translation>
    </message>
    <message>
      <source>Start screen</source>
      <translation>Accueil</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Arrêter</translation>
    </message>
    <message>
      <source>Stop the hourglass</source>
      <translation>Arrêter le sablier</translation>
    </message>
    <message>
      <source>Stopping</source>
      <comment>a topic of the rules</comment>
      <translation>S’arrêter</translation>
    </message>
    <message numerus="yes">
      <source>Streak: %n day(s)</source>
      <translation>
        <numerusform>Série : %n jour</numerusform>
        <numerusform>Série : %n jours</numerusform>
      </translation>
    </message>
    <message>
      <source>Strict referee</source>
      <translation>Arbitre sévère</translation>
    </message>
    <message>
      <source>Strict referee: no warning of a wrong word, and no second try</source>
      <translation>Arbitre sévère : aucun avertissement, et pas de second essai</translation>
    </message>
    <message>
      <source>Strike</source>
      <translation>Refuser</translation>
    </message>
    <message>
      <source>Strike as a city</source>
      <translation>Refuser comme ville</translation>
    </message>
    <message>
      <source>Strike as a word</source>
      <translation>Refuser comme mot</translation>
    </message>
    <message>
      <source>Strike as an animal</source>
      <translation>Refuser comme animal</translation>
    </message>
    <message>
      <source>Strike for good</source>
      <translation>Refuser pour toujours</translation>
    </message>
    <message>
      <source>Strike it</source>
      <translation>Refuser le mot</translation>
    </message>
    <message>
      <source>Strike this time</source>
      <translation>Refuser cette fois</translation>
    </message>
    <message>
      <source>Strong</source>
      <translation>Fort</translation>
    </message>
    <message>
      <source>Struck</source>
      <translation>Refusé</translation>
    </message>
    <message>
      <source>Struck by the table.</source>
      <translation>Refusé après vérification.</translation>
    </message>
    <message>
      <source>Subtotal</source>
      <translation>Sous-total</translation>
    </message>
    <message>
      <source>Subtotal that earns the bonus</source>
      <translation>Sous-total à atteindre pour la prime</translation>
    </message>
    <message>
      <source>Sums and totals are worked out by the sheet.</source>
      <translation>La feuille calcule elle-même les sommes et les totaux.</translation>
    </message>
    <message>
      <source>Sun</source>
      <translation>Soleil</translation>
    </message>
    <message>
      <source>Tabs</source>
      <translation>Tabulations</translation>
    </message>
    <message>
      <source>Take 0</source>
      <translation>Marquer 0</translation>
    </message>
    <message>
      <source>Take back the last correction</source>
      <translation>Annuler la dernière correction</translation>
    </message>
    <message>
      <source>Taken as a title.</source>
      <translation>Ligne lue comme un titre.</translation>
    </message>
    <message>
      <source>Talk it over, and answer on the big screen.</source>
      <translation>Discutez-en, et répondez sur le grand écran.</translation>
    </message>
    <message>
      <source>Tap it on your phone.</source>
      <translation>Composez-le sur votre téléphone.</translation>
    </message>
    <message>
      <source>Tap it on your phone. No phone? Click your name, then type it.</source>
      <translation>Composez-le sur votre téléphone. Sans téléphone, cliquez sur votre nom, puis tapez-le.</translation>
    </message>
    <message>
      <source>Tap its letters, then its category.</source>
      <translation>Touchez ses lettres, puis sa catégorie.</translation>
    </message>
    <message>
      <source>Tap the category that you give up.</source>
      <translation>Touchez la catégorie que vous sacrifiez.</translation>
    </message>
    <message>
      <source>Tap your name, or add it.</source>
      <translation>Touchez votre prénom, ou ajoutez-le.</translation>
    </message>
    <message>
      <source>Ten seconds left</source>
      <translation>Plus que dix secondes</translation>
    </message>
    <message>
      <source>Thank you for coming!</source>
      <translation>Merci d’avoir été là !</translation>
    </message>
    <message>
      <source>Thank you for playing, {names}!</source>
      <translation>Merci d’avoir joué, {names} !</translation>
    </message>
    <message>
      <source>Thank you for playing, {name}!</source>
      <translation>Merci d’avoir joué, {name} !</translation>
    </message>
    <message>
      <source>That category is already used.</source>
      <translation>Cette catégorie a déjà servi.</translation>
    </message>
    <message>
      <source>That is not the code. Look at the big screen and try again.</source>
      <translation>Ce n’est pas le bon code. Regardez le grand écran et réessayez.</translation>
    </message>
    <message>
      <source>That player is now {name}, who already has a seat in this game.</source>
      <translation>Ce joueur est désormais {name}, qui a déjà une place dans cette partie.</translation>
    </message>
    <message>
      <source>That’s the throw</source>
      <translation>Valider le lancer</translation>
    </message>
    <message>
      <source>The accents of “{text}” look wrong. Try another encoding.</source>
      <translation>Les accents de « {text} » semblent faux. Essayez un autre encodage.</translation>
    </message>
    <message>
      <source>The automatic copy of {date} has taken its place.</source>
      <translation>La copie automatique du {date} l’a remplacé.</translation>
    </message>
    <message>
      <source>The backup “{name}” could not be made: {cause}.</source>
      <translation>Impossible de créer la sauvegarde « {name} » : {cause}.</translation>
    </message>
    <message>
      <source>The backup “{name}” is incomplete or damaged. Try another copy of it.</source>
      <translation>La sauvegarde « {name} » est incomplète ou abîmée. Essayez-en une autre copie.</translation>
    </message>
    <message>
      <source>The best words that were there</source>
      <translation>Les meilleurs mots de ce lancer</translation>
    </message>
    <message>
      <source>The body</source>
      <translation>Le corps</translation>
    </message>
    <message>
      <source>The bonus</source>
      <comment>a topic of the rules</comment>
      <translation>La prime</translation>
    </message>
    <message>
      <source>The challenge’s code</source>
      <translation>Le code du défi</translation>
    </message>
    <message>
      <source>The chart begins with the first game played in full.</source>
      <translation>Le graphique commence à la première partie jouée en entier.</translation>
    </message>
    <message>
      <source>The coach is going over the game…</source>
      <translation>L’entraîneur étudie la partie…</translation>
    </message>
    <message>
      <source>The coach sees no everyday word for your open categories.</source>
      <translation>L’entraîneur ne voit aucun mot courant pour vos catégories libres.</translation>
    </message>
    <message>
      <source>The coach’s review</source>
      <translation>Le bilan de l’entraîneur</translation>
    </message>
    <message>
      <source>The code has six digits. Look at the big screen and try again.</source>
      <translation>Le code a six chiffres. Regardez le grand écran et réessayez.</translation>
    </message>
    <message>
      <source>The code is right. {rules}</source>
      <translation>Le code est bon. {rules}</translation>
    </message>
    <message>
      <source>The colours</source>
      <comment>a topic of the rules</comment>
      <translation>Les couleurs</translation>
    </message>
    <message>
      <source>The colours are red, blue, green and black, each with its shape. A face may show one colour twice.</source>
      <translation>Les couleurs sont le rouge, le bleu, le vert et le noir, chacune avec sa forme. Une même couleur peut se trouver deux fois sur une face.</translation>
    </message>
    <message>
      <source>The column “{title}” is ignored.</source>
      <translation>La colonne « {title} » est ignorée.</translation>
    </message>
    <message>
      <source>The computer could not save your word. Look at the big screen.</source>
      <translation>L’ordinateur n’a pas pu enregistrer votre mot. Regardez le grand écran.</translation>
    </message>
    <message>
      <source>The dice are corrected</source>
      <translation>Les dés sont corrigés</translation>
    </message>
    <message>
      <source>The dice are rolling.</source>
      <translation>Les dés roulent.</translation>
    </message>
    <message>
      <source>The dice are rolling…</source>
      <translation>Les dés roulent…</translation>
    </message>
    <message>
      <source>The dictionary opens again once everybody has entered a word.</source>
      <translation>Le dictionnaire rouvrira quand tout le monde aura donné son mot.</translation>
    </message>
    <message>
      <source>The disk still refuses to save your latest changes, so quitting would lose them. Make room on it, or open the record book and make a backup somewhere else.</source>
      <translation>Le disque refuse toujours d’enregistrer vos dernières modifications : en quittant, vous les perdriez. Faites-y de la place, ou ouvrez le livre des records pour faire une sauvegarde ailleurs.</translation>
    </message>
    <message numerus="yes">
      <source>The evening, after %n game(s)</source>
      <translation>
        <numerusform>La soirée, après %n partie</numerusform>
        <numerusform>La soirée, après %n parties</numerusform>
      </translation>
    </message>
    <message>
      <source>The evening’s games</source>
      <translation>Les parties de la soirée</translation>
    </message>
    <message>
      <source>The family’s ranking</source>
      <translation>Le classement de la famille</translation>
    </message>
    <message>
      <source>The file</source>
      <translation>Le fichier</translation>
    </message>
    <message>
      <source>The file of your games cannot be read, because {cause}. You can play on: the game will add to it as soon as it can, for as long as it stays open.</source>
      <translation>Le fichier de vos parties est illisible, car {cause}. Vous pouvez continuer à jouer : tant qu’il reste ouvert, le jeu le complétera dès que possible.</translation>
    </message>
    <message>
      <source>The file of your games was damaged. {remedy} The damaged file is kept here:</source>
      <translation>Le fichier de vos parties était abîmé. {remedy} Le fichier abîmé est gardé ici :</translation>
    </message>
    <message>
      <source>The file of your games was missing. {remedy}</source>
      <translation>Le fichier de vos parties avait disparu. {remedy}</translation>
    </message>
    <message>
      <source>The file “{name}” is saved.</source>
      <translation>Le fichier « {name} » est enregistré.</translation>
    </message>
    <message>
      <source>The firewall</source>
      <translation>Le pare-feu</translation>
    </message>
    <message>
      <source>The game</source>
      <translation>La partie</translation>
    </message>
    <message>
      <source>The game cannot save, because {cause}. You can play on: it will keep trying for as long as it stays open.</source>
      <translation>Le jeu ne peut pas enregistrer, car {cause}. Vous pouvez continuer : il réessaiera tant qu’il restera ouvert.</translation>
    </message>
    <message>
      <source>The game cannot tell which of this computer’s addresses is on the home network. Choose one under “A phone cannot get in?”.</source>
      <translation>Le jeu ne sait pas quelle adresse de cet ordinateur est celle de la maison. Choisissez-en une sous « Un téléphone n’y arrive pas ? ».</translation>
    </message>
    <message>
      <source>The game carries on from the big screen.</source>
      <translation>La partie se reprend sur le grand écran.</translation>
    </message>
    <message>
      <source>The game does not know where it is.</source>
      <translation>Le jeu ne sait pas où elle se trouve.</translation>
    </message>
    <message>
      <source>The game has no definition of it.</source>
      <translation>Le jeu n’en a pas la définition.</translation>
    </message>
    <message>
      <source>The game in play is saved: you can continue it from the record book.</source>
      <translation>La partie en cours est enregistrée : vous pourrez la reprendre depuis le livre des records.</translation>
    </message>
    <message>
      <source>The game is already open, but does not answer. Close it first.</source>
      <translation>Le jeu est déjà ouvert, mais ne répond pas. Fermez-le d’abord.</translation>
    </message>
    <message>
      <source>The game is already open.</source>
      <translation>Le jeu est déjà ouvert.</translation>
    </message>
    <message>
      <source>The game is not using phones just now. This page will wait for it.</source>
      <translation>Le jeu n’utilise pas les téléphones pour le moment. Cette page l’attend.</translation>
    </message>
    <message>
      <source>The game is open in another tab.</source>
      <translation>Le jeu est ouvert dans un autre onglet.</translation>
    </message>
    <message>
      <source>The game is paused: carry on first.</source>
      <translation>La partie est en pause : reprenez-la d’abord.</translation>
    </message>
    <message>
      <source>The game met an error that it did not expect. Your moves are saved as you play.</source>
      <translation>Le jeu a rencontré une erreur imprévue. Votre partie est enregistrée au fur et à mesure.</translation>
    </message>
    <message>
      <source>The game of the day is the same for all, so that cannot be changed.</source>
      <translation>La partie du jour est la même pour tous : cela ne peut pas être changé.</translation>
    </message>
    <message>
      <source>The game of the day: its words stay hidden until everybody has played it.</source>
      <translation>Partie du jour : ses mots restent cachés tant que tout le monde ne l’a pas jouée.</translation>
    </message>
    <message>
      <source>The game starts on the big screen.</source>
      <translation>La partie se lance sur le grand écran.</translation>
    </message>
    <message>
      <source>The game was installed without its definitions. Everything else works. To get them, install it again with an internet connection.</source>
      <translation>Le jeu a été installé sans ses définitions. Tout le reste fonctionne. Pour les obtenir, réinstallez-le avec une connexion à Internet.</translation>
    </message>
    <message>
      <source>The games of one person are counted together. This cannot be undone.</source>
      <translation>Les parties d’une même personne sont comptées ensemble. Ce choix est définitif.</translation>
    </message>
    <message>
      <source>The hourglass and the sheet alone. You check the words and count the points yourselves. No robots.</source>
      <translation>Le sablier et la feuille, rien de plus. Vous vérifiez les mots et comptez les points vous-mêmes. Sans robots.</translation>
    </message>
    <message>
      <source>The import cannot see which words are crossed out. Read them all the same?</source>
      <translation>Le jeu ne voit pas quels mots sont barrés dans ce fichier. Les lire quand même ?</translation>
    </message>
    <message>
      <source>The last change is undone.</source>
      <translation>La dernière modification est annulée.</translation>
    </message>
    <message>
      <source>The letters are hidden.</source>
      <translation>Les lettres sont cachées.</translation>
    </message>
    <message>
      <source>The letters of this word are not all of one colour.</source>
      <translation>Les lettres de ce mot ne sont pas toutes de la même couleur.</translation>
    </message>
    <message>
      <source>The letters of “{word}” are not all of one colour.</source>
      <translation>Les lettres de « {word} » ne sont pas toutes de la même couleur.</translation>
    </message>
    <message>
      <source>The letters stay hidden until you carry on.</source>
      <translation>Les lettres restent cachées jusqu’à la reprise.</translation>
    </message>
    <message>
      <source>The line at the top always says who does what.</source>
      <translation>La ligne du haut dit toujours qui fait quoi.</translation>
    </message>
    <message>
      <source>The names on the start screen are for a new game. To change who plays in this one, close this message and use the list.</source>
      <translation>Les noms de l’accueil servent pour une nouvelle partie. Pour changer les joueurs de celle-ci, fermez ce message et utilisez la liste.</translation>
    </message>
    <message>
      <source>The number die has the same digit twice. If that is right, carry on.</source>
      <translation>Le dé à chiffres a deux fois le même chiffre. Si c’est bien le cas, continuez.</translation>
    </message>
    <message>
      <source>The number die is thrown last, once the words are final. Choose it in Settings.</source>
      <translation>Le dé à chiffres est lancé en dernier, une fois les mots donnés. La variante se choisit dans les réglages.</translation>
    </message>
    <message>
      <source>The number die says what a letter of each colour is worth. Add up your letters; the four lower categories then multiply the sum.</source>
      <translation>Le dé à chiffres dit ce que vaut une lettre de chaque couleur. Additionnez vos lettres ; les quatre catégories du bas multiplient ensuite la somme.</translation>
    </message>
    <message>
      <source>The number die takes a digit, from 0 to 9.</source>
      <translation>Sur le dé à chiffres, il faut un chiffre de 0 à 9.</translation>
    </message>
    <message>
      <source>The others’ words stay hidden until you have played.</source>
      <translation>Les mots des autres restent cachés tant que vous n’avez pas joué.</translation>
    </message>
    <message>
      <source>The phone must be on the same Wi-Fi as this computer: not on mobile data, and not on a guest network. Turn off any VPN, on both.</source>
      <translation>Le téléphone doit être sur le même Wi-Fi que cet ordinateur : ni en données mobiles, ni sur un réseau « invités ». Coupez tout VPN, sur les deux.</translation>
    </message>
    <message>
      <source>The phone’s questions</source>
      <translation>Les questions du téléphone</translation>
    </message>
    <message>
      <source>The players</source>
      <comment>a topic of the rules</comment>
      <translation>Les joueurs</translation>
    </message>
    <message>
      <source>The players last at the table</source>
      <translation>Les joueurs de la dernière fois</translation>
    </message>
    <message>
      <source>The players of that game</source>
      <translation>Les joueurs de cette partie</translation>
    </message>
    <message>
      <source>The players side by side. After several games, the standings too.</source>
      <translation>Les joueurs côte à côte. Après plusieurs parties, le classement aussi.</translation>
    </message>
    <message>
      <source>The printer did not take the pages. Check that it is on, or save a PDF.</source>
      <translation>L’imprimante n’a pas accepté les pages. Vérifiez qu’elle est allumée, ou enregistrez un PDF.</translation>
    </message>
    <message>
      <source>The race, round by round</source>
      <translation>La course, tour par tour</translation>
    </message>
    <message>
      <source>The referee and the robots follow these rulings. Past games never change.</source>
      <translation>L’arbitre et les robots suivent ce dictionnaire. Les parties passées ne changent pas.</translation>
    </message>
    <message>
      <source>The referee is strict: there is no second try.</source>
      <translation>L’arbitre est sévère : pas de second essai.</translation>
    </message>
    <message>
      <source>The robots are thinking…</source>
      <translation>Les robots réfléchissent…</translation>
    </message>
    <message>
      <source>The rounds of game {number} of {evening} are damaged, and are left out.</source>
      <translation>Les tours de la partie {number} de {evening} sont abîmés et sont laissés de côté.</translation>
    </message>
    <message>
      <source>The round’s words</source>
      <translation>Les mots du tour</translation>
    </message>
    <message>
      <source>The same Wi-Fi</source>
      <translation>Le même Wi-Fi</translation>
    </message>
    <message numerus="yes">
      <source>The same goes for %n other file(s).</source>
      <translation>
        <numerusform>Il en va de même pour %n autre fichier.</numerusform>
        <numerusform>Il en va de même pour %n autres fichiers.</numerusform>
      </translation>
    </message>
    <message>
      <source>The same person</source>
      <translation>La même personne</translation>
    </message>
    <message>
      <source>The same throws and sheet for everybody, and one try.</source>
      <translation>Les mêmes lancers et la même feuille pour tout le monde, et un seul essai.</translation>
    </message>
    <message>
      <source>The same word</source>
      <comment>a topic of the rules</comment>
      <translation>Le même mot</translation>
    </message>
    <message>
      <source>The sand has run out!</source>
      <translation>Le sablier est vide !</translation>
    </message>
    <message>
      <source>The sand has run out, but you have extra time.</source>
      <translation>Le sablier est vide, mais il vous reste du temps.</translation>
    </message>
    <message>
      <source>The sand has run out, so a word that is in cannot be changed.</source>
      <translation>Le sablier est vide : un mot donné ne peut plus changer.</translation>
    </message>
    <message>
      <source>The sand has run out. Click your name or press your number to see the letters.</source>
      <translation>Le sablier est vide. Cliquez sur votre nom, ou tapez votre numéro, pour revoir les lettres.</translation>
    </message>
    <message>
      <source>The sand has run out. You have a little extra time, which stops while you type.</source>
      <translation>Le sablier est vide. Il vous reste un petit délai, qui s’arrête quand vous tapez.</translation>
    </message>
    <message>
      <source>The settings were restored.</source>
      <translation>Les réglages ont été restaurés.</translation>
    </message>
    <message>
      <source>The sheet that makes par</source>
      <translation>La feuille du score idéal</translation>
    </message>
    <message>
      <source>The sheet “{name}” is ignored.</source>
      <translation>L’onglet « {name} » est ignoré.</translation>
    </message>
    <message>
      <source>The sum</source>
      <comment>a topic of the rules</comment>
      <translation>Le calcul</translation>
    </message>
    <message>
      <source>The table accepts it</source>
      <translation>L’accepter quand même</translation>
    </message>
    <message>
      <source>The table chose these points, so the coach has nothing to add.</source>
      <translation>Ces points ont été fixés à la main : l’entraîneur n’a rien à ajouter.</translation>
    </message>
    <message>
      <source>The table decides whether it fits the theme.</source>
      <translation>Aux joueurs de dire s’il convient au thème.</translation>
    </message>
    <message>
      <source>The table has disconnected this phone. Scan the code to come back.</source>
      <translation>Les joueurs ont déconnecté ce téléphone. Scannez le code pour revenir.</translation>
    </message>
    <message>
      <source>The table has moved {name} to the keyboard.</source>
      <translation>{name} joue maintenant au clavier : les joueurs l’ont décidé.</translation>
    </message>
    <message>
      <source>The table has the last word. Talk it over, then click an answer.</source>
      <translation>C’est vous qui décidez. Mettez-vous d’accord, puis cliquez sur une réponse.</translation>
    </message>
    <message>
      <source>The table has the last word: it can accept a word that the lists lack, or strike one. It cannot accept one that is not on the dice, or has the wrong length or colours.</source>
      <translation>Les joueurs décident ensemble : ils peuvent accepter un mot que le jeu ne connaît pas, ou en refuser un. Mais le mot doit être sur les dés, avec la bonne longueur et les bonnes couleurs.</translation>
    </message>
    <message>
      <source>The table is full: {most} players at most.</source>
      <translation>La table est pleine : {most} joueurs au plus.</translation>
    </message>
    <message>
      <source>The table only decides whether a word exists.</source>
      <translation>On peut seulement décider si un mot existe.</translation>
    </message>
    <message>
      <source>The table rules on each word. Robots score 0.</source>
      <translation>La table juge chaque mot. Les robots font 0.</translation>
    </message>
    <message>
      <source>The table said no.</source>
      <translation>Les joueurs ont dit non.</translation>
    </message>
    <message>
      <source>The table seats {most} players at most.</source>
      <translation>On joue à {most} au plus.</translation>
    </message>
    <message>
      <source>The table will decide whether it counts.</source>
      <translation>Il faudra décider s’il compte.</translation>
    </message>
    <message>
      <source>The throw</source>
      <comment>a topic of the rules</comment>
      <translation>Le lancer</translation>
    </message>
    <message>
      <source>The throw is not complete.</source>
      <translation>Le lancer n’est pas complet.</translation>
    </message>
    <message>
      <source>The twelve letters</source>
      <translation>Les douze lettres</translation>
    </message>
    <message>
      <source>The usual multipliers</source>
      <translation>Les multiplicateurs habituels</translation>
    </message>
    <message>
      <source>The variant</source>
      <comment>a topic of the rules</comment>
      <translation>La variante</translation>
    </message>
    <message>
      <source>The version of a dice file is a whole number, as in “version = 1”.</source>
      <translation>La version d’un fichier de dés est un nombre entier, comme dans « version = 1 ».</translation>
    </message>
    <message>
      <source>The way to answer, the clocks, the variant and hints are chosen in Settings, and can change from one round to the next. The bonus and the multipliers are fixed by the first throw.</source>
      <translation>La façon de répondre, les délais, la variante et les indices se choisissent dans les réglages, et peuvent changer d’un tour à l’autre. La prime et les multiplicateurs ne changent plus après le premier lancer.</translation>
    </message>
    <message>
      <source>The win is shared</source>
      <translation>Victoire partagée</translation>
    </message>
    <message>
      <source>The window cannot open: {cause}</source>
      <translation>La fenêtre ne peut pas s’ouvrir : {cause}</translation>
    </message>
    <message>
      <source>The word list {path} is missing or damaged. Install the game again.</source>
      <translation>La liste de mots {path} est absente ou abîmée. Réinstallez le jeu.</translation>
    </message>
    <message>
      <source>The word needs the letter {letter} {needed}, and the dice show it only {shown}.</source>
      <translation>Il faut {needed} la lettre {letter}, et les dés la montrent seulement {shown}.</translation>
    </message>
    <message>
      <source>The words are final. Throw the number die, and enter what it shows.</source>
      <translation>Les mots ne changent plus. Lancez le dé à chiffres et recopiez ce qu’il montre.</translation>
    </message>
    <message>
      <source>The words are final. What will the colours be worth?</source>
      <translation>Les mots ne changent plus. Que vaudront les couleurs ?</translation>
    </message>
    <message>
      <source>The words come next.</source>
      <translation>Les mots viendront ensuite.</translation>
    </message>
    <message>
      <source>The words of that round will be judged again.</source>
      <translation>Les mots de ce tour seront vérifiés à nouveau.</translation>
    </message>
    <message>
      <source>The {expected} tiles are missing.</source>
      <translation>Il manque les {expected} jetons.</translation>
    </message>
    <message>
      <source>Their best round</source>
      <translation>Son meilleur tour</translation>
    </message>
    <message>
      <source>Their best word</source>
      <translation>Son meilleur mot</translation>
    </message>
    <message>
      <source>Their name and their records leave the book. On the sheets that they shared, their scores stay, unnamed, so that no winner changes. You can bring them back later.</source>
      <translation>Son nom et ses records quittent le livre. Sur les feuilles des parties à plusieurs, ses points restent, sans nom, pour qu’aucun gagnant ne change. Vous pourrez rétablir ce joueur plus tard.</translation>
    </message>
    <message>
      <source>Themes</source>
      <translation>Thèmes</translation>
    </message>
    <message>
      <source>Then type each player’s points on the sheet, multiplier included.</source>
      <translation>Tapez ensuite les points de chacun sur la feuille, multiplicateur compris.</translation>
    </message>
    <message>
      <source>There are too many games to fit in one backup.</source>
      <translation>Il y a trop de parties pour une seule sauvegarde.</translation>
    </message>
    <message>
      <source>There is already a player called {name}.</source>
      <translation>Un joueur s’appelle déjà {name}.</translation>
    </message>
    <message>
      <source>There is no code here. Type it, or paste the whole message.</source>
      <translation>Il n’y a pas de code ici. Tapez-le, ou collez le message entier.</translation>
    </message>
    <message>
      <source>There is no display to open the window on. Start the game from a desktop.</source>
      <translation>Aucun écran où ouvrir la fenêtre. Lancez le jeu depuis un bureau graphique.</translation>
    </message>
    <message>
      <source>There is no more help with spelling in this round.</source>
      <translation>Il n’y a plus d’aide à l’orthographe pour ce tour.</translation>
    </message>
    <message>
      <source>There is no room: the house dictionary holds {most} rulings at most.</source>
      <translation>Il n’y a plus de place : le dictionnaire maison contient au plus {most} mots.</translation>
    </message>
    <message>
      <source>There is no {letters} on the dice.</source>
      <translation>Il n’y a pas de {letters} sur les dés.</translation>
    </message>
    <message>
      <source>There is nothing in the column of words.</source>
      <translation>Il n’y a rien dans la colonne des mots.</translation>
    </message>
    <message>
      <source>There is room for {most} sets. Export this one, then delete another.</source>
      <translation>Il n’y a de place que pour {most} jeux de dés. Exportez celui-ci, puis supprimez-en un autre.</translation>
    </message>
    <message>
      <source>There should be 3 letter dice, not {count}.</source>
      <translation>Il faut 3 dés à lettres, et non {count}.</translation>
    </message>
    <message>
      <source>There was also “{word}”, for {best}.</source>
      <translation>Il y avait aussi « {word} », pour {best}.</translation>
    </message>
    <message>
      <source>There was no sound copy. If you have a backup, restore it in the record book.</source>
      <translation>Il n’en restait aucune copie en bon état. Si vous avez une sauvegarde, restaurez-la depuis le livre des records.</translation>
    </message>
    <message>
      <source>These choices are right</source>
      <translation>Ces choix sont bons</translation>
    </message>
    <message>
      <source>These dice are exported to “{name}”.</source>
      <translation>Ces dés ont été exportés dans « {name} ».</translation>
    </message>
    <message>
      <source>These dice are fair.</source>
      <translation>Ces dés sont équilibrés.</translation>
    </message>
    <message>
      <source>These dice are for the language “{text}”. The game knows only: {codes}.</source>
      <translation>Ces dés sont pour la langue « {text} ». Le jeu ne connaît que : {codes}.</translation>
    </message>
    <message>
      <source>These dice cannot be imported</source>
      <translation>Impossible d’importer ces dés</translation>
    </message>
    <message>
      <source>These dice were saved by a newer version of the game.</source>
      <translation>Ces dés ont été enregistrés par une version plus récente du jeu.</translation>
    </message>
    <message>
      <source>These letters are tricky: even the coach sees no easy word!</source>
      <translation>Ces lettres sont difficiles : même l’entraîneur n’y voit pas de mot facile !</translation>
    </message>
    <message>
      <source>These letters fit no open category. Tap one to see why.</source>
      <translation>Ces lettres ne vont nulle part. Touchez une catégorie pour savoir pourquoi.</translation>
    </message>
    <message>
      <source>These letters were tricky. Every game teaches a new word or two!</source>
      <translation>Les lettres étaient difficiles. Chaque partie apprend un mot ou deux !</translation>
    </message>
    <message>
      <source>They all hold words</source>
      <translation>Toutes contiennent des mots</translation>
    </message>
    <message>
      <source>Thick fog here.</source>
      <translation>Brouillard complet.</translation>
    </message>
    <message>
      <source>This backup holds nothing new.</source>
      <translation>Cette sauvegarde ne contient rien de nouveau.</translation>
    </message>
    <message>
      <source>This choice would have added about {points} to the final total.</source>
      <translation>Ce choix aurait ajouté environ {points} au total final.</translation>
    </message>
    <message>
      <source>This code comes from a newer version. Update the game to play it.</source>
      <translation>Ce code vient d’une version plus récente. Mettez le jeu à jour pour y jouer.</translation>
    </message>
    <message>
      <source>This code is not quite right. Check it one character at a time.</source>
      <translation>Ce code n’est pas tout à fait juste. Relisez-le caractère par caractère.</translation>
    </message>
    <message>
      <source>This computer does not seem to be on a home network. Connect it to the Wi-Fi.</source>
      <translation>Cet ordinateur ne semble pas relié au réseau de la maison. Connectez-le au Wi-Fi.</translation>
    </message>
    <message>
      <source>This computer’s address</source>
      <translation>Adresse de cet ordinateur</translation>
    </message>
    <message>
      <source>This could not be saved: the change may be lost when you quit.</source>
      <translation>L’enregistrement a échoué : ce changement risque d’être perdu en quittant le jeu.</translation>
    </message>
    <message>
      <source>This covers the word itself, not its plural or other forms. Accents do not matter.</source>
      <translation>Seul ce mot est concerné, pas son pluriel ni ses autres formes. Les accents ne comptent pas.</translation>
    </message>
    <message>
      <source>This edition’s choice</source>
      <translation>Choix de cette édition</translation>
    </message>
    <message>
      <source>This file cannot be read, and is left out: {path}</source>
      <translation>Ce fichier est illisible et n’est pas pris en compte : {path}</translation>
    </message>
    <message>
      <source>This file cannot be read, so its automatic copy of {date} is used: {path}</source>
      <translation>Ce fichier est illisible ; sa copie automatique du {date} est utilisée : {path}</translation>
    </message>
    <message>
      <source>This file cannot be read, so the answer may be out of date: {path}</source>
      <translation>Ce fichier est illisible ; la réponse n’est peut-être pas à jour : {path}</translation>
    </message>
    <message>
      <source>This file is empty.</source>
      <translation>Ce fichier est vide.</translation>
    </message>
    <message>
      <source>This file is too large: the limit is {size} kB.</source>
      <translation>Ce fichier est trop gros : la limite est de {size} ko.</translation>
    </message>
    <message>
      <source>This game</source>
      <translation>Cette partie</translation>
    </message>
    <message>
      <source>This game cannot be opened</source>
      <translation>Impossible d’ouvrir cette partie</translation>
    </message>
    <message>
      <source>This game has also been played on in another window or at another computer. Both are kept, and the record book shows them.</source>
      <translation>Cette partie a aussi été poursuivie dans une autre fenêtre ou sur un autre ordinateur. Les deux versions sont gardées dans le livre des records.</translation>
    </message>
    <message>
      <source>This game has its own players</source>
      <translation>Cette partie a ses propres joueurs</translation>
    </message>
    <message>
      <source>This game now counts for {name}.</source>
      <translation>Cette partie compte maintenant pour {name}.</translation>
    </message>
    <message>
      <source>This game was played with real dice, which the coach could not see.</source>
      <translation>Cette partie s’est jouée avec de vrais dés, que l’entraîneur n’a pas pu voir.</translation>
    </message>
    <message>
      <source>This game’s sheet is full. There will be room in the next.</source>
      <translation>La feuille de cette partie est pleine. Il y aura de la place à la suivante.</translation>
    </message>
    <message>
      <source>This game’s themes: {themes}.</source>
      <translation>Les thèmes de cette partie : {themes}.</translation>
    </message>
    <message>
      <source>This helping hand applies to the words still to come.</source>
      <translation>Ce coup de pouce vaut pour les mots à venir.</translation>
    </message>
    <message>
      <source>This is a formatted document. Save it as plain text, then choose that file.</source>
      <translation>C’est un document mis en forme. Enregistrez-le en texte brut, puis choisissez ce nouveau fichier.</translation>
    </message>
    <message>
      <source>This is a zip archive, not a text file.</source>
      <translation>C’est une archive zip, pas un fichier texte.</translation>
    </message>
    <message>
      <source>This is an old Excel or Word file (.xls, .doc), or one with a password. Save it as CSV or as plain text.</source>
      <translation>C’est un ancien fichier Excel ou Word (.xls, .doc), ou un fichier protégé par un mot de passe. Enregistrez-le en CSV ou en texte brut.</translation>
    </message>
    <message>
      <source>This is mostly an everyday word. Do you know its other sense?</source>
      <translation>C’est surtout un mot de tous les jours. Connaissez-vous son autre sens ?</translation>
    </message>
    <message>
      <source>This is not a dice file: it has no “{key}” list.</source>
      <translation>Ce n’est pas un fichier de dés : il n’a pas de liste « {key} ».</translation>
    </message>
    <message>
      <source>This is not a text file.</source>
      <translation>Ce n’est pas un fichier texte.</translation>
    </message>
    <message>
      <source>This is {name}</source>
      <translation>C’est {name}</translation>
    </message>
    <message>
      <source>This link is from an earlier game. Scan the QR code again, or type the code that is on the big screen.</source>
      <translation>Ce lien date d’une autre partie. Scannez de nouveau le carré, ou tapez le code du grand écran.</translation>
    </message>
    <message>
      <source>This list is too long: the limit is {count} lines.</source>
      <translation>Cette liste est trop longue : la limite est de {count} lignes.</translation>
    </message>
    <message>
      <source>This looks like an export of French words. Add them to “{words}”?</source>
      <translation>On dirait un export de mots français. Les ajouter à « {words} » ?</translation>
    </message>
    <message>
      <source>This name is not in the list of cities.</source>
      <translation>Ce nom n’est pas dans la liste des villes.</translation>
    </message>
    <message>
      <source>This name will show on all their past games.</source>
      <translation>Ce nom figurera sur toutes ses parties passées.</translation>
    </message>
    <message>
      <source>This player answers on a phone.</source>
      <translation>Ce joueur répond sur un téléphone.</translation>
    </message>
    <message>
      <source>This player came too late for this round.</source>
      <translation>Ce joueur est arrivé après ce tour.</translation>
    </message>
    <message>
      <source>This player has left. Click their name to bring them back.</source>
      <translation>Ce joueur a quitté la table. Cliquez sur son nom pour qu’il revienne.</translation>
    </message>
    <message>
      <source>This replaces an earlier ruling on “{word}”.</source>
      <translation>Ce choix remplace le précédent pour « {word} ».</translation>
    </message>
    <message>
      <source>This seat is at the keyboard for now.</source>
      <translation>Cette place est au clavier pour l’instant.</translation>
    </message>
    <message>
      <source>This sheet gives today’s best words away. Still to play: {names}.</source>
      <translation>Cette feuille dévoile les meilleurs mots du jour. Pas encore joué : {names}.</translation>
    </message>
    <message>
      <source>This system lacks {libraries}. On Debian or Ubuntu, run: {command}</source>
      <translation>Il manque {libraries} sur ce système. Sous Debian ou Ubuntu, lancez : {command}</translation>
    </message>
    <message>
      <source>This table is too large: the limit is {count} cells, empty ones included.</source>
      <translation>Ce tableau est trop grand : la limite est de {count} cellules, vides comprises.</translation>
    </message>
    <message>
      <source>This word fits no open category. Change it, or choose one to see why.</source>
      <translation>Ce mot ne va dans aucune catégorie libre. Changez-le, ou cliquez sur l’une d’elles pour savoir pourquoi.</translation>
    </message>
    <message>
      <source>This word has the wrong length for this category.</source>
      <translation>Ce mot n’a pas la bonne longueur pour cette catégorie.</translation>
    </message>
    <message>
      <source>This word is not in the dictionary.</source>
      <translation>Ce mot n’est pas dans le dictionnaire.</translation>
    </message>
    <message>
      <source>This word is not in the list of animals.</source>
      <translation>Ce mot n’est pas dans la liste des animaux.</translation>
    </message>
    <message>
      <source>This word is not in the theme’s list.</source>
      <translation>Ce mot n’est pas dans la liste du thème.</translation>
    </message>
    <message>
      <source>This word would go in “{category}”, which is already used.</source>
      <translation>Ce mot irait en « {category} », mais cette catégorie a déjà servi.</translation>
    </message>
    <message>
      <source>This workbook is damaged or has a password. Save it again, or save it as CSV.</source>
      <translation>Ce classeur est abîmé ou protégé par un mot de passe. Enregistrez-le de nouveau, ou en CSV.</translation>
    </message>
    <message>
      <source>This workbook is too large: the limit is {size} MB once unpacked.</source>
      <translation>Ce classeur est trop gros : la limite est de {size} Mo une fois décompressé.</translation>
    </message>
    <message>
      <source>Those of the challenge</source>
      <translation>Ceux du défi</translation>
    </message>
    <message>
      <source>Three letter dice</source>
      <translation>Trois dés à lettres</translation>
    </message>
    <message>
      <source>Three or more tiles of one colour on {faces}.</source>
      <translation>Trois lettres ou plus de la même couleur : {faces}.</translation>
    </message>
    <message>
      <source>Throw the dice</source>
      <translation>Lancer les dés</translation>
    </message>
    <message>
      <source>Throw the dice for {name}</source>
      <translation>Lancez les dés pour {name}</translation>
    </message>
    <message>
      <source>Throw the number die</source>
      <translation>Lancer le dé à chiffres</translation>
    </message>
    <message>
      <source>Throw the three letter dice, then press Space: the hourglass turns at once.</source>
      <translation>Lancez les trois dés à lettres, puis appuyez sur Espace : le sablier se retourne aussitôt.</translation>
    </message>
    <message>
      <source>Throw your dice and turn the hourglass</source>
      <translation>Lancez vos dés et retournez le sablier</translation>
    </message>
    <message>
      <source>Throw your four dice, then press Space: the hourglass turns at once.</source>
      <translation>Lancez vos quatre dés, puis appuyez sur Espace : le sablier se retourne aussitôt.</translation>
    </message>
    <message>
      <source>Time is up. If everybody agrees, click “More time”.</source>
      <translation>Le temps est écoulé. Si tous sont d’accord, cliquez sur « Plus de temps ».</translation>
    </message>
    <message>
      <source>Time left</source>
      <translation>Temps restant</translation>
    </message>
    <message>
      <source>Time’s up!</source>
      <translation>Terminé !</translation>
    </message>
    <message>
      <source>Time’s up! Where does the 0 go?</source>
      <translation>Terminé ! Où mettre le 0 ?</translation>
    </message>
    <message>
      <source>Time’s up! Which category?</source>
      <translation>Terminé ! Quelle catégorie ?</translation>
    </message>
    <message>
      <source>Title of the theme</source>
      <translation>Titre du thème</translation>
    </message>
    <message>
      <source>Titles</source>
      <translation>Titres</translation>
    </message>
    <message>
      <source>To change a tile, click it, then give its letter or its colour.</source>
      <translation>Pour changer une lettre ou une couleur, cliquez dessus, puis donnez la bonne.</translation>
    </message>
    <message>
      <source>To correct another entry, close this and click it on the sheet.</source>
      <translation>Pour corriger une autre case, fermez cette fenêtre et cliquez dessus dans la feuille.</translation>
    </message>
    <message>
      <source>To keep it, click “{button}” or press Enter.</source>
      <translation>Pour le garder, cliquez sur « {button} » ou appuyez sur Entrée.</translation>
    </message>
    <message>
      <source>To stop the hourglass, click “{button}” or press {keys}.</source>
      <translation>Pour arrêter le sablier, cliquez sur « {button} » ou faites {keys}.</translation>
    </message>
    <message>
      <source>To the keyboard</source>
      <translation>Au clavier</translation>
    </message>
    <message>
      <source>Too many phones are connected. The table can disconnect one.</source>
      <translation>Trop de téléphones sont connectés. On peut en déconnecter un sur le grand écran.</translation>
    </message>
    <message>
      <source>Too many wrong codes were tried. Scan the QR code, or ask the table for a new code.</source>
      <translation>Trop de codes faux ont été essayés. Scannez le code QR, ou demandez un nouveau code sur le grand écran.</translation>
    </message>
    <message>
      <source>Too many wrong codes were typed, so only the QR code works for now.</source>
      <translation>Trop de codes faux ont été tapés : seul le code QR fonctionne pour le moment.</translation>
    </message>
    <message numerus="yes">
      <source>Top score in %n round(s)</source>
      <translation>
        <numerusform>A gagné %n tour</numerusform>
        <numerusform>A gagné %n tours</numerusform>
      </translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>Town</source>
      <translation>Ville</translation>
    </message>
    <message>
      <source>Town or village</source>
      <translation>Ville ou village</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Réessayer</translation>
    </message>
    <message>
      <source>Turn the hourglass</source>
      <translation>Retourner le sablier</translation>
    </message>
    <message>
      <source>Twelve letters, one hourglass: who will find the right word?</source>
      <translation>Douze lettres, un sablier : qui trouvera le juste mot ?</translation>
    </message>
    <message>
      <source>Twelve letters, one word, before the sand runs out.</source>
      <translation>Douze lettres, un seul mot, avant la fin du sablier.</translation>
    </message>
    <message>
      <source>Two players are called {name}. Add an initial or a nickname.</source>
      <translation>Deux joueurs s’appellent {name}. Ajoutez une initiale ou un surnom.</translation>
    </message>
    <message>
      <source>Two players may play the same word, and both score.</source>
      <translation>Deux joueurs peuvent jouer le même mot : tous deux marquent.</translation>
    </message>
    <message>
      <source>Two sheets a page, with a column for each game.</source>
      <translation>Deux feuilles par page, avec une colonne par partie.</translation>
    </message>
    <message>
      <source>Two sheets a page, with the scoring of your settings.</source>
      <translation>Deux feuilles par page, avec le barème de vos réglages.</translation>
    </message>
    <message>
      <source>Type a word here, or 0. Points can be set once the words are shown.</source>
      <translation>Tapez ici un mot, ou 0. Les points se corrigent une fois les mots montrés.</translation>
    </message>
    <message>
      <source>Type it or tap the letters, then choose its category.</source>
      <translation>Tapez-le ou touchez les lettres, puis choisissez sa catégorie.</translation>
    </message>
    <message>
      <source>Type it, or click its letters on the dice. No word? Just press Enter.</source>
      <translation>Tapez-le, ou cliquez sur ses lettres sur les dés. Pas de mot ? Appuyez sur Entrée.</translation>
    </message>
    <message>
      <source>Type it, or click your name to see the letters again.</source>
      <translation>Tapez-le, ou cliquez sur votre nom pour revoir les lettres.</translation>
    </message>
    <message>
      <source>Type it, or tap the letters above</source>
      <translation>Tapez-le, ou touchez les lettres ci-dessus</translation>
    </message>
    <message>
      <source>Type or click the letters</source>
      <translation>Tapez ou cliquez les lettres</translation>
    </message>
    <message>
      <source>Type or tap a tile’s letter, then its colour. Backspace erases.</source>
      <translation>Tapez ou touchez chaque lettre, puis sa couleur. La touche Retour arrière efface.</translation>
    </message>
    <message>
      <source>Type the code that is on the big screen, or scan the QR code.</source>
      <translation>Tapez le code affiché sur le grand écran, ou scannez le code QR.</translation>
    </message>
    <message>
      <source>Type the code that you were sent, or paste the whole message. You will play the same throws under the same rules.</source>
      <translation>Tapez le code que vous avez reçu, ou collez le message entier. Vous jouerez les mêmes lancers, avec les mêmes règles.</translation>
    </message>
    <message>
      <source>Type the letters</source>
      <translation>Taper les lettres</translation>
    </message>
    <message>
      <source>Type the theme’s title</source>
      <translation>Tapez le titre du thème</translation>
    </message>
    <message>
      <source>Type your name first.</source>
      <translation>Tapez d’abord votre prénom.</translation>
    </message>
    <message>
      <source>Type your word afresh, or press Enter to keep these letters.</source>
      <translation>Retapez votre mot en entier, ou appuyez sur Entrée pour garder ces lettres.</translation>
    </message>
    <message>
      <source>Type your word, or go to your line</source>
      <translation>Taper son mot, ou aller à sa ligne</translation>
    </message>
    <message>
      <source>Typeface</source>
      <translation>Police de caractères</translation>
    </message>
    <message>
      <source>US Letter</source>
      <translation>Format américain</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Undo the correction</source>
      <translation>Annuler la correction</translation>
    </message>
    <message>
      <source>Undo {what}?</source>
      <translation>Annuler {what} ?</translation>
    </message>
    <message>
      <source>Undo {what}? Round {round} would be reopened.</source>
      <translation>Annuler {what} ? Le tour {round} serait rouvert.</translation>
    </message>
    <message>
      <source>Undone: {what}.</source>
      <translation>Vous avez annulé {what}.</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Inachevée</translation>
    </message>
    <message>
      <source>Unfinished game</source>
      <translation>Partie inachevée</translation>
    </message>
    <message>
      <source>Unfinished games</source>
      <translation>Parties inachevées</translation>
    </message>
    <message>
      <source>Unfinished, {done}/{rounds}</source>
      <translation>Inachevée, {done}/{rounds}</translation>
    </message>
    <message>
      <source>Usual rules only</source>
      <translation>Règles habituelles seulement</translation>
    </message>
    <message>
      <source>Variant</source>
      <translation>Variante</translation>
    </message>
    <message>
      <source>Variant: the number die is thrown last</source>
      <translation>Variante : le dé à chiffres est lancé en dernier</translation>
    </message>
    <message>
      <source>Very good!</source>
      <translation>Très bien !</translation>
    </message>
    <message>
      <source>View</source>
      <comment>menu</comment>
      <translation>Affichage</translation>
    </message>
    <message>
      <source>Village</source>
      <translation>Village</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Volume</translation>
    </message>
    <message>
      <source>Vroom! Catch me!</source>
      <translation>Vroum ! Rattrapez-moi !</translation>
    </message>
    <message>
      <source>Waiting for the others…</source>
      <translation>On attend les autres…</translation>
    </message>
    <message>
      <source>Way to answer</source>
      <translation>Façon de répondre</translation>
    </message>
    <message>
      <source>We have thrown</source>
      <translation>Les dés sont lancés</translation>
    </message>
    <message>
      <source>Welcome! A game is {rounds} throws. Each time, everybody looks for one word among the same twelve letters.</source>
      <translation>Bienvenue ! Une partie, c’est {rounds} lancers. À chaque fois, tout le monde cherche un mot parmi les mêmes douze lettres.</translation>
    </message>
    <message>
      <source>Well done! Nobody could have played this round better.</source>
      <translation>Bravo ! Personne n’aurait pu mieux jouer ce tour.</translation>
    </message>
    <message>
      <source>Well done, {name}!</source>
      <translation>Bravo, {name} !</translation>
    </message>
    <message>
      <source>Well played!</source>
      <translation>Bien joué !</translation>
    </message>
    <message>
      <source>Well played, {names}: {points}!</source>
      <translation>Bien joué, {names} : {points} !</translation>
    </message>
    <message>
      <source>We’re all in</source>
      <translation>Tout le monde est là</translation>
    </message>
    <message>
      <source>We’re ready</source>
      <translation>Nous sommes prêts</translation>
    </message>
    <message>
      <source>What a shock!</source>
      <translation>Quel court-circuit !</translation>
    </message>
    <message>
      <source>What is on the sheet “{name}”?</source>
      <translation>Que contient l’onglet « {name} » ?</translation>
    </message>
    <message>
      <source>What the column “{title}” holds</source>
      <translation>Contenu de la colonne « {title} »</translation>
    </message>
    <message>
      <source>What this edition chose where the published rules say nothing.</source>
      <translation>Ce que cette édition a choisi quand la règle d’origine ne dit rien.</translation>
    </message>
    <message>
      <source>What to print</source>
      <translation>À imprimer</translation>
    </message>
    <message>
      <source>What you have changed here is not saved yet.</source>
      <translation>Ce que vous avez modifié ici n’est pas encore enregistré.</translation>
    </message>
    <message>
      <source>When the words of 3, 4, 5 and 6 letters add up to {target} or more, you get {bonus} more.</source>
      <translation>Si les mots de 3, 4, 5 et 6 lettres totalisent {target} points ou plus, vous en gagnez {bonus} de prime.</translation>
    </message>
    <message>
      <source>Where does the 0 go?</source>
      <translation>Où mettre le 0 ?</translation>
    </message>
    <message>
      <source>Which category should it go in?</source>
      <translation>Dans quelle catégorie faut-il le mettre ?</translation>
    </message>
    <message>
      <source>Which word should it be?</source>
      <translation>Quel mot faut-il mettre à la place ?</translation>
    </message>
    <message>
      <source>Who are you?</source>
      <translation>Qui êtes-vous ?</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>Qui joue ?</translation>
    </message>
    <message>
      <source>Whoever is away scores nothing, and it does not count as a defeat.</source>
      <translation>Un joueur absent ne marque rien, et la partie ne compte pas pour lui comme une défaite.</translation>
    </message>
    <message>
      <source>Whoever puts it under Animal is asked what it is.</source>
      <translation>Qui le place dans Animal doit dire ce que c’est.</translation>
    </message>
    <message>
      <source>Whoever puts it under City is asked where it is.</source>
      <translation>Qui le met dans Ville doit dire où se trouve cette ville.</translation>
    </message>
    <message>
      <source>Whose sheet</source>
      <translation>Feuille du joueur</translation>
    </message>
    <message>
      <source>Win</source>
      <translation>Victoire</translation>
    </message>
    <message>
      <source>Windows is the likeliest cause. In Settings › Network &amp; internet, open your Wi-Fi and choose “Private”. Then, in Windows Security › Firewall &amp; network protection › Allow an app through firewall, click “Change settings” and tick Le juste mot. This takes an administrator.</source>
      <translation>Windows est la cause la plus probable. Dans Paramètres › Réseau et Internet, ouvrez votre Wi-Fi et choisissez « Privé ». Puis, dans Sécurité Windows › Pare-feu et protection du réseau › Autoriser une application via le pare-feu, cliquez sur « Modifier les paramètres » et cochez Le juste mot. Il faut être administrateur.</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Victoires</translation>
    </message>
    <message>
      <source>With real dice</source>
      <translation>Avec de vrais dés</translation>
    </message>
    <message>
      <source>With real dice, one person enters the throw while the sand runs, and the round then goes as usual. If a tile was wrong, correct it at any time: the words of that round are judged again. The table’s rulings and the points set by hand stand.</source>
      <translation>Avec de vrais dés, une personne recopie le lancer pendant que le sable coule, puis le tour se déroule comme d’habitude. Si une lettre était fausse, corrigez-la quand vous voulez : les mots de ce tour sont vérifiés à nouveau. Les décisions des joueurs et les points fixés à la main sont conservés.</translation>
    </message>
    <message>
      <source>Won by {name}</source>
      <translation>Victoire : {name}</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>Mot</translation>
    </message>
    <message>
      <source>Word frequencies</source>
      <translation>Usage des mots</translation>
    </message>
    <message>
      <source>Word lists</source>
      <translation>Listes de mots</translation>
    </message>
    <message>
      <source>Word of the game</source>
      <translation>Le mot de la partie</translation>
    </message>
    <message>
      <source>Word or points</source>
      <translation>Mot ou points</translation>
    </message>
    <message>
      <source>Word to look up</source>
      <translation>Mot à chercher</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Mots</translation>
    </message>
    <message>
      <source>Words</source>
      <comment>a topic of the rules</comment>
      <translation>Les mots</translation>
    </message>
    <message>
      <source>Words</source>
      <comment>menu</comment>
      <translation>Mots</translation>
    </message>
    <message>
      <source>Words are those of a general {language} dictionary. Not allowed: abbreviations, words with a hyphen or an apostrophe, and proper nouns, except as a city. The language is chosen in Settings.</source>
      <translation>Les mots sont ceux d’un dictionnaire {language} courant. Sont interdits : les abréviations, les mots à trait d’union ou à apostrophe, et les noms propres, sauf les villes. La langue se choisit dans les réglages.</translation>
    </message>
    <message>
      <source>Words to accept</source>
      <translation>Mots à accepter</translation>
    </message>
    <message>
      <source>Words to strike</source>
      <translation>Mots à refuser</translation>
    </message>
    <message>
      <source>Words with a hyphen or an apostrophe are not allowed.</source>
      <translation>Les mots à trait d’union ou à apostrophe sont interdits.</translation>
    </message>
    <message>
      <source>Write it on a slip of paper, or keep it in mind.</source>
      <translation>Notez-le sur un bout de papier, ou gardez-le en tête.</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Oui</translation>
    </message>
    <message>
      <source>Yes, for good</source>
      <translation>Oui, pour toujours</translation>
    </message>
    <message>
      <source>Yes, like any other text</source>
      <translation>Oui, comme les autres</translation>
    </message>
    <message>
      <source>Yes, show it</source>
      <translation>Oui, la montrer</translation>
    </message>
    <message>
      <source>Yes, this time</source>
      <translation>Oui, cette fois</translation>
    </message>
    <message>
      <source>Yes, titles</source>
      <translation>Oui, des titres</translation>
    </message>
    <message>
      <source>Yes, undo</source>
      <translation>Oui, annuler</translation>
    </message>
    <message>
      <source>You already have dice called “{name}”. Choose another name.</source>
      <translation>Vous avez déjà des dés nommés « {name} ». Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>You are not at the table</source>
      <translation>Vous n’êtes pas à table</translation>
    </message>
    <message>
      <source>You can still change yours, until the sand runs out.</source>
      <translation>Vous pouvez encore changer le vôtre, jusqu’à la fin du sablier.</translation>
    </message>
    <message>
      <source>You can still change yours. The words show once every phone says “I’m done”.</source>
      <translation>Vous pouvez encore changer le vôtre. Les mots s’affichent quand chacun a touché « J’ai fini ».</translation>
    </message>
    <message>
      <source>You couldn’t have done better!</source>
      <translation>On ne pouvait guère faire mieux !</translation>
    </message>
    <message>
      <source>You have nothing to undo, and other players’ words cannot be undone.</source>
      <translation>Vous n’avez rien à annuler, et les mots des autres ne s’annulent pas.</translation>
    </message>
    <message>
      <source>You have the last word: click an answer.</source>
      <translation>C’est vous qui décidez : cliquez sur une réponse.</translation>
    </message>
    <message>
      <source>You made {points}. The best familiar word was “{word}”: {best} in “{category}”.</source>
      <translation>Vous faites {points}. Le meilleur mot courant était « {word} » : {best} dans « {category} ».</translation>
    </message>
    <message>
      <source>You play from the next game.</source>
      <translation>Vous jouez à partir de la prochaine partie.</translation>
    </message>
    <message>
      <source>You play from the next throw.</source>
      <translation>Vous jouez dès le prochain lancer.</translation>
    </message>
    <message>
      <source>You throw your dice and enter what they show while the sand runs. The game checks the words, counts the points and shows the best words.</source>
      <translation>Vous lancez vos dés et recopiez ce qu’ils montrent pendant que le sable coule. Le jeu vérifie les mots, compte les points et montre les meilleurs mots.</translation>
    </message>
    <message>
      <source>You will play with “{name}” and in their language from the next game.</source>
      <translation>Dès la prochaine partie, vous jouerez avec « {name} », et dans leur langue.</translation>
    </message>
    <message>
      <source>You will play with “{name}” from the next game.</source>
      <translation>Vous jouerez avec « {name} » dès la prochaine partie.</translation>
    </message>
    <message>
      <source>Your games were saved by a newer version of the game. They are left untouched: install that version to go on. {path}</source>
      <translation>Vos parties ont été enregistrées par une version plus récente du jeu. Elles sont laissées intactes : installez cette version pour continuer. {path}</translation>
    </message>
    <message>
      <source>Your last taps came too late: the sand had run out.</source>
      <translation>Vos dernières lettres sont arrivées trop tard : le sablier était vide.</translation>
    </message>
    <message>
      <source>Your letters can no longer change.</source>
      <translation>Vos lettres ne peuvent plus changer.</translation>
    </message>
    <message>
      <source>Your place: {place} of {players}</source>
      <translation>Votre place : {place} sur {players}</translation>
    </message>
    <message>
      <source>Your sheet</source>
      <translation>Votre feuille</translation>
    </message>
    <message>
      <source>Your word</source>
      <translation>Votre mot</translation>
    </message>
    <message>
      <source>Your word</source>
      <comment>a topic of the rules</comment>
      <translation>Votre mot</translation>
    </message>
    <message>
      <source>Your word shows as dots, so nobody can copy it. Hold the eye to check it, then choose a category.</source>
      <translation>Votre mot est caché : personne ne peut copier. Appuyez sur l’œil pour le relire, puis choisissez une catégorie.</translation>
    </message>
    <message>
      <source>You’re in!</source>
      <translation>C’est bon !</translation>
    </message>
    <message>
      <source>You’re in! Your letters will show here.</source>
      <translation>C’est bon ! Les lettres s’afficheront ici.</translation>
    </message>
    <message>
      <source>a hint?</source>
      <translation>un indice ?</translation>
    </message>
    <message>
      <source>already used</source>
      <translation>déjà remplie</translation>
    </message>
    <message>
      <source>also give each round’s throw and words</source>
      <translation>donner aussi le lancer et les mots de chaque tour</translation>
    </message>
    <message>
      <source>arguments:</source>
      <translation>arguments :</translation>
    </message>
    <message>
      <source>asleep</source>
      <comment>of a phone</comment>
      <translation>en veille</translation>
    </message>
    <message>
      <source>at the keyboard</source>
      <translation>au clavier</translation>
    </message>
    <message>
      <source>black</source>
      <translation>noir</translation>
    </message>
    <message>
      <source>blank</source>
      <comment>in a file name</comment>
      <translation>vierge</translation>
    </message>
    <message>
      <source>blue</source>
      <translation>bleu</translation>
    </message>
    <message>
      <source>choosing a name…</source>
      <translation>sans prénom</translation>
    </message>
    <message>
      <source>each colour needs a digit, and there is none in {colours}.</source>
      <translation>il faut un chiffre par couleur, et il en manque en {colours}.</translation>
    </message>
    <message>
      <source>face {face} of die {die}</source>
      <translation>face {face} du dé {die}</translation>
    </message>
    <message>
      <source>filled</source>
      <translation>remplie</translation>
    </message>
    <message>
      <source>fix the throws</source>
      <translation>fixer les lancers</translation>
    </message>
    <message>
      <source>four times</source>
      <translation>quatre fois</translation>
    </message>
    <message>
      <source>from round {round}</source>
      <translation>dès le tour {round}</translation>
    </message>
    <message>
      <source>green</source>
      <translation>vert</translation>
    </message>
    <message>
      <source>half played</source>
      <translation>en cours</translation>
    </message>
    <message>
      <source>has answered</source>
      <translation>a répondu</translation>
    </message>
    <message>
      <source>help</source>
      <comment>short for a helping hand</comment>
      <translation>aide</translation>
    </message>
    <message>
      <source>how the players give their words</source>
      <translation>la façon dont les joueurs donnent leurs mots</translation>
    </message>
    <message>
      <source>in use</source>
      <translation>en service</translation>
    </message>
    <message>
      <source>is done</source>
      <translation>a fini</translation>
    </message>
    <message>
      <source>is typing</source>
      <translation>écrit…</translation>
    </message>
    <message>
      <source>its folder cannot be found or made</source>
      <translation>son dossier est introuvable ou impossible à créer</translation>
    </message>
    <message>
      <source>judge a word on a throw</source>
      <translation>juger un mot sur un lancer</translation>
    </message>
    <message>
      <source>junior</source>
      <comment>short for the junior sheet</comment>
      <translation>junior</translation>
    </message>
    <message>
      <source>junior sheet</source>
      <translation>feuille junior</translation>
    </message>
    <message>
      <source>junior: {row}</source>
      <translation>junior : {row}</translation>
    </message>
    <message>
      <source>key {digit}</source>
      <translation>touche {digit}</translation>
    </message>
    <message>
      <source>left</source>
      <comment>has left the table</comment>
      <translation>ne joue plus</translation>
    </message>
    <message>
      <source>let robots play one another</source>
      <translation>faire jouer des robots entre eux</translation>
    </message>
    <message>
      <source>list the games of the record book</source>
      <translation>lister les parties du livre des records</translation>
    </message>
    <message>
      <source>list the sets of dice</source>
      <translation>lister les jeux de dés</translation>
    </message>
    <message>
      <source>list the words of a throw, best first</source>
      <translation>lister les mots d’un lancer, les meilleurs d’abord</translation>
    </message>
    <message>
      <source>look up the words on standard input, one a line</source>
      <translation>chercher les mots de l’entrée standard, un par ligne</translation>
    </message>
    <message numerus="yes">
      <source>missed %n round(s)</source>
      <translation>
        <numerusform>%n tour manqué</numerusform>
        <numerusform>%n tours manqués</numerusform>
      </translation>
    </message>
    <message>
      <source>missing: {names}</source>
      <translation>il manque : {names}</translation>
    </message>
    <message>
      <source>multipliers +1</source>
      <translation>multiplicateurs +1</translation>
    </message>
    <message>
      <source>multipliers +1 everywhere</source>
      <translation>multiplicateurs +1 partout</translation>
    </message>
    <message>
      <source>no bonus</source>
      <translation>pas de prime</translation>
    </message>
    <message>
      <source>no word</source>
      <translation>pas de mot</translation>
    </message>
    <message>
      <source>not played</source>
      <translation>non joué</translation>
    </message>
    <message>
      <source>not understood: {text}</source>
      <translation>non reconnu : {text}</translation>
    </message>
    <message>
      <source>on another phone</source>
      <translation>sur un autre téléphone</translation>
    </message>
    <message>
      <source>once</source>
      <translation>une fois</translation>
    </message>
    <message>
      <source>open</source>
      <translation>libre</translation>
    </message>
    <message>
      <source>options:</source>
      <translation>options :</translation>
    </message>
    <message>
      <source>phone asleep</source>
      <translation>téléphone en veille</translation>
    </message>
    <message>
      <source>picks a category</source>
      <translation>choisit</translation>
    </message>
    <message>
      <source>play a whole game in a throw-away folder and print the totals</source>
      <translation>jouer une partie entière dans un dossier jetable et afficher les totaux</translation>
    </message>
    <message>
      <source>played late</source>
      <translation>jouée en retard</translation>
    </message>
    <message>
      <source>print JSON</source>
      <translation>répondre en JSON</translation>
    </message>
    <message>
      <source>print the throws of fresh games</source>
      <translation>affiche les lancers de nouvelles parties</translation>
    </message>
    <message>
      <source>print the version</source>
      <translation>afficher la version</translation>
    </message>
    <message>
      <source>print this help</source>
      <translation>afficher cette aide</translation>
    </message>
    <message>
      <source>red</source>
      <translation>rouge</translation>
    </message>
    <message>
      <source>robot, {level}</source>
      <translation>robot, {level}</translation>
    </message>
    <message>
      <source>show what importing a word list would do</source>
      <translation>montrer ce que ferait l’import d’une liste de mots</translation>
    </message>
    <message>
      <source>start a game at once with these players, separated by commas</source>
      <translation>lancer tout de suite une partie avec ces joueurs, séparés par des virgules</translation>
    </message>
    <message>
      <source>struck</source>
      <translation>refusé</translation>
    </message>
    <message>
      <source>supplied</source>
      <translation>fournis</translation>
    </message>
    <message>
      <source>take 0</source>
      <translation>marquer 0</translation>
    </message>
    <message>
      <source>that day’s game, with its number and its par</source>
      <translation>la partie de ce jour, avec son numéro et son score idéal</translation>
    </message>
    <message>
      <source>the answer of {name}</source>
      <translation>la réponse donnée par {name}</translation>
    </message>
    <message>
      <source>the arrival of {name}</source>
      <translation>une arrivée ({name})</translation>
    </message>
    <message>
      <source>the change of name</source>
      <translation>le changement de nom</translation>
    </message>
    <message>
      <source>the change of seats</source>
      <translation>le changement de place</translation>
    </message>
    <message>
      <source>the change to the sheet of {name}</source>
      <translation>la correction faite pour {name}</translation>
    </message>
    <message>
      <source>the classic game of eight rounds, or the short one of four</source>
      <translation>la partie classique en huit tours, ou la courte en quatre</translation>
    </message>
    <message>
      <source>the departure of {name}</source>
      <translation>un départ ({name})</translation>
    </message>
    <message>
      <source>the dice that were entered</source>
      <translation>la saisie des dés</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>le disque est plein</translation>
    </message>
    <message>
      <source>the disk reported an error</source>
      <translation>le disque a signalé une erreur</translation>
    </message>
    <message>
      <source>the early end of the search</source>
      <translation>l’arrêt du sablier</translation>
    </message>
    <message>
      <source>the helping hand of {name}</source>
      <translation>le coup de pouce pour {name}</translation>
    </message>
    <message>
      <source>the hourglass’s length, from 10 to 600, or 0 for none</source>
      <translation>durée du sablier, de 10 à 600, ou 0 pour s’en passer</translation>
    </message>
    <message>
      <source>the language of the words</source>
      <translation>la langue des mots</translation>
    </message>
    <message>
      <source>the list for the words, where the file names none</source>
      <translation>la liste où vont les mots, si le fichier n’en nomme pas</translation>
    </message>
    <message>
      <source>the system denies access, or another program has the file open</source>
      <translation>le système en refuse l’accès, ou un autre programme a ouvert le fichier</translation>
    </message>
    <message>
      <source>the table decides</source>
      <translation>la table décide</translation>
    </message>
    <message>
      <source>the window’s flags do not go with a command</source>
      <translation>les options de la fenêtre ne vont pas avec une commande</translation>
    </message>
    <message>
      <source>thinking</source>
      <translation>réfléchit</translation>
    </message>
    <message>
      <source>three times</source>
      <translation>trois fois</translation>
    </message>
    <message>
      <source>throw the number die last</source>
      <translation>lancer le dé à chiffres en dernier</translation>
    </message>
    <message>
      <source>tile {number}, {symbol} {colour}</source>
      <translation>jeton {number}, {symbol} {colour}</translation>
    </message>
    <message>
      <source>to finish</source>
      <translation>à finir</translation>
    </message>
    <message>
      <source>to play</source>
      <translation>à jouer</translation>
    </message>
    <message>
      <source>twice</source>
      <translation>deux fois</translation>
    </message>
    <message numerus="yes">
      <source>up %n place(s)</source>
      <translation>
        <numerusform>%n place gagnée</numerusform>
        <numerusform>%n places gagnées</numerusform>
      </translation>
    </message>
    <message>
      <source>up from {total}</source>
      <translation>avant, c’était {total}</translation>
    </message>
    <message>
      <source>usage:</source>
      <translation>usage :</translation>
    </message>
    <message>
      <source>what stands in the places of Animal and City</source>
      <translation>ce qui remplace Animal et Ville</translation>
    </message>
    <message>
      <source>where phones connect, in place of the automatic choice</source>
      <translation>l’adresse où les téléphones se connectent, au lieu du choix automatique</translation>
    </message>
    <message>
      <source>with a helping hand</source>
      <translation>avec un coup de pouce</translation>
    </message>
    <message>
      <source>with a hint</source>
      <translation>avec indice</translation>
    </message>
    <message numerus="yes">
      <source>without %n partial game(s)</source>
      <translation>
        <numerusform>sans %n partie incomplète</numerusform>
        <numerusform>sans %n parties incomplètes</numerusform>
      </translation>
    </message>
    <message>
      <source>your dice</source>
      <translation>vos dés</translation>
    </message>
    <message>
      <source>your word fits</source>
      <translation>votre mot convient</translation>
    </message>
    <message>
      <source>your word is here</source>
      <translation>votre mot est ici</translation>
    </message>
    <message>
      <source>{category} (points)</source>
      <translation>{category} (points)</translation>
    </message>
    <message>
      <source>{choice} scores no more now, but it earns the bonus and saves “{kept}” for later: about {gain} more in the end.</source>
      <translation>{choice} ne rapporte pas plus sur le moment, mais donne la prime et garde « {kept} » pour plus tard : environ {gain} de plus à la fin.</translation>
    </message>
    <message>
      <source>{choice} scores no more now, but it saves “{kept}” for a later throw with a better word: about {gain} more in the end.</source>
      <translation>{choice} ne rapporte pas plus sur le moment, mais garde « {kept} » pour un lancer qui offrira un meilleur mot : environ {gain} de plus à la fin.</translation>
    </message>
    <message>
      <source>{count} out of {count}</source>
      <translation>{count} sur {count}</translation>
    </message>
    <message>
      <source>{count} times</source>
      <translation>{count} fois</translation>
    </message>
    <message>
      <source>{die} should be a list of six faces, in square brackets.</source>
      <translation>{die} : il faut une liste de six faces, entre crochets.</translation>
    </message>
    <message>
      <source>{die} should have 6 faces, not {count}.</source>
      <translation>{die} : il faut 6 faces, et non {count}.</translation>
    </message>
    <message>
      <source>{die}, face {face}: {fault}</source>
      <translation>{die}, face {face} : {fault}</translation>
    </message>
    <message>
      <source>{die}: click the face on top, or press its number from 1 to 6.</source>
      <translation>{die} : cliquez sur la face sortie, ou tapez son numéro, de 1 à 6.</translation>
    </message>
    <message>
      <source>{feat} (tied)</source>
      <translation>{feat} (à égalité)</translation>
    </message>
    <message>
      <source>{feat}: {proof}</source>
      <translation>{feat} : {proof}</translation>
    </message>
    <message>
      <source>{length} letters</source>
      <translation>{length} lettres</translation>
    </message>
    <message>
      <source>{length}+ letters</source>
      <translation>{length} lettres et +</translation>
    </message>
    <message>
      <source>{letter} needs its colour first: R red, B blue, G green or K black.</source>
      <translation>Donnez d’abord la couleur de {letter} : R rouge, B bleu, V vert ou N noir.</translation>
    </message>
    <message numerus="yes">
      <source>{level}: mean {mean:.1f}, spread {spread:.1f}, %n win(s)</source>
      <translation>
        <numerusform>{level} : moyenne {mean:.1f}, écart type {spread:.1f}, %n victoire</numerusform>
        <numerusform>{level} : moyenne {mean:.1f}, écart type {spread:.1f}, %n victoires</numerusform>
      </translation>
    </message>
    <message>
      <source>{minutes} min</source>
      <translation>{minutes} min</translation>
    </message>
    <message>
      <source>{names} share the round.</source>
      <translation>{names} se partagent le tour.</translation>
    </message>
    <message>
      <source>{names} share the win with {points}</source>
      <translation>{names} gagnent à égalité avec {points}</translation>
    </message>
    <message>
      <source>{names} share the win with {points}!</source>
      <translation>{names} gagnent à égalité avec {points} !</translation>
    </message>
    <message>
      <source>{names} wins the round!</source>
      <translation>{names} remporte le tour !</translation>
    </message>
    <message>
      <source>{names} wins with {points}</source>
      <translation>{names} gagne avec {points}</translation>
    </message>
    <message>
      <source>{names} wins with {points}!</source>
      <translation>{names} gagne avec {points} !</translation>
    </message>
    <message>
      <source>{names} · game over</source>
      <translation>{names} · partie terminée</translation>
    </message>
    <message>
      <source>{names} · round {round} of {rounds}</source>
      <translation>{names} · tour {round} sur {rounds}</translation>
    </message>
    <message>
      <source>{names}, what animal is “{word}”?</source>
      <translation>{names}, quel animal est « {word} » ?</translation>
    </message>
    <message>
      <source>{names}, where is “{word}”?</source>
      <translation>{names}, où se trouve « {word} » ?</translation>
    </message>
    <message>
      <source>{names}, why does “{word}” fit “{theme}”?</source>
      <translation>{names}, pourquoi « {word} » convient-il pour « {theme} » ?</translation>
    </message>
    <message>
      <source>{names}: choose a category on your phone</source>
      <translation>{names} : choisissez une catégorie sur votre téléphone</translation>
    </message>
    <message>
      <source>{names}: enter your words</source>
      <translation>{names} : tapez vos mots</translation>
    </message>
    <message>
      <source>{names}: {total}, for a par of {par}. {grade}</source>
      <translation>{names} : {total}, pour un score idéal de {par}. {grade}</translation>
    </message>
    <message>
      <source>{name} and {other} sat in the same game, so they are two players.</source>
      <translation>{name} et {other} ont joué dans la même partie : ce sont donc deux joueurs.</translation>
    </message>
    <message>
      <source>{name} answers on a phone. Move {name} to the keyboard?</source>
      <translation>{name} répond sur un téléphone. Faire passer {name} au clavier ?</translation>
    </message>
    <message>
      <source>{name} claims {points} in “{category}”.</source>
      <translation>{name} marquerait {points} en « {category} ».</translation>
    </message>
    <message>
      <source>{name} gets a child’s hints now, and the junior sheet in the next game.</source>
      <translation>{name} a dès maintenant les indices d’un enfant, et aura la feuille junior à la prochaine partie.</translation>
    </message>
    <message>
      <source>{name} gives a word again: the first one does not fit these dice.</source>
      <translation>{name} redonne un mot : le premier ne va pas avec ces dés.</translation>
    </message>
    <message>
      <source>{name} goes back to: {entry}.</source>
      <translation>Pour {name}, on revient à : {entry}.</translation>
    </message>
    <message>
      <source>{name} has left.</source>
      <translation>{name} a quitté la table.</translation>
    </message>
    <message>
      <source>{name} has left. Their points stay on the sheet.</source>
      <translation>{name} a quitté la table. Ses points restent sur la feuille.</translation>
    </message>
    <message>
      <source>{name} has played here before</source>
      <translation>{name} a déjà joué ici</translation>
    </message>
    <message>
      <source>{name} is at the table</source>
      <translation>{name} est dans la partie en cours</translation>
    </message>
    <message>
      <source>{name} is the last person at the table</source>
      <translation>{name} est la dernière personne à jouer</translation>
    </message>
    <message>
      <source>{name} needs a value</source>
      <translation>{name} attend une valeur</translation>
    </message>
    <message>
      <source>{name} now plays on another phone.</source>
      <translation>{name} joue maintenant sur un autre téléphone.</translation>
    </message>
    <message>
      <source>{name} plays from the next game.</source>
      <translation>{name} jouera dès la prochaine partie.</translation>
    </message>
    <message>
      <source>{name} plays from the next throw.</source>
      <translation>{name} jouera dès le prochain lancer.</translation>
    </message>
    <message>
      <source>{name} plays this round.</source>
      <translation>{name} joue dès ce tour-ci.</translation>
    </message>
    <message>
      <source>{name} sat in the same game as this player. Choose another name.</source>
      <translation>{name} a joué dans la même partie que ce joueur. Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>{name} takes no value</source>
      <translation>{name} ne prend pas de valeur</translation>
    </message>
    <message>
      <source>{name} takes the lead!</source>
      <translation>{name} passe en tête !</translation>
    </message>
    <message>
      <source>{name} wins the round and takes the lead!</source>
      <translation>{name} remporte le tour et passe en tête !</translation>
    </message>
    <message>
      <source>{name}, a better word?</source>
      <translation>{name}, un meilleur mot ?</translation>
    </message>
    <message>
      <source>{name}, another word?</source>
      <translation>{name}, un autre mot ?</translation>
    </message>
    <message>
      <source>{name}, did you mean…</source>
      <translation>{name}, vous vouliez dire…</translation>
    </message>
    <message>
      <source>{name}, find a word!</source>
      <translation>{name}, trouvez un mot !</translation>
    </message>
    <message>
      <source>{name}, read out your word!</source>
      <translation>{name}, dites votre mot !</translation>
    </message>
    <message>
      <source>{name}, time’s up!</source>
      <translation>{name}, le temps est écoulé !</translation>
    </message>
    <message>
      <source>{name}, where does the 0 go?</source>
      <translation>{name}, où marquer 0 ?</translation>
    </message>
    <message>
      <source>{name}, which category?</source>
      <translation>{name}, quelle catégorie ?</translation>
    </message>
    <message>
      <source>{name}, your throw!</source>
      <translation>{name}, à vous de lancer !</translation>
    </message>
    <message>
      <source>{name}, your word!</source>
      <translation>{name}, tapez votre mot !</translation>
    </message>
    <message>
      <source>{name}: {fault}</source>
      <translation>{name} : {fault}</translation>
    </message>
    <message>
      <source>{name}: {hint}</source>
      <translation>{name} — {hint}</translation>
    </message>
    <message>
      <source>{name}: {points}, {sum} so far</source>
      <translation>{name} : {points}, {sum} en tout</translation>
    </message>
    <message>
      <source>{name}: “{remark}”</source>
      <translation>{name} : « {remark} »</translation>
    </message>
    <message>
      <source>{name}: “{word}” is now refused. {reason}</source>
      <translation>{name} : « {word} » est maintenant refusé. {reason}</translation>
    </message>
    <message>
      <source>{name}: “{word}” now fits the dice. The table can accept it on the sheet.</source>
      <translation>{name} : « {word} » va maintenant avec les dés. Vous pouvez l’accepter sur la feuille.</translation>
    </message>
    <message>
      <source>{name}: “{word}” now scores {points} instead of {before}.</source>
      <translation>{name} : « {word} » vaut maintenant {points} au lieu de {before}.</translation>
    </message>
    <message>
      <source>{name}’s collection</source>
      <translation>{name} : sa collection</translation>
    </message>
    <message>
      <source>{old} is now called {name}, everywhere.</source>
      <translation>{old} s’appelle désormais {name}, partout.</translation>
    </message>
    <message>
      <source>{others} and {last}</source>
      <translation>{others} et {last}</translation>
    </message>
    <message>
      <source>{percent}%</source>
      <translation>{percent} %</translation>
    </message>
    <message>
      <source>{place} Also: {others}.</source>
      <translation>{place} Aussi : {others}.</translation>
    </message>
    <message>
      <source>{points} if the table agrees</source>
      <translation>{points} si vous l’acceptez</translation>
    </message>
    <message>
      <source>{points} more for the bonus</source>
      <translation>Encore {points} pour la prime</translation>
    </message>
    <message>
      <source>{points} more in this round, and about {later} more by saving “{kept}”.</source>
      <translation>{points} de plus à ce tour, et environ {later} de plus en gardant « {kept} » pour la suite.</translation>
    </message>
    <message>
      <source>{points} more in this round, and about {later} more thanks to the bonus.</source>
      <translation>{points} de plus à ce tour, et environ {later} de plus grâce à la prime.</translation>
    </message>
    <message>
      <source>{points} more in this round, but about {later} fewer in the rest of the game.</source>
      <translation>{points} de plus à ce tour, mais environ {later} de moins dans la suite de la partie.</translation>
    </message>
    <message>
      <source>{points} to go</source>
      <translation>encore {points}</translation>
    </message>
    <message>
      <source>{points}? No word could make more than {most} here.</source>
      <translation>{points} ? Aucun mot ne peut faire plus de {most} ici.</translation>
    </message>
    <message>
      <source>{question} Read here as: {answer}</source>
      <translation>{question} Lecture retenue ici : {answer}</translation>
    </message>
    <message>
      <source>{seconds} s</source>
      <translation>{seconds} s</translation>
    </message>
    <message>
      <source>{seconds} s more</source>
      <translation>{seconds} s de plus</translation>
    </message>
    <message>
      <source>{seconds} seconds more</source>
      <translation>{seconds} secondes de plus</translation>
    </message>
    <message>
      <source>{shortest} or {longest} letters</source>
      <translation>{shortest} ou {longest} lettres</translation>
    </message>
    <message>
      <source>{shown} of {all}</source>
      <translation>{shown} sur {all}</translation>
    </message>
    <message>
      <source>{title}: can you do better on the same throws?</source>
      <translation>{title} : ferez-vous mieux avec les mêmes lancers ?</translation>
    </message>
    <message numerus="yes">
      <source>{town}, %n inhabitant(s).</source>
      <translation>
        <numerusform>{town}, %n habitant.</numerusform>
        <numerusform>{town}, %n habitants.</numerusform>
      </translation>
    </message>
    <message>
      <source>{town}, about {people} inhabitants.</source>
      <translation>{town}, environ {people} habitants.</translation>
    </message>
    <message>
      <source>{word} is in “{category}”</source>
      <translation>{word} noté en « {category} »</translation>
    </message>
    <message>
      <source>{word}: {points}</source>
      <translation>{word} : {points}</translation>
    </message>
    <message>
      <source>{word}: {points} in “{category}”</source>
      <translation>{word} : {points} en « {category} »</translation>
    </message>
    <message>
      <source>“For good” also accepts it in your next games.</source>
      <translation>« Pour toujours » l’accepte aussi dans vos prochaines parties.</translation>
    </message>
    <message>
      <source>“For good” also refuses it in your next games.</source>
      <translation>« Pour toujours » le refuse aussi dans vos prochaines parties.</translation>
    </message>
    <message>
      <source>“letters” should be a list of three dice, in square brackets.</source>
      <translation>« letters » doit être une liste de trois dés, entre crochets.</translation>
    </message>
    <message>
      <source>“{name}” cannot be read: {cause}.</source>
      <translation>Impossible de lire « {name} » : {cause}.</translation>
    </message>
    <message>
      <source>“{name}” comes with the game. Choose another name.</source>
      <translation>Le nom « {name} » est celui de dés fournis avec le jeu. Choisissez-en un autre.</translation>
    </message>
    <message>
      <source>“{name}” could not be saved yet.</source>
      <translation>« {name} » n’a pas encore pu être enregistré.</translation>
    </message>
    <message>
      <source>“{name}” could not be saved: {cause}. Try another name or folder.</source>
      <translation>Impossible d’enregistrer « {name} » : {cause}. Essayez un autre nom ou un autre dossier.</translation>
    </message>
    <message>
      <source>“{name}” does not exist.</source>
      <translation>« {name} » n’existe pas.</translation>
    </message>
    <message>
      <source>“{name}” holds too many files to be a backup.</source>
      <translation>« {name} » contient trop de fichiers pour être une sauvegarde.</translation>
    </message>
    <message>
      <source>“{name}” is deleted.</source>
      <translation>Le jeu de dés « {name} » est supprimé.</translation>
    </message>
    <message>
      <source>“{name}” is empty.</source>
      <translation>« {name} » est vide.</translation>
    </message>
    <message>
      <source>“{name}” is not a backup of Le juste mot.</source>
      <translation>« {name} » n’est pas une sauvegarde du Juste mot.</translation>
    </message>
    <message>
      <source>“{name}” is not a file.</source>
      <translation>« {name} » n’est pas un fichier.</translation>
    </message>
    <message numerus="yes">
      <source>“{name}” is saved, with %n game(s).</source>
      <translation>
        <numerusform>« {name} » est enregistré, avec %n partie.</numerusform>
        <numerusform>« {name} » est enregistré, avec %n parties.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{name}” is saved.</source>
      <translation>Le jeu de dés « {name} » est enregistré.</translation>
    </message>
    <message>
      <source>“{name}” is too large to be a backup: it holds more than {size} MB.</source>
      <translation>« {name} » est trop gros pour être une sauvegarde : il dépasse {size} Mo.</translation>
    </message>
    <message>
      <source>“{name}” was made by a newer version of the game. Update it first.</source>
      <translation>« {name} » vient d’une version plus récente du jeu. Mettez d’abord le jeu à jour.</translation>
    </message>
    <message>
      <source>“{name}” will be gone for good. Games played with these dice are kept.</source>
      <translation>« {name} » disparaîtra pour de bon. Les parties jouées avec ces dés sont conservées.</translation>
    </message>
    <message>
      <source>“{sign}” is not a letter of the game.</source>
      <translation>« {sign} » n’est pas une lettre du jeu.</translation>
    </message>
    <message>
      <source>“{text}”</source>
      <translation>« {text} »</translation>
    </message>
    <message numerus="yes">
      <source>“{text}” has %n tile(s) instead of {expected}.</source>
      <translation>
        <numerusform>« {text} » a %n jeton au lieu de {expected}.</numerusform>
        <numerusform>« {text} » a %n jetons au lieu de {expected}.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{text}” is named twice</source>
      <translation>« {text} » est cité deux fois</translation>
    </message>
    <message>
      <source>“{text}” is no list or ruling that the game knows.</source>
      <translation>« {text} » n’est ni une liste ni une décision que le jeu connaisse.</translation>
    </message>
    <message>
      <source>“{text}” is not a command: see --help</source>
      <translation>« {text} » n’est pas une commande : voyez --help</translation>
    </message>
    <message>
      <source>“{text}” is not a date from {first} on</source>
      <translation>« {text} » n’est pas une date à partir du {first}</translation>
    </message>
    <message>
      <source>“{text}” is not a digit followed by a colour (r, b, v or n).</source>
      <translation>« {text} » n’est pas un chiffre suivi d’une couleur (r, b, v ou n).</translation>
    </message>
    <message>
      <source>“{text}” is not a letter from A to Z followed by a colour (r, b, v or n).</source>
      <translation>« {text} » n’est pas une lettre de A à Z suivie d’une couleur (r, b, v ou n).</translation>
    </message>
    <message>
      <source>“{text}” is not a number from 1 to {most}</source>
      <translation>« {text} » n’est pas un nombre de 1 à {most}</translation>
    </message>
    <message>
      <source>“{text}” is not a whole number of up to 18 digits</source>
      <translation>« {text} » n’est pas un entier de 18 chiffres au plus</translation>
    </message>
    <message>
      <source>“{text}” is not an IPv4 address and a port, such as 192.168.1.20:8484</source>
      <translation>« {text} » n’est pas une adresse IPv4 suivie d’un port, comme 192.168.1.20:8484</translation>
    </message>
    <message>
      <source>“{text}” is not from 10 to 600 seconds, or 0 for no hourglass</source>
      <translation>« {text} » n’est ni une durée de 10 à 600 secondes, ni 0 pour jouer sans sablier</translation>
    </message>
    <message>
      <source>“{text}” is not one of: {choices}</source>
      <translation>« {text} » n’est pas parmi : {choices}</translation>
    </message>
    <message>
      <source>“{text}” is not the private address of a home network</source>
      <translation>« {text} » n’est pas l’adresse privée d’un réseau domestique</translation>
    </message>
    <message>
      <source>“{text}” should give a value to each of the four colours (r, b, v and n).</source>
      <translation>« {text} » doit donner une valeur à chacune des quatre couleurs (r, b, v et n).</translation>
    </message>
    <message>
      <source>“{word}”</source>
      <translation>« {word} »</translation>
    </message>
    <message>
      <source>“{word}” counts under its {language} name: {town}.</source>
      <translation>« {word} » compte sous son nom {language} : {town}.</translation>
    </message>
    <message>
      <source>“{word}” exists only inside a set phrase.</source>
      <translation>« {word} » n’existe que dans une expression toute faite.</translation>
    </message>
    <message>
      <source>“{word}” fits none of the open categories.</source>
      <translation>« {word} » ne va dans aucune des catégories libres.</translation>
    </message>
    <message numerus="yes">
      <source>“{word}” has %n letter(s), and at least {wanted} are needed.</source>
      <translation>
        <numerusform>« {word} » a %n lettre, et il en faut au moins {wanted}.</numerusform>
        <numerusform>« {word} » a %n lettres, et il en faut au moins {wanted}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>“{word}” has %n letter(s), not {wanted}.</source>
      <translation>
        <numerusform>« {word} » a %n lettre, et non {wanted}.</numerusform>
        <numerusform>« {word} » a %n lettres, et non {wanted}.</numerusform>
      </translation>
    </message>
    <message>
      <source>“{word}” is a proper noun.</source>
      <translation>« {word} » est un nom propre.</translation>
    </message>
    <message>
      <source>“{word}” is accepted from now on.</source>
      <translation>« {word} » est désormais accepté.</translation>
    </message>
    <message>
      <source>“{word}” is also an everyday word. Do you know what animal it is?</source>
      <translation>« {word} » est aussi un mot de tous les jours. Savez-vous de quel animal il s’agit ?</translation>
    </message>
    <message>
      <source>“{word}” is also an everyday word. Do you know where the town is?</source>
      <translation>« {word} » est aussi un mot courant. Savez-vous où est cette ville ?</translation>
    </message>
    <message>
      <source>“{word}” is also an everyday word. Do you know why it fits “{theme}”?</source>
      <translation>« {word} » est aussi un mot de tous les jours. Savez-vous pourquoi il convient pour « {theme} » ?</translation>
    </message>
    <message>
      <source>“{word}” is an abbreviation or a symbol.</source>
      <translation>« {word} » est une abréviation ou un symbole.</translation>
    </message>
    <message>
      <source>“{word}” is not among the {language} names of cities.</source>
      <translation>« {word} » n’est pas parmi les noms {language} des villes.</translation>
    </message>
    <message>
      <source>“{word}” is not in the dictionary.</source>
      <translation>« {word} » n’est pas dans le dictionnaire.</translation>
    </message>
    <message>
      <source>“{word}” is not in the list for “{theme}”.</source>
      <translation>« {word} » n’est pas dans la liste de « {theme} ».</translation>
    </message>
    <message>
      <source>“{word}” is not in the list of animals.</source>
      <translation>« {word} » n’est pas dans la liste des animaux.</translation>
    </message>
    <message>
      <source>“{word}” is not in the list of cities.</source>
      <translation>« {word} » n’est pas dans la liste des villes.</translation>
    </message>
    <message>
      <source>“{word}” is not in the {language} dictionary.</source>
      <translation>« {word} » n’est pas dans le dictionnaire {language}.</translation>
    </message>
    <message>
      <source>“{word}” is struck from now on.</source>
      <translation>« {word} » est désormais refusé.</translation>
    </message>
    <message>
      <source>“{word}” is struck in the house dictionary.</source>
      <translation>« {word} » est refusé par votre dictionnaire maison.</translation>
    </message>
    <message>
      <source>“{word}” is written with a hyphen or an apostrophe.</source>
      <translation>« {word} » s’écrit avec un trait d’union ou une apostrophe.</translation>
    </message>
    <message>
      <source>“{word}” needs its article: the town is {town}.</source>
      <translation>« {word} » s’écrit avec son article : la ville est {town}.</translation>
    </message>
    <message>
      <source>“{word}”: {meaning}</source>
      <translation>« {word} » : {meaning}</translation>
    </message>
    <message>
      <source>“{word}”?</source>
      <translation>« {word} » ?</translation>
    </message>
    <message>
      <source>★ New in {name}’s collection!</source>
      <translation>★ {name} l’ajoute à sa collection !</translation>
    </message>
    <message>
      <source>✓ on a phone</source>
      <translation>✓ sur téléphone</translation>
    </message>
  </context>
</TS>
