<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<!-- Model-translated: written by a language model, and not checked by a native speaker. -->
<context>
    <name>QObject</name>
    <message>
        <source>%1: holds only silence; every sample is zero</source>
        <translation>%1&#xa0;: ne contient que du silence&#xa0;; tous les échantillons sont nuls</translation>
    </message>
    <message>
        <source>%1: was cut short or never finished; all the audio that is there, %2, is used</source>
        <translation>%1&#xa0;: est tronqué ou inachevé&#xa0;; tout l’audio présent, %2, est utilisé</translation>
    </message>
    <message>
        <source>has another sample rate or other channels than when it was added</source>
        <translation>n’a plus la même fréquence d’échantillonnage ou les mêmes canaux qu’à son ajout</translation>
    </message>
    <message>
        <source>has no channel %1</source>
        <translation>n’a pas de canal %1</translation>
    </message>
    <message>
        <source>cannot hold a comment of more than %1 bytes</source>
        <translation>ne peut pas contenir un commentaire de plus de %1 octets</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>ne peut pas être écrit (%1)</translation>
    </message>
    <message>
        <source>would hold no audio</source>
        <translation>ne contiendrait aucun audio</translation>
    </message>
    <message>
        <source>has a header but no audio</source>
        <translation>a un en-tête, mais pas d’audio</translation>
    </message>
    <message>
        <source>is a damaged triggered file, whose silences add up to over a day</source>
        <translation>est un fichier à déclenchement endommagé, dont les silences totalisent plus d’un jour</translation>
    </message>
    <message>
        <source>is damaged or cannot be read, about %1 from its start</source>
        <translation>est endommagé ou illisible, à environ %1 du début</translation>
    </message>
    <message>
        <source>can have a time expansion only from 1 to %1</source>
        <translation>n’admet qu’une expansion de temps de 1 à %1</translation>
    </message>
    <message>
        <source>would have a true rate of %L1 Hz; Tymbal reads up to %L2 Hz</source>
        <translation>aurait une fréquence d’échantillonnage réelle de %L1 Hz&#xa0;; Tymbal lit jusqu’à %L2 Hz</translation>
    </message>
    <message>
        <source>A sample rate must be above zero.</source>
        <translation>Une fréquence d’échantillonnage doit être supérieure à zéro.</translation>
    </message>
    <message>
        <source>The sample rate cannot be changed (%1).</source>
        <translation>Impossible de changer la fréquence d’échantillonnage (%1).</translation>
    </message>
    <message>
        <source>the song&apos;s carrier is too high for a sample rate of %1 Hz</source>
        <translation>la porteuse du chant est trop haute pour une fréquence d’échantillonnage de %1 Hz</translation>
    </message>
    <message>
        <source>a song needs syllables, and gaps between them</source>
        <translation>un chant demande des syllabes, et des intervalles entre elles</translation>
    </message>
    <message>
        <source>has a sample rate of %1 Hz; Tymbal reads %2 to %3 Hz</source>
        <translation>a une fréquence d’échantillonnage de %1 Hz&#xa0;; Tymbal lit de %2 à %3 Hz</translation>
    </message>
    <message>
        <source>has %1 channels; Tymbal reads 1 to %2</source>
        <translation>a %1 canaux&#xa0;; Tymbal en lit de 1 à %2</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>n’existe pas</translation>
    </message>
    <message>
        <source>is a folder, not an audio file</source>
        <translation>est un dossier, et non un fichier audio</translation>
    </message>
    <message>
        <source>is not an ordinary file</source>
        <translation>n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>ne peut pas être lu (%1)</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>est vide</translation>
    </message>
    <message>
        <source>has a WAV header that is damaged or cut short</source>
        <translation>a un en-tête WAV endommagé ou tronqué</translation>
    </message>
    <message>
        <source>is a WAV file in an encoding that Tymbal cannot read; convert it to plain WAV or FLAC</source>
        <translation>est un fichier WAV dans un encodage que Tymbal ne lit pas&#xa0;; convertissez-le en WAV simple ou en FLAC</translation>
    </message>
    <message>
        <source>holds %1 audio, which Tymbal cannot read; convert it to WAV or FLAC</source>
        <translation>contient de l’audio %1, que Tymbal ne lit pas&#xa0;; convertissez-le en WAV ou en FLAC</translation>
    </message>
    <message>
        <source>has only zeros where its header should be; the recorder may never have written it</source>
        <translation>n’a que des zéros à la place de son en-tête&#xa0;; l’enregistreur ne l’a peut-être jamais écrit</translation>
    </message>
    <message>
        <source>is damaged, cut short, or in an encoding that Tymbal cannot read</source>
        <translation>est endommagé, tronqué, ou dans un encodage que Tymbal ne lit pas</translation>
    </message>
    <message>
        <source>cannot be written; the disk may be full, failing or unplugged</source>
        <translation>ne peut pas être écrit&#xa0;; le disque est peut-être plein, défaillant ou débranché</translation>
    </message>
    <message>
        <source>%1.%2 must be a whole number from %3 to %4, not %5</source>
        <translation>%1.%2 doit être un entier de %3 à %4, et non %5</translation>
    </message>
    <message>
        <source>%1.%2 must be a number from %3 to %4, not %5</source>
        <translation>%1.%2 doit être un nombre de %3 à %4, et non %5</translation>
    </message>
    <message>
        <source>%1 has no setting &quot;%2&quot;; it has: %3</source>
        <translation>%1 n’a pas de réglage «&#xa0;%2&#xa0;»&#xa0;; ses réglages sont&#xa0;: %3</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; choose from: %3</source>
        <translation>%1 «&#xa0;%2&#xa0;» introuvable&#xa0;; choisissez parmi&#xa0;: %3</translation>
    </message>
    <message>
        <source>syllable</source>
        <comment>a tier</comment>
        <translation>syllabe</translation>
    </message>
    <message>
        <source>echeme</source>
        <comment>a tier</comment>
        <translation>échème</translation>
    </message>
    <message>
        <source>region</source>
        <comment>a tier</comment>
        <translation>région</translation>
    </message>
    <message>
        <source>calling</source>
        <comment>a song type</comment>
        <translation>appel</translation>
    </message>
    <message>
        <source>courtship</source>
        <comment>a song type</comment>
        <translation>cour</translation>
    </message>
    <message>
        <source>rivalry</source>
        <comment>a song type</comment>
        <translation>rivalité</translation>
    </message>
    <message>
        <source>disturbance</source>
        <comment>a song type</comment>
        <translation>dérangement</translation>
    </message>
    <message>
        <source>response</source>
        <comment>a song type</comment>
        <translation>réponse</translation>
    </message>
    <message>
        <source>flight</source>
        <comment>a song type</comment>
        <translation>vol</translation>
    </message>
    <message>
        <source>order</source>
        <comment>a taxonomic rank</comment>
        <translation>ordre</translation>
    </message>
    <message>
        <source>suborder</source>
        <comment>a taxonomic rank</comment>
        <translation>sous-ordre</translation>
    </message>
    <message>
        <source>superfamily</source>
        <comment>a taxonomic rank</comment>
        <translation>super-famille</translation>
    </message>
    <message>
        <source>family</source>
        <comment>a taxonomic rank</comment>
        <translation>famille</translation>
    </message>
    <message>
        <source>subfamily</source>
        <comment>a taxonomic rank</comment>
        <translation>sous-famille</translation>
    </message>
    <message>
        <source>tribe</source>
        <comment>a taxonomic rank</comment>
        <translation>tribu</translation>
    </message>
    <message>
        <source>genus</source>
        <comment>a taxonomic rank</comment>
        <translation>genre</translation>
    </message>
    <message>
        <source>species</source>
        <comment>a taxonomic rank</comment>
        <translation>espèce</translation>
    </message>
    <message>
        <source>subspecies</source>
        <comment>a taxonomic rank</comment>
        <translation>sous-espèce</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
    <message>
        <source>%L1 Hz</source>
        <translation>%L1 Hz</translation>
    </message>
    <message>
        <source>%1 kHz</source>
        <translation>%1 kHz</translation>
    </message>
    <message>
        <source>%L1–%L2 Hz</source>
        <translation>%L1–%L2 Hz</translation>
    </message>
    <message>
        <source>%1–%2 kHz</source>
        <translation>%1–%2 kHz</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptatif</translation>
    </message>
    <message>
        <source>Finds each singer&apos;s band, background and rhythm by itself, and marks its syllables.</source>
        <translation>Trouve seul la bande, le bruit de fond et le rythme de chaque chanteur, et marque ses syllabes.</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilité</translation>
    </message>
    <message>
        <source>Raise it to find fainter syllables and singers; lower it if noise or echoes are marked.</source>
        <translation>Augmentez-la pour trouver des syllabes et des chanteurs plus faibles&#xa0;; baissez-la si du bruit ou des échos sont marqués.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Lissage</translation>
    </message>
    <message>
        <source>The time over which the sound is averaged to tell syllables apart. Raise it where they fall into tooth impacts; lower it where they run together.</source>
        <translation>La durée sur laquelle le son est moyenné pour distinguer les syllabes. Augmentez-la si elles se décomposent en impacts de dents&#xa0;; baissez-la si elles se confondent.</translation>
    </message>
    <message>
        <source>Shortest gap</source>
        <translation>Intervalle min.</translation>
    </message>
    <message>
        <source>Sounds closer together than this are one syllable.</source>
        <translation>Des sons plus rapprochés forment une seule syllabe.</translation>
    </message>
    <message>
        <source>Shortest syllable</source>
        <translation>Syllabe min.</translation>
    </message>
    <message>
        <source>Shorter sounds are dropped.</source>
        <translation>Les sons plus courts sont ignorés.</translation>
    </message>
    <message>
        <source>detector</source>
        <translation>détecteur</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Marks every burst that stands out from the background, after Potamitis and others (2006).</source>
        <translation>Marque chaque salve qui ressort du bruit de fond, d’après Potamitis et al. (2006).</translation>
    </message>
    <message>
        <source>Above background</source>
        <translation>Émergence</translation>
    </message>
    <message>
        <source>How far a syllable must rise above the background. Lower it to find fainter song, or to 0 for a song that never pauses.</source>
        <translation>De combien une syllabe doit dépasser le bruit de fond. Baissez cette valeur pour trouver un chant plus faible, ou mettez 0 pour un chant sans pause.</translation>
    </message>
    <message>
        <source>Below peak</source>
        <translation>Sous le pic</translation>
    </message>
    <message>
        <source>How far below the loudest sound nearby a syllable may be. Lower it to part syllables that run together; raise it to keep soft ones.</source>
        <translation>De combien une syllabe peut être plus faible que le son voisin le plus fort. Baissez cette valeur pour séparer des syllabes qui se confondent&#xa0;; augmentez-la pour garder les plus faibles.</translation>
    </message>
    <message>
        <source>The time over which energy is averaged. Raise it where syllables fall apart into tooth impacts.</source>
        <translation>La durée sur laquelle l’énergie est moyennée. Augmentez-la si les syllabes se décomposent en impacts de dents.</translation>
    </message>
    <message>
        <source>Ignore below</source>
        <translation>Ignorer sous</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Wind, traffic and hum below this frequency are filtered out. A selection&apos;s own band takes its place.</source>
        <translation>Le vent, le trafic et le ronflement sous cette fréquence sont filtrés. La bande d’une sélection la remplace.</translation>
    </message>
    <message>
        <source>Syllable rate</source>
        <translation>Cadence des syllabes</translation>
    </message>
    <message>
        <source>Syllables a second within echemes: 1 over the mean syllable period.</source>
        <translation>Syllabes par seconde au sein des échèmes&#xa0;: l’inverse de la période moyenne des syllabes.</translation>
    </message>
    <message>
        <source>Syllable period</source>
        <translation>Période des syllabes</translation>
    </message>
    <message>
        <source>From a syllable&apos;s onset to the next onset in the same echeme.</source>
        <translation>Du début d’une syllabe au début de la suivante, dans le même échème.</translation>
    </message>
    <message>
        <source>Syllable duration</source>
        <translation>Durée des syllabes</translation>
    </message>
    <message>
        <source>From a syllable&apos;s onset to its offset.</source>
        <translation>Du début d’une syllabe à sa fin.</translation>
    </message>
    <message>
        <source>Syllable gap</source>
        <translation>Intervalle entre syllabes</translation>
    </message>
    <message>
        <source>From a syllable&apos;s offset to the next onset in the same echeme.</source>
        <translation>De la fin d’une syllabe au début de la suivante, dans le même échème.</translation>
    </message>
    <message>
        <source>Syllable duty cycle</source>
        <translation>Rapport cyclique des syllabes</translation>
    </message>
    <message>
        <source>The share of the syllable period that sounds, from 0 to 1.</source>
        <translation>La part sonore de la période des syllabes, de 0 à 1.</translation>
    </message>
    <message>
        <source>Syllables per echeme</source>
        <translation>Syllabes par échème</translation>
    </message>
    <message>
        <source>How many syllables have their middle in an echeme.</source>
        <translation>Le nombre de syllabes dont le milieu est dans un échème.</translation>
    </message>
    <message>
        <source>Echeme rate</source>
        <translation>Cadence des échèmes</translation>
    </message>
    <message>
        <source>Echeme period</source>
        <translation>Période des échèmes</translation>
    </message>
    <message>
        <source>Echeme duration</source>
        <translation>Durée des échèmes</translation>
    </message>
    <message>
        <source>From an echeme&apos;s onset to its offset.</source>
        <translation>Du début d’un échème à sa fin.</translation>
    </message>
    <message>
        <source>Echeme gap</source>
        <translation>Intervalle entre échèmes</translation>
    </message>
    <message>
        <source>Echeme duty cycle</source>
        <translation>Rapport cyclique des échèmes</translation>
    </message>
    <message>
        <source>The share of the echeme period that the echeme fills, from 0 to 1.</source>
        <translation>La part de la période qu’occupe l’échème, de 0 à 1.</translation>
    </message>
    <message>
        <source>Peak frequency</source>
        <translation>Fréquence dominante</translation>
    </message>
    <message>
        <source>Where the song has most power, once the background is taken away.</source>
        <translation>Là où le chant a le plus de puissance, une fois le bruit de fond soustrait.</translation>
    </message>
    <message>
        <source>Bandwidth at −3 dB</source>
        <translation>Largeur à −3 dB</translation>
    </message>
    <message>
        <source>The width of the spectrum&apos;s peak, 3 dB below its top.</source>
        <translation>La largeur de bande du pic du spectre, 3 dB sous son sommet.</translation>
    </message>
    <message>
        <source>Bandwidth at −10 dB</source>
        <translation>Largeur à −10 dB</translation>
    </message>
    <message>
        <source>The width of the spectrum&apos;s peak, 10 dB below its top.</source>
        <translation>La largeur de bande du pic du spectre, 10 dB sous son sommet.</translation>
    </message>
    <message>
        <source>Q at −3 dB</source>
        <translation>Q à −3 dB</translation>
    </message>
    <message>
        <source>Peak frequency over the bandwidth at −3 dB.</source>
        <translation>La fréquence dominante divisée par la largeur de bande à −3 dB.</translation>
    </message>
    <message>
        <source>Q at −10 dB</source>
        <translation>Q à −10 dB</translation>
    </message>
    <message>
        <source>Peak frequency over the bandwidth at −10 dB.</source>
        <translation>La fréquence dominante divisée par la largeur de bande à −10 dB.</translation>
    </message>
    <message>
        <source>Second harmonic</source>
        <translation>Harmonique 2</translation>
    </message>
    <message>
        <source>The power around twice the peak frequency, against that around the peak.</source>
        <translation>La puissance autour du double de la fréquence dominante, rapportée à celle autour du pic.</translation>
    </message>
    <message>
        <source>Third harmonic</source>
        <translation>Harmonique 3</translation>
    </message>
    <message>
        <source>The power around three times the peak frequency, against that around the peak.</source>
        <translation>La puissance autour du triple de la fréquence dominante, rapportée à celle autour du pic.</translation>
    </message>
    <message>
        <source>Fourth harmonic</source>
        <translation>Harmonique 4</translation>
    </message>
    <message>
        <source>The power around four times the peak frequency, against that around the peak.</source>
        <translation>La puissance autour du quadruple de la fréquence dominante, rapportée à celle autour du pic.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Trains on the sound as it is.</source>
        <translation>Entraîne sur le son tel quel.</translation>
    </message>
    <message>
        <source>Noisy copies</source>
        <translation>Copies bruitées</translation>
    </message>
    <message>
        <source>How many noisy copies of each instance.</source>
        <translation>Le nombre de copies bruitées de chaque instance.</translation>
    </message>
    <message>
        <source>Signal to noise</source>
        <translation>Signal/bruit</translation>
    </message>
    <message>
        <source>How far the noise lies below the sound, on average.</source>
        <translation>De combien le bruit est plus faible que le son, en moyenne.</translation>
    </message>
    <message>
        <source>Added noise</source>
        <translation>Bruit ajouté</translation>
    </message>
    <message>
        <source>Also trains on copies mixed with synthesised wind, rain and engine noise.</source>
        <translation>Entraîne aussi sur des copies mêlées de bruits synthétiques de vent, de pluie et de moteur.</translation>
    </message>
    <message>
        <source>Pitch and speed, narrow</source>
        <translation>Hauteur et vitesse, étroite</translation>
    </message>
    <message>
        <source>Also trains on 6 copies: 1 and 2 semitones up and down, and at half and double speed.</source>
        <translation>Entraîne aussi sur 6 copies&#xa0;: 1 et 2 demi-tons plus haut et plus bas, à vitesse moitié et double.</translation>
    </message>
    <message>
        <source>Pitch and speed, wide</source>
        <translation>Hauteur et vitesse, large</translation>
    </message>
    <message>
        <source>Also trains on 21 copies: up to 3.5 semitones up and down in halves, and from a quarter to double speed in quarters.</source>
        <translation>Entraîne aussi sur 21 copies&#xa0;: jusqu’à 3,5 demi-tons plus haut et plus bas par pas de 0,5, et du quart au double de la vitesse par pas d’un quart.</translation>
    </message>
    <message>
        <source>semitones</source>
        <translation>demi-tons</translation>
    </message>
    <message>
        <source>Pitch shift</source>
        <translation>Transposition</translation>
    </message>
    <message>
        <source>Also trains on higher and lower copies with the same timing, as from smaller and larger singers.</source>
        <translation>Entraîne aussi sur des copies plus aiguës et plus graves au même rythme, comme celles de chanteurs plus petits et plus grands.</translation>
    </message>
    <message>
        <source>Widest shift</source>
        <translation>Écart max.</translation>
    </message>
    <message>
        <source>How far up and down the copies go. A semitone is 6%.</source>
        <translation>Jusqu’où les copies montent et descendent. Un demi-ton vaut 6&#xa0;%.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>How far apart the copies are.</source>
        <translation>L’écart entre les copies.</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Time stretch</source>
        <translation>Étirement temporel</translation>
    </message>
    <message>
        <source>Also trains on slower and faster copies at the same pitch, as on colder and warmer nights.</source>
        <translation>Entraîne aussi sur des copies plus lentes et plus rapides à la même hauteur, comme par des nuits plus froides et plus chaudes.</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Vitesse min.</translation>
    </message>
    <message>
        <source>The speed of the slowest copy.</source>
        <translation>La vitesse de la copie la plus lente.</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Vitesse max.</translation>
    </message>
    <message>
        <source>The speed of the fastest copy.</source>
        <translation>La vitesse de la copie la plus rapide.</translation>
    </message>
    <message>
        <source>How far apart the copies&apos; speeds are.</source>
        <translation>L’écart entre les vitesses des copies.</translation>
    </message>
    <message>
        <source>Pitch %1%L2 semitone</source>
        <translation>Hauteur %1%L2 demi-ton</translation>
    </message>
    <message>
        <source>Pitch %1%L2 semitones</source>
        <translation>Hauteur %1%L2 demi-tons</translation>
    </message>
    <message>
        <source>Speed %L1×</source>
        <translation>Vitesse %L1×</translation>
    </message>
    <message>
        <source>Noise %L1 dB below</source>
        <translation>Bruit %L1 dB plus bas</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>augmentation</source>
        <translation>augmentation</translation>
    </message>
    <message>
        <source>the analysis band must lie between 0 Hz and half of the sample rate</source>
        <translation>la bande d’analyse doit être comprise entre 0 Hz et la moitié de la fréquence d’échantillonnage</translation>
    </message>
    <message>
        <source>Lowest frequency</source>
        <translation>Fréquence minimale</translation>
    </message>
    <message>
        <source>Where the 80 filters start. The paper&apos;s start at 2,000 Hz.</source>
        <translation>Où commencent les 80 filtres. Ceux de l’article commencent à 2 000 Hz.</translation>
    </message>
    <message>
        <source>Highest frequency</source>
        <translation>Fréquence maximale</translation>
    </message>
    <message>
        <source>Where the 80 filters end: by default, at the top of the analysis band. The paper&apos;s end at 10,000 Hz.</source>
        <translation>Où finissent les 80 filtres&#xa0;: par défaut, en haut de la bande d’analyse. Ceux de l’article finissent à 10 000 Hz.</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>Coefficients</translation>
    </message>
    <message>
        <source>More describe the spectrum in finer detail. The paper has 23.</source>
        <translation>Plus il y en a, plus le spectre est décrit finement. L’article en a 23.</translation>
    </message>
    <message>
        <source>Cepstrum</source>
        <translation>Cepstre</translation>
    </message>
    <message>
        <source>Use the shape of the spectrum.</source>
        <translation>Utiliser la forme du spectre.</translation>
    </message>
    <message>
        <source>Dominant harmonic</source>
        <translation>Harmonique dominante</translation>
    </message>
    <message>
        <source>Use the strongest frequency.</source>
        <translation>Utiliser la fréquence la plus forte.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Use the length of each frame.</source>
        <translation>Utiliser la durée de chaque trame.</translation>
    </message>
    <message>
        <source>Filter the log spectrum</source>
        <translation>Filtrer le log-spectre</translation>
    </message>
    <message>
        <source>The filters average decibels, as the paper says, and not powers.</source>
        <translation>Les filtres moyennent des décibels, comme dans l’article, et non des puissances.</translation>
    </message>
    <message>
        <source>Mean subtraction</source>
        <translation>Soustraire la moyenne</translation>
    </message>
    <message>
        <source>Take each recording&apos;s mean cepstrum away, as the paper does. That removes the microphone&apos;s colour, and with it most of a steady song.</source>
        <translation>Soustraire le cepstre moyen de chaque enregistrement, comme dans l’article. Cela retire la coloration du microphone et, avec elle, l’essentiel d’un chant continu.</translation>
    </message>
    <message>
        <source>Range normalisation</source>
        <translation>Normaliser l’étendue</translation>
    </message>
    <message>
        <source>Scale each coefficient to a range of 1 within each recording. Features are scaled over the training recordings in any case.</source>
        <translation>Ramener l’étendue de chaque coefficient à 1 dans chaque enregistrement. Les descripteurs sont de toute façon mis à l’échelle sur les enregistrements d’entraînement.</translation>
    </message>
    <message>
        <source>Adaptive detector</source>
        <translation>Détecteur adaptatif</translation>
    </message>
    <message>
        <source>Find the pulses with the adaptive detector, and not with the paper&apos;s energy detector.</source>
        <translation>Trouver les impulsions avec le détecteur adaptatif, et non avec le détecteur d’énergie de l’article.</translation>
    </message>
    <message>
        <source>LFCC per pulse</source>
        <translation>LFCC par impulsion</translation>
    </message>
    <message>
        <source>The spectrum, dominant harmonic and duration of each pulse, after Potamitis and others (2006).</source>
        <translation>Le spectre, l’harmonique dominante et la durée de chaque impulsion, d’après Potamitis et al. (2006).</translation>
    </message>
    <message>
        <source>an LFCC recipe needs at least one of cepstrum, dominant and duration</source>
        <translation>une recette LFCC demande au moins un réglage parmi cepstrum, dominant et duration</translation>
    </message>
    <message>
        <source>an LFCC recipe&apos;s highest frequency must lie above its lowest</source>
        <translation>la fréquence maximale d’une recette LFCC doit dépasser sa fréquence minimale</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Trame</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>The length of sound that makes one instance.</source>
        <translation>La durée de son qui forme une instance.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Recouvrement</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>How much of a frame the next one shares.</source>
        <translation>La part d’une trame commune avec la suivante.</translation>
    </message>
    <message>
        <source>LFCC, fixed frames</source>
        <translation>LFCC, trames fixes</translation>
    </message>
    <message>
        <source>The spectrum and dominant harmonic of overlapping frames of the song, after Potamitis and others (2006).</source>
        <translation>Le spectre et l’harmonique dominante de trames du chant qui se recouvrent, d’après Potamitis et al. (2006).</translation>
    </message>
    <message>
        <source>cannot hold a temporary file (%1)</source>
        <translation>ne peut pas accueillir de fichier temporaire (%1)</translation>
    </message>
    <message>
        <source>MFCC</source>
        <translation>MFCC</translation>
    </message>
    <message>
        <source>The shape of the spectrum in short windows, as 40 mel-frequency cepstral coefficients.</source>
        <translation>La forme du spectre sur de courtes fenêtres, en 40 coefficients cepstraux sur l’échelle de Mel.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>Pad with silence</source>
        <translation>Compléter de silence</translation>
    </message>
    <message>
        <source>Bring shorter sounds to the window&apos;s length with silence, as the paper does.</source>
        <translation>Compléter par du silence les sons plus courts que la fenêtre, comme dans l’article.</translation>
    </message>
    <message>
        <source>recipe</source>
        <translation>recette</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Chant</translation>
    </message>
    <message>
        <source>Spectrum, rhythm and the form of the pulses, in windows of a few seconds.</source>
        <translation>Le spectre, le rythme et la forme des impulsions, sur des fenêtres de quelques secondes.</translation>
    </message>
    <message>
        <source>The length of sound that makes one instance. Automatic is 3 s, or less where the labelled sounds are short.</source>
        <translation>La durée de son qui forme une instance. En automatique&#xa0;: 3 s, ou moins si les sons étiquetés sont courts.</translation>
    </message>
    <message>
        <source>Lower sound is ignored. Automatic lies well below the lowest song.</source>
        <translation>Le son plus grave est ignoré. En automatique&#xa0;: bien en dessous du chant le plus grave.</translation>
    </message>
    <message>
        <source>Higher sound is ignored. Automatic lies well above the highest song.</source>
        <translation>Le son plus aigu est ignoré. En automatique&#xa0;: bien au-dessus du chant le plus aigu.</translation>
    </message>
    <message>
        <source>XGBoost</source>
        <translation>XGBoost</translation>
    </message>
    <message>
        <source>Grows small trees one after another, each correcting the mistakes so far; slow with many classes.</source>
        <translation>Construit de petits arbres l’un après l’autre, chacun corrigeant les erreurs des précédents&#xa0;; lent avec beaucoup de classes.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Itérations</translation>
    </message>
    <message>
        <source>Each round adds one tree for each class.</source>
        <translation>Chaque itération ajoute un arbre par classe.</translation>
    </message>
    <message>
        <source>Greatest depth</source>
        <translation>Profondeur max.</translation>
    </message>
    <message>
        <source>The most questions that a tree asks about an instance.</source>
        <translation>Le nombre maximal de questions qu’un arbre pose sur une instance.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Taux d’apprentissage</translation>
    </message>
    <message>
        <source>The share of each tree&apos;s correction that is applied. A lower rate needs more rounds.</source>
        <translation>La part appliquée de la correction de chaque arbre. Un taux plus bas demande plus d’itérations.</translation>
    </message>
    <message>
        <source>XGBoost failed: %1</source>
        <translation>Échec de XGBoost&#xa0;: %1</translation>
    </message>
    <message>
        <source>classifier</source>
        <translation>classifieur</translation>
    </message>
    <message>
        <source>These groups cannot be dealt into %1 folds so that every class is always in the training part. Use more folds.</source>
        <translation>Impossible de répartir ces groupes en %1 plis en gardant toujours chaque classe dans la partie d’entraînement. Utilisez plus de plis.</translation>
    </message>
    <message>
        <source>Gaussian mixtures</source>
        <translation>Mélanges gaussiens</translation>
    </message>
    <message>
        <source>Describes each class on its own as a few typical sounds and their spread, and picks the class under which a recording is likeliest.</source>
        <translation>Décrit chaque classe à part par quelques sons typiques et leur dispersion, puis choisit celle sous laquelle un enregistrement est le plus vraisemblable.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Composantes</translation>
    </message>
    <message>
        <source>The most typical sounds in a class. With 0, each class gets as many, from %1 to %2, as its instances justify. It never gets more than one for every %3 of them.</source>
        <translation>Le nombre maximal de sons typiques par classe. Avec 0, chaque classe en reçoit autant, de %1 à %2, que ses instances le justifient. Jamais plus d’un pour %3 instances.</translation>
    </message>
    <message>
        <source>Variance floor</source>
        <translation>Variance plancher</translation>
    </message>
    <message>
        <source>Spread added to every component, as a share of each feature&apos;s variance over all classes. It keeps a component from fitting only one recording.</source>
        <translation>La dispersion ajoutée à chaque composante, en part de la variance de chaque descripteur sur toutes les classes. Elle évite qu’une composante ne s’ajuste à un seul enregistrement.</translation>
    </message>
    <message>
        <source>there is nothing to learn from: no instances, or no features</source>
        <translation>il n’y a rien à apprendre&#xa0;: aucune instance, ou aucun descripteur</translation>
    </message>
    <message>
        <source>the model was saved by another version of Tymbal</source>
        <translation>le modèle a été enregistré par une autre version de Tymbal</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Régression logistique</translation>
    </message>
    <message>
        <source>Adds up each feature&apos;s evidence for each class; quick, and often the most accurate when there are many features.</source>
        <translation>Additionne les indices de chaque descripteur en faveur de chaque classe&#xa0;; rapide, et souvent la plus exacte quand les descripteurs sont nombreux.</translation>
    </message>
    <message>
        <source>Freedom (C)</source>
        <translation>Liberté (C)</translation>
    </message>
    <message>
        <source>How closely the weights may fit the training instances. Lower it if there are few recordings or some labels are wrong.</source>
        <translation>À quel point les poids peuvent s’ajuster aux instances d’entraînement. Baissez-la s’il y a peu d’enregistrements ou des étiquettes erronées.</translation>
    </message>
    <message>
        <source>Steadiness</source>
        <translation>Stabilité</translation>
    </message>
    <message>
        <source>How strongly it prefers features that vary little within a class. With 0 it is plain logistic regression.</source>
        <translation>La force de sa préférence pour les descripteurs qui varient peu dans une classe. Avec 0, c’est une régression logistique ordinaire.</translation>
    </message>
    <message>
        <source>map method</source>
        <translation>projection</translation>
    </message>
    <message>
        <source>the model is damaged</source>
        <translation>le modèle est endommagé</translation>
    </message>
    <message>
        <source>k-NN</source>
        <translation>k-NN</translation>
    </message>
    <message>
        <source>Names a sound after the training instances that are most like it; learns at once, but keeps them all.</source>
        <translation>Nomme un son d’après les instances d’entraînement qui lui ressemblent le plus&#xa0;; apprend aussitôt, mais les conserve toutes.</translation>
    </message>
    <message>
        <source>Neighbours (k)</source>
        <translation>Voisins (k)</translation>
    </message>
    <message>
        <source>How many of the nearest training instances vote. Raise it if some labels are wrong.</source>
        <translation>Le nombre de plus proches instances d’entraînement qui votent. Augmentez-le si des étiquettes sont erronées.</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>ACP</translation>
    </message>
    <message>
        <source>The two directions in which the sounds differ most. Distances are true, but classes overlap.</source>
        <translation>Les deux directions où les sons diffèrent le plus. Les distances sont fidèles, mais les classes se chevauchent.</translation>
    </message>
    <message>
        <source>the model was trained on %1 features, not %2</source>
        <translation>le modèle a été entraîné sur %1 descripteurs, et non %2</translation>
    </message>
    <message>
        <source>feature %1 of an instance is not a finite number</source>
        <translation>le descripteur %1 d’une instance n’est pas un nombre fini</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>Draws a smooth boundary between each pair of classes; often the most accurate, but slow on very many instances.</source>
        <translation>Trace une frontière lisse entre chaque paire de classes&#xa0;; souvent le plus exact, mais lent sur de très nombreuses instances.</translation>
    </message>
    <message>
        <source>Cost (C)</source>
        <translation>Coût (C)</translation>
    </message>
    <message>
        <source>The penalty for a training instance on the wrong side of a boundary. Lower it if some labels are wrong.</source>
        <translation>La pénalité d’une instance d’entraînement du mauvais côté d’une frontière. Baissez-la si des étiquettes sont erronées.</translation>
    </message>
    <message>
        <source>Detail (gamma)</source>
        <translation>Détail (gamma)</translation>
    </message>
    <message>
        <source>/ features</source>
        <translation>/ descripteurs</translation>
    </message>
    <message>
        <source>How tightly a boundary may bend. The kernel&apos;s gamma is this value divided by the number of features.</source>
        <translation>À quel point une frontière peut se courber. Le gamma du noyau est cette valeur divisée par le nombre de descripteurs.</translation>
    </message>
    <message>
        <source>The most questions that a tree asks about an instance. With 0, it asks as many as it takes to tell the training instances apart.</source>
        <translation>Le nombre maximal de questions qu’un arbre pose sur une instance. Avec 0, il en pose autant qu’il faut pour distinguer les instances d’entraînement.</translation>
    </message>
    <message>
        <source>Smallest leaf</source>
        <translation>Feuille min.</translation>
    </message>
    <message>
        <source>The fewest training instances that an answer may rest on. Raise it if some labels are wrong.</source>
        <translation>Le nombre minimal d’instances d’entraînement sur lequel repose une réponse. Augmentez-le si des étiquettes sont erronées.</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>Arbre de décision</translation>
    </message>
    <message>
        <source>Works like an identification key, with one question about one feature at each step; quick, but seldom the most accurate.</source>
        <translation>Procède comme une clé de détermination, avec une question sur un descripteur à chaque étape&#xa0;; rapide, mais rarement le plus exact.</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Forêt aléatoire</translation>
    </message>
    <message>
        <source>Takes a vote among many decision trees, each grown on a different sample of the data; dependable without tuning.</source>
        <translation>Fait voter de nombreux arbres de décision, chacun construit sur un échantillon différent des données&#xa0;; fiable sans optimisation.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Arbres</translation>
    </message>
    <message>
        <source>More trees give steadier scores and take longer.</source>
        <translation>Plus d’arbres donnent des scores plus stables, mais prennent plus de temps.</translation>
    </message>
    <message>
        <source>Features tried</source>
        <translation>Descripteurs testés</translation>
    </message>
    <message>
        <source>How many features, drawn at random, compete for each question. With 0, it is the square root of the number of features.</source>
        <translation>Le nombre de descripteurs, tirés au hasard, en concurrence pour chaque question. Avec 0, c’est la racine carrée du nombre de descripteurs.</translation>
    </message>
    <message>
        <source>t-SNE</source>
        <translation>t-SNE</translation>
    </message>
    <message>
        <source>Keeps each sound&apos;s closest neighbours best. The gaps between clusters mean little.</source>
        <translation>Préserve le mieux les plus proches voisins de chaque son. Les écarts entre amas ont peu de sens.</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>Perplexité</translation>
    </message>
    <message>
        <source>About how many neighbours each point is kept close to.</source>
        <translation>Le nombre approximatif de voisins dont chaque point reste proche.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Itérations</translation>
    </message>
    <message>
        <source>How long the map is given to settle.</source>
        <translation>Le temps laissé à la carte pour se stabiliser.</translation>
    </message>
    <message>
        <source>UMAP</source>
        <translation>UMAP</translation>
    </message>
    <message>
        <source>Draws similar sounds into tight clusters, which are easy to lasso.</source>
        <translation>Rassemble les sons similaires en amas serrés, faciles à prendre au lasso.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Voisins</translation>
    </message>
    <message>
        <source>Few show fine detail, and many the broad arrangement.</source>
        <translation>Peu de voisins montrent les détails&#xa0;; beaucoup, la disposition d’ensemble.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espacement</translation>
    </message>
    <message>
        <source>How far apart the points of a cluster are kept: UMAP&apos;s minimum distance.</source>
        <translation>L’écart maintenu entre les points d’un amas&#xa0;: la distance minimale d’UMAP.</translation>
    </message>
    <message>
        <source>is over the limit of %L1 labels</source>
        <translation>dépasse la limite de %L1 étiquettes</translation>
    </message>
    <message>
        <source>%1 must end in .txt for Audacity, .selections.txt for Raven, .TextGrid for Praat, or .csv</source>
        <translation>%1 doit finir par .txt pour Audacity, .selections.txt pour Raven, .TextGrid pour Praat, ou .csv</translation>
    </message>
    <message>
        <source>Audacity labels</source>
        <translation>Étiquettes Audacity</translation>
    </message>
    <message>
        <source>BirdNET results</source>
        <translation>Résultats BirdNET</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Low frequency</source>
        <translation>Fréquence basse</translation>
    </message>
    <message>
        <source>High frequency</source>
        <translation>Fréquence haute</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Audio file</source>
        <translation>Fichier audio</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Couche</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Song type</source>
        <translation>Type de chant</translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation>Certitude</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tableau CSV</translation>
    </message>
    <message>
        <source>Kaleidoscope results</source>
        <translation>Résultats Kaleidoscope</translation>
    </message>
    <message>
        <source>text in quotation marks</source>
        <translation>du texte entre guillemets</translation>
    </message>
    <message>
        <source>a time within a recording</source>
        <translation>un temps compris dans un enregistrement</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>un nombre d’éléments</translation>
    </message>
    <message>
        <source>nothing more, by the sizes of its tiers</source>
        <translation>sa fin, d’après la taille de ses couches,</translation>
    </message>
    <message>
        <source>is cut short: it ends where there should be %1</source>
        <translation>est tronqué&#xa0;: il s’arrête là où il devrait y avoir %1</translation>
    </message>
    <message>
        <source>should have %1 on line %2</source>
        <translation>devrait avoir %1 à la ligne %2</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>a closing quotation mark for the text</source>
        <translation>un guillemet fermant pour le texte</translation>
    </message>
    <message>
        <source>Raven selection table</source>
        <translation>Tableau de sélections Raven</translation>
    </message>
    <message>
        <source>covers several files with no &quot;File Offset (s)&quot; column, so its times may run on from one file to the next; add that measurement in Raven, or choose the start column if they do not</source>
        <translation>couvre plusieurs fichiers sans colonne «&#xa0;File Offset (s)&#xa0;»&#xa0;: ses temps se cumulent peut-être d’un fichier à l’autre&#xa0;; ajoutez cette mesure dans Raven ou, si ce n’est pas le cas, choisissez la colonne de début</translation>
    </message>
    <message>
        <source>%1 has no column %2; its columns are: %3</source>
        <translation>%1 n’a pas de colonne %2&#xa0;; ses colonnes sont&#xa0;: %3</translation>
    </message>
    <message>
        <source>The labels are taken from %1, and not from %2.</source>
        <translation>Les étiquettes sont tirées de %1, et non de %2.</translation>
    </message>
    <message>
        <source>The labels are taken from %1, the only column of words.</source>
        <translation>Les étiquettes sont tirées de %1, la seule colonne de mots.</translation>
    </message>
    <message>
        <source>has no heading that names the start times</source>
        <translation>n’a aucun en-tête désignant les temps de début</translation>
    </message>
    <message>
        <source>has no header row to say what its columns are</source>
        <translation>n’a pas de ligne d’en-tête décrivant ses colonnes</translation>
    </message>
    <message>
        <source>has no heading that names the end times or the durations</source>
        <translation>n’a aucun en-tête désignant les temps de fin ou les durées</translation>
    </message>
    <message>
        <source>does not say whether its frequencies, which reach only %L1, are in Hz or in kHz</source>
        <translation>ne dit pas si ses fréquences, qui ne dépassent pas %L1, sont en Hz ou en kHz</translation>
    </message>
    <message>
        <source>has both points and commas in its numbers, so %1 on line %2 can be read in two ways; save it with no separator for thousands</source>
        <translation>a des points et des virgules dans ses nombres&#xa0;: %1, à la ligne %2, peut se lire de deux façons&#xa0;; enregistrez-le sans séparateur de milliers</translation>
    </message>
    <message>
        <source>The comma in %1 is taken for a decimal mark.</source>
        <translation>La virgule de %1 est prise pour un séparateur décimal.</translation>
    </message>
    <message>
        <source>Rows with no end, as on line %1, are taken for points.</source>
        <translation>Les lignes sans fin, comme la ligne %1, sont prises pour des points.</translation>
    </message>
    <message>
        <source>a start time</source>
        <translation>un temps de début</translation>
    </message>
    <message>
        <source>has an end before its start on line %1</source>
        <translation>a une fin antérieure à son début à la ligne %1</translation>
    </message>
    <message>
        <source>gives times in samples, and the sample rate is not known</source>
        <translation>donne les temps en échantillons, or la fréquence d’échantillonnage est inconnue</translation>
    </message>
    <message>
        <source>line %1, under %2</source>
        <translation>la ligne %1, sous %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>la ligne %1</translation>
    </message>
    <message>
        <source>has %1 on %2, where there should be %3</source>
        <translation>devrait avoir %3 à %2&#xa0;; trouvé&#xa0;: %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>Sonic Visualiser layer</source>
        <translation>Calque Sonic Visualiser</translation>
    </message>
    <message>
        <source>Praat TextGrid</source>
        <translation>TextGrid Praat</translation>
    </message>
    <message>
        <source>is a Praat file, but not a TextGrid as &quot;Save as text file&quot; writes it</source>
        <translation>est un fichier Praat, mais pas un TextGrid tel que l’écrit «&#xa0;Save as text file&#xa0;»</translation>
    </message>
    <message>
        <source>&quot;IntervalTier&quot; or &quot;TextTier&quot;</source>
        <translation>«&#xa0;IntervalTier&#xa0;» ou «&#xa0;TextTier&#xa0;»</translation>
    </message>
    <message>
        <source>an end after its start</source>
        <translation>une fin postérieure à son début</translation>
    </message>
    <message>
        <source>has no column &quot;%1&quot;</source>
        <translation>n’a pas de colonne «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>has no temperatures below its header</source>
        <translation>n’a aucune température sous son en-tête</translation>
    </message>
    <message>
        <source>has no date that can be read on line %1; write it as 2024-06-30 21:15</source>
        <translation>n’a pas de date lisible à la ligne %1&#xa0;; écrivez-la sous la forme 2024-06-30 21:15</translation>
    </message>
    <message>
        <source>Readings that are no believable temperature were left out: %L1, the first on line %2.</source>
        <translation>Relevés exclus, car leur température est invraisemblable&#xa0;: %L1, le premier à la ligne %2.</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; on line %2, which is no date and time; write it as 2024-06-30 21:15</source>
        <translation>contient «&#xa0;%1&#xa0;» à la ligne %2, qui n’est pas une date avec une heure&#xa0;; utilisez la forme 2024-06-30 21:15</translation>
    </message>
    <message>
        <source>has no row with both a time and a temperature</source>
        <translation>n’a aucune ligne avec à la fois une heure et une température</translation>
    </message>
    <message>
        <source>has dates but no times of day</source>
        <translation>a des dates, mais pas d’heures</translation>
    </message>
    <message>
        <source>does not say whether its temperatures are in °C or °F</source>
        <translation>ne dit pas si ses températures sont en °C ou en °F</translation>
    </message>
    <message>
        <source>The table names no unit, and its temperatures were taken as °C.</source>
        <translation>Le tableau n’indique pas d’unité&#xa0;: ses températures ont été lues en °C.</translation>
    </message>
    <message>
        <source>has no believable temperature in the column &quot;%1&quot;</source>
        <translation>n’a aucune température vraisemblable dans la colonne «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>gives a time zone on only one of lines %1 and %2</source>
        <translation>ne donne un fuseau horaire qu’à l’une des lignes %1 et %2</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; on line %2, which is no date in the order of the others</source>
        <translation>contient «&#xa0;%1&#xa0;» à la ligne %2, qui n’est pas une date écrite dans le même ordre que les autres</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; on line %2, which could be more than one date</source>
        <translation>contient «&#xa0;%1&#xa0;» à la ligne %2, qui peut désigner plusieurs dates</translation>
    </message>
    <message>
        <source>has different temperatures for one time, on lines %1 and %2; give each logger a file of its own</source>
        <translation>a des températures différentes pour une même heure, aux lignes %1 et %2&#xa0;; utilisez un fichier par sonde</translation>
    </message>
    <message>
        <source>names no file on line %1</source>
        <translation>ne nomme aucun fichier à la ligne %1</translation>
    </message>
    <message>
        <source>lists no files</source>
        <translation>ne liste aucun fichier</translation>
    </message>
    <message>
        <source>lists no labels</source>
        <translation>ne liste aucune étiquette</translation>
    </message>
    <message>
        <source>cannot be written, because its folder is missing, read-only or full</source>
        <translation>ne peut pas être écrit, car son dossier est absent, en lecture seule ou plein</translation>
    </message>
    <message>
        <source>is open on the computer %1; close it there, or if it is not, delete %2</source>
        <translation>est ouvert sur l’ordinateur %1&#xa0;; fermez-le là-bas ou, s’il ne l’est pas, supprimez %2</translation>
    </message>
    <message>
        <source>is open in another Tymbal window; close it there first</source>
        <translation>est ouvert dans une autre fenêtre de Tymbal&#xa0;; fermez-le d’abord</translation>
    </message>
    <message>
        <source>cannot be made, because it exists</source>
        <translation>ne peut pas être créé, car il existe déjà</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>est endommagé</translation>
    </message>
    <message>
        <source>no longer holds that comparison</source>
        <translation>ne contient plus cette comparaison</translation>
    </message>
    <message>
        <source>is not a Tymbal project</source>
        <translation>n’est pas un projet Tymbal</translation>
    </message>
    <message>
        <source>was saved by a newer Tymbal; update this one to open it</source>
        <translation>a été enregistré par un Tymbal plus récent&#xa0;; mettez celui-ci à jour pour l’ouvrir</translation>
    </message>
    <message>
        <source>is not a Tymbal survey</source>
        <translation>n’est pas un inventaire Tymbal</translation>
    </message>
    <message>
        <source>cannot be written, because the disk is full</source>
        <translation>ne peut pas être écrit, car le disque est plein</translation>
    </message>
    <message>
        <source>cannot be written, because it or its folder is read-only</source>
        <translation>ne peut pas être écrit, car lui ou son dossier est en lecture seule</translation>
    </message>
    <message>
        <source>cannot be read or written; the disk may be full, failing or unplugged</source>
        <translation>ne peut être ni lu ni écrit&#xa0;; le disque est peut-être plein, défaillant ou débranché</translation>
    </message>
    <message>
        <source>is in use by another program</source>
        <translation>est utilisé par un autre programme</translation>
    </message>
    <message>
        <source>cannot be used as a project (%1)</source>
        <translation>ne peut pas servir de projet (%1)</translation>
    </message>
    <message>
        <source>cannot be used as a survey (%1)</source>
        <translation>ne peut pas servir d’inventaire (%1)</translation>
    </message>
    <message>
        <source>is over the limit of %L1 lines for a table</source>
        <translation>dépasse la limite de %L1 lignes pour un tableau</translation>
    </message>
    <message>
        <source>is over the limit of %L1 cells for a table</source>
        <translation>dépasse la limite de %L1 cellules pour un tableau</translation>
    </message>
    <message>
        <source>has a quotation mark on line %1 that is never closed</source>
        <translation>a un guillemet jamais refermé à la ligne %1</translation>
    </message>
    <message>
        <source>is over the limit of %L1 columns for a table</source>
        <translation>dépasse la limite de %L1 colonnes pour un tableau</translation>
    </message>
    <message>
        <source>has more cells on line %1 than in its header; name every column, and put quotation marks round text that holds a separator</source>
        <translation>a plus de cellules à la ligne %1 que dans son en-tête&#xa0;; nommez chaque colonne, et mettez entre guillemets droits le texte qui contient un séparateur</translation>
    </message>
    <message>
        <source>has no header row with a &quot;%1&quot; column</source>
        <translation>n’a pas de ligne d’en-tête avec une colonne «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>has no column of numbers; cells must have tabs, commas, semicolons or bars between them</source>
        <translation>n’a aucune colonne de nombres&#xa0;; les cellules doivent être séparées par des tabulations, des virgules, des points-virgules ou des barres</translation>
    </message>
    <message>
        <source>has two columns named &quot;%1&quot;</source>
        <translation>a deux colonnes nommées «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>is not UTF-8 text, on line %1; save it again as UTF-8 (&quot;CSV UTF-8&quot; in a spreadsheet)</source>
        <translation>n’est pas du texte UTF-8, à la ligne %1&#xa0;; réenregistrez-le en UTF-8 («&#xa0;CSV UTF-8&#xa0;» dans un tableur)</translation>
    </message>
    <message>
        <source>is over the limit of %1 MB for a table</source>
        <translation>dépasse la limite de %1 Mo pour un tableau</translation>
    </message>
    <message>
        <source>The band that all the recordings share, %1, cuts off most of the sound of: %2. Without the recordings of a low sample rate it would be %3. They are: %4.</source>
        <translation>La bande commune à tous les enregistrements, %1, coupe l’essentiel du son de&#xa0;: %2. Sans les enregistrements à basse fréquence d’échantillonnage, elle serait de %3. Il s’agit de&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Left out, because their sample rate is too low for the band %1: %2.</source>
        <translation>Exclus, car leur fréquence d’échantillonnage est trop basse pour la bande %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The band must start below %1.</source>
        <translation>La bande doit commencer en dessous de %1.</translation>
    </message>
    <message>
        <source>Sample rates differ. So that no model can learn the recorder, the band ends at %1, just below the %2 that the lowest rate reaches.</source>
        <translation>Les fréquences d’échantillonnage diffèrent. Pour qu’aucun modèle n’apprenne l’enregistreur, la bande s’arrête à %1, juste sous les %2 que permet la plus basse.</translation>
    </message>
    <message>
        <source>It is the rate of: %1.</source>
        <translation>C’est celle de&#xa0;: %1.</translation>
    </message>
    <message>
        <source>exists, and was not replaced</source>
        <translation>existe, et n’a pas été remplacé</translation>
    </message>
    <message>
        <source>%1 label</source>
        <translation>%1 étiquette</translation>
    </message>
    <message>
        <source>%1 labels</source>
        <translation>%1 étiquettes</translation>
    </message>
    <message>
        <source>is named for no one recording; go to its recording and import it alone</source>
        <translation>ne porte le nom d’aucun enregistrement précis&#xa0;; allez à son enregistrement et importez-le seul</translation>
    </message>
    <message>
        <source>has %1 for audio that is not in the project, or is there twice (%2)</source>
        <translation>a %1 pour de l’audio absent du projet, ou présent deux fois (%2)</translation>
    </message>
    <message>
        <source>Joined to labels that differ only in letter case or spacing: %1.</source>
        <translation>Rattachées à des étiquettes qui ne diffèrent que par la casse ou les espaces&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 names %2, which is not in the project, so its labels went to %3.</source>
        <translation>%1 désigne %2, qui n’est pas dans le projet&#xa0;: ses étiquettes ont été attribuées à %3.</translation>
    </message>
    <message>
        <source>Nothing was imported: there are over %L1 different labels. Is another column the one that holds them?</source>
        <translation>Rien n’a été importé&#xa0;: il y a plus de %L1 étiquettes différentes. Sont-elles dans une autre colonne&#xa0;?</translation>
    </message>
    <message>
        <source>cannot be made</source>
        <translation>ne peut pas être créé</translation>
    </message>
    <message>
        <source>is not empty; choose a new folder, so that old clips are not mixed in</source>
        <translation>n’est pas vide&#xa0;; choisissez un nouveau dossier, pour ne pas y mêler d’anciens extraits</translation>
    </message>
    <message>
        <source>Writing clips</source>
        <translation>Écriture des extraits</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 groups, and holding out one at a time would take more than %3 folds. Choose a number of folds instead.</source>
        <translation>«&#xa0;%1&#xa0;» a %2 groupes&#xa0;: les réserver un à un au test demanderait plus de %3 plis. Choisissez plutôt un nombre de plis.</translation>
    </message>
    <message>
        <source>There are only %1 groups, so there are as many folds.</source>
        <translation>Il n’y a que %1 groupes, et donc autant de plis.</translation>
    </message>
    <message>
        <source>The %1 recipe listens to %2.</source>
        <translation>La recette %1 analyse la bande %2.</translation>
    </message>
    <message>
        <source>The sounds of %1 are too short to fill the %2 recipe&apos;s window, so their length can give them away. If that comes only from how they were cut, set a shorter window.</source>
        <translation>Les sons de %1 sont trop courts pour remplir la fenêtre de la recette %2&#xa0;: leur durée peut les trahir. Si elle ne tient qu’à leur découpage, choisissez une fenêtre plus courte.</translation>
    </message>
    <message>
        <source>The %1 recipe uses %L2 of %L3 instances, evenly spaced in each recording.</source>
        <translation>La recette %1 utilise %L2 instances sur %L3, régulièrement espacées dans chaque enregistrement.</translation>
    </message>
    <message>
        <source>With the %1 recipe, some class has only %L2 instances to train on in some fold. A class that is short of the number asked for gives all that it has.</source>
        <translation>Avec la recette %1, une classe n’a que %L2 instances d’entraînement dans l’un des plis. Une classe qui en a moins que demandé fournit toutes les siennes.</translation>
    </message>
    <message>
        <source>Extracting features</source>
        <translation>Extraction des descripteurs</translation>
    </message>
    <message>
        <source>Training and testing</source>
        <translation>Entraînement et test</translation>
    </message>
    <message>
        <source>This run is damaged, or was saved by a later version of Tymbal.</source>
        <translation>Cette exécution est endommagée, ou a été enregistrée par une version plus récente de Tymbal.</translation>
    </message>
    <message>
        <source>%1, seed %2. Every fold holds out whole groups. %3 of %4 trials were finished.</source>
        <translation>%1, graine %2. Chaque pli réserve des groupes entiers au test. Essais terminés&#xa0;: %3 sur %4.</translation>
    </message>
    <message>
        <source>Methods:</source>
        <translation>Méthodes&#xa0;:</translation>
    </message>
    <message>
        <source>To repeat it:</source>
        <translation>Pour la reproduire&#xa0;:</translation>
    </message>
    <message>
        <source>Settings:</source>
        <translation>Réglages&#xa0;:</translation>
    </message>
    <message>
        <source>cannot be made as a folder</source>
        <translation>ne peut pas être créé comme dossier</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>all</source>
        <translation>la totalité</translation>
    </message>
    <message>
        <source>We used %1 to classify %2 recordings (%3 of labelled sound) of %4 classes, in %5 groups.</source>
        <translation>Nous avons utilisé %1 pour classer %2 enregistrements (%3 de son étiqueté) de %4 classes, répartis en %5 groupes.</translation>
    </message>
    <message>
        <source>Some or all of the recordings were synthetic.</source>
        <translation>Tout ou partie des enregistrements étaient synthétiques.</translation>
    </message>
    <message>
        <source>Labels were raised to level %1 of their tree.</source>
        <translation>Les étiquettes ont été remontées au niveau %1 de leur arbre.</translation>
    </message>
    <message>
        <source>Labels were raised to the rank of %1.</source>
        <translation>Les étiquettes ont été remontées au rang %1.</translation>
    </message>
    <message>
        <source>All were analysed at a sample rate of %1, over the band %2.</source>
        <translation>Tous les enregistrements ont été analysés à une fréquence d’échantillonnage de %1, sur la bande %2.</translation>
    </message>
    <message>
        <source>%1 feature</source>
        <translation>%1 descripteur</translation>
    </message>
    <message>
        <source>%1 features</source>
        <translation>%1 descripteurs</translation>
    </message>
    <message>
        <source>windows of %1 s</source>
        <translation>fenêtres de %1 s</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 copie</translation>
    </message>
    <message>
        <source>%1 copies</source>
        <translation>%1 copies</translation>
    </message>
    <message>
        <source>Performance was estimated by %1-fold cross-validation, stratified by class; no group was split between training and testing (seed %2).</source>
        <translation>Les performances ont été estimées par validation croisée à %1 plis, stratifiée par classe&#xa0;; aucun groupe n’a été partagé entre l’entraînement et le test (graine %2).</translation>
    </message>
    <message>
        <source>Performance was estimated by cross-validation in %1 folds, each holding out one group of each class that had one left; no group was split between training and testing (seed %2).</source>
        <translation>Les performances ont été estimées par validation croisée à %1 plis, chacun réservant au test un groupe de chaque classe qui en avait encore un&#xa0;; aucun groupe n’a été partagé entre l’entraînement et le test (graine %2).</translation>
    </message>
    <message>
        <source>In each fold, %1 training instances of each class were drawn at random.</source>
        <translation>Dans chaque pli, les instances d’entraînement ont été tirées au hasard (par classe&#xa0;: %1).</translation>
    </message>
    <message>
        <source>Training instances, and no others, were augmented by: %1.</source>
        <translation>Seules les instances d’entraînement ont été augmentées, par&#xa0;: %1.</translation>
    </message>
    <message>
        <source>In some trials, training instances, and no others, were augmented by: %1.</source>
        <translation>Dans certains essais, les instances d’entraînement, et elles seules, ont été augmentées par&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Features were standardised on the training fold, and classes weighted equally.</source>
        <translation>Les descripteurs ont été centrés et réduits sur le pli d’entraînement, et les classes pondérées à égalité.</translation>
    </message>
    <message>
        <source>Ranked by their Gini importance in a random forest on the training fold, %1 were kept.</source>
        <translation>Les descripteurs ont été ordonnés selon leur importance de Gini dans une forêt aléatoire sur le pli d’entraînement, et nous en avons retenu %1.</translation>
    </message>
    <message>
        <source>The classifiers were: %1.</source>
        <translation>Les classifieurs étaient&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Their other settings were tuned on held-out groups within each training fold.</source>
        <translation>Leurs autres réglages ont été optimisés sur des groupes réservés au sein de chaque pli d’entraînement.</translation>
    </message>
    <message>
        <source>All other settings were the defaults.</source>
        <translation>Tous les autres réglages avaient leur valeur par défaut.</translation>
    </message>
    <message>
        <source>To demonstrate leakage only, each trial was repeated on one random 80/20 split of the instances that ignored groups.</source>
        <translation>À seule fin d’illustrer la fuite de données, chaque essai a été répété sur un partage aléatoire 80/20 des instances, sans tenir compte des groupes.</translation>
    </message>
    <message>
        <source>The sound was cut into instances and described by: %1.</source>
        <translation>Le son a été découpé en instances et décrit par&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Choose at least one recipe, one augmentation and one classifier.</source>
        <translation>Choisissez au moins une recette, une augmentation et un classifieur.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is chosen twice.</source>
        <translation>«&#xa0;%1&#xa0;» est choisi deux fois.</translation>
    </message>
    <message>
        <source>Choose at least one number of instances per class, and one of features.</source>
        <translation>Choisissez au moins un nombre d’instances par classe et un nombre de descripteurs.</translation>
    </message>
    <message>
        <source>The number of folds must be from %1 to %2.</source>
        <translation>Le nombre de plis doit être compris entre %1 et %2.</translation>
    </message>
    <message>
        <source>None of the chosen recipes has a window whose length can be varied.</source>
        <translation>Aucune des recettes choisies n’a de fenêtre de durée réglable.</translation>
    </message>
    <message>
        <source>None of the chosen recipes has families of features that can be switched off.</source>
        <translation>Aucune des recettes choisies n’a de familles de descripteurs désactivables.</translation>
    </message>
    <message>
        <source>That is more than %L1 trials. Choose fewer.</source>
        <translation>Cela fait plus de %L1 essais. Choisissez-en moins.</translation>
    </message>
    <message>
        <source>Potamitis: pulses or fixed frames</source>
        <translation>Potamitis&#xa0;: impulsions ou trames fixes</translation>
    </message>
    <message>
        <source>Gaussian mixtures on the LFCCs of each pulse, against those of fixed frames. The paper runs it at three ranks: family, subfamily and species.</source>
        <translation>Mélanges gaussiens sur les LFCC de chaque impulsion, contre ceux de trames fixes. L’article le fait à trois rangs&#xa0;: famille, sous-famille et espèce.</translation>
    </message>
    <message>
        <source>Potamitis: to the letter</source>
        <translation>Potamitis&#xa0;: à la lettre</translation>
    </message>
    <message>
        <source>Pulses against fixed frames, with the paper&apos;s 2–10 kHz, energy detector, mean subtraction and range normalisation.</source>
        <translation>Impulsions contre trames fixes, avec les choix de l’article&#xa0;: 2–10 kHz, détecteur d’énergie, soustraction de la moyenne et normalisation de l’étendue.</translation>
    </message>
    <message>
        <source>Potamitis: what each feature adds</source>
        <translation>Potamitis&#xa0;: apport des descripteurs</translation>
    </message>
    <message>
        <source>The dominant harmonic alone, then with duration and the cepstrum. The paper runs it at the same three ranks.</source>
        <translation>L’harmonique dominante seule, puis avec la durée et le cepstre. L’article le fait aux trois mêmes rangs.</translation>
    </message>
    <message>
        <source>Wang: the leak of a random split</source>
        <translation>Wang&#xa0;: fuite d’un partage aléatoire</translation>
    </message>
    <message>
        <source>Three classifiers on 30 and 150 instances a class: a random 80/20 split beside held-out groups.</source>
        <translation>Trois classifieurs sur 30 et 150 instances par classe&#xa0;: un partage aléatoire 80/20 face à des groupes réservés au test.</translation>
    </message>
    <message>
        <source>Wang: the top features</source>
        <translation>Wang&#xa0;: meilleurs descripteurs</translation>
    </message>
    <message>
        <source>A decision tree on the top 10, 20, 30 and all 40 MFCCs, with 30 and 145 instances a class.</source>
        <translation>Un arbre de décision sur les 10, 20 et 30 meilleurs MFCC et sur les 40, avec 30 et 145 instances par classe.</translation>
    </message>
    <message>
        <source>Wang: before and after augmentation</source>
        <translation>Wang&#xa0;: avant et après augmentation</translation>
    </message>
    <message>
        <source>Five classifiers on the top 10, 20, 30 and all 40 MFCCs, with 30 and 145 instances a class, with and without the narrow grid of pitches and speeds.</source>
        <translation>Cinq classifieurs sur les 10, 20 et 30 meilleurs MFCC et sur les 40, avec 30 et 145 instances par classe, avec et sans la grille étroite de hauteurs et de vitesses.</translation>
    </message>
    <message>
        <source>Wang: the wide augmentation</source>
        <translation>Wang&#xa0;: augmentation large</translation>
    </message>
    <message>
        <source>Five classifiers on 663 instances a class, with and without the wide grid of pitches and speeds.</source>
        <translation>Cinq classifieurs sur 663 instances par classe, avec et sans la grille large de hauteurs et de vitesses.</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitude</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Exactitude équilibrée</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>F1 macro</translation>
    </message>
    <message>
        <source>Top 3</source>
        <translation>Top 3</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Leaky split (not a score)</source>
        <translation>Partage avec fuite (pas un score)</translation>
    </message>
    <message>
        <source>Scores %1</source>
        <translation>Scores %1</translation>
    </message>
    <message>
        <source>Each score is followed by its 95% interval; p is of the leader&apos;s margin.</source>
        <translation>Chaque score est suivi de son intervalle de confiance à 95&#xa0;%&#xa0;; p porte sur l’avance du meilleur essai.</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Pli</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instances</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Confusion matrices of the best</source>
        <translation>Matrices de confusion des meilleurs essais</translation>
    </message>
    <message>
        <source>The most important features of %1</source>
        <translation>Les descripteurs les plus importants de %1</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Descripteur</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>Importance</translation>
    </message>
    <message>
        <source>Sum so far</source>
        <translation>Cumul</translation>
    </message>
    <message>
        <source>Comparison of classifiers</source>
        <translation>Comparaison de classifieurs</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 trials were finished. The command below runs them all.</source>
        <translation>Seuls les premiers essais ont été terminés (%1 sur %2). La commande ci-dessous les exécute tous.</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Méthodes</translation>
    </message>
    <message>
        <source>This command repeats the run, on the same recordings and labels:</source>
        <translation>Cette commande reproduit l’exécution, sur les mêmes enregistrements et étiquettes&#xa0;:</translation>
    </message>
    <message>
        <source>The leader per recording: %1</source>
        <translation>Le meilleur essai par enregistrement&#xa0;: %1</translation>
    </message>
    <message>
        <source>By fold</source>
        <translation>Par pli</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Par classe</translation>
    </message>
    <message>
        <source>Every setting</source>
        <translation>Tous les réglages</translation>
    </message>
    <message>
        <source>not augmented</source>
        <translation>sans augmentation</translation>
    </message>
    <message>
        <source>%1 per class</source>
        <translation>%1 par classe</translation>
    </message>
    <message>
        <source>all instances</source>
        <translation>toutes les instances</translation>
    </message>
    <message>
        <source>top %1</source>
        <translation>top %1</translation>
    </message>
    <message>
        <source>all features</source>
        <translation>tous les descripteurs</translation>
    </message>
    <message>
        <source>per recording</source>
        <translation>par enregistrement</translation>
    </message>
    <message>
        <source>per instance</source>
        <translation>par instance</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Classifieur</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recette</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familles</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>Augmentation</translation>
    </message>
    <message>
        <source>Per class</source>
        <translation>Par classe</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Descripteurs</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1: accuracy %2 %3 (95% interval %4), against %5 for always naming the commonest class.</source>
        <translation>%1&#xa0;: exactitude de %2 %3 (IC à 95&#xa0;%&#xa0;: %4), contre %5 en prédisant toujours la classe majoritaire.</translation>
    </message>
    <message>
        <source>Its lead over every other trial is more than noise.</source>
        <translation>Son avance sur tous les autres essais dépasse le hasard.</translation>
    </message>
    <message>
        <source>Its lead over the other trial could be chance.</source>
        <translation>Son avance sur l’autre essai peut être due au hasard.</translation>
    </message>
    <message>
        <source>Its lead over each other trial could be chance.</source>
        <translation>Son avance sur chacun des autres essais peut être due au hasard.</translation>
    </message>
    <message>
        <source>Its lead over %1 of the other %2 trials could be chance.</source>
        <translation>Son avance sur %1 des %2 autres essais peut être due au hasard.</translation>
    </message>
    <message>
        <source>The leaky split is a demonstration, not a score to publish: it trains on a random 80% of the instances and tests on the rest, so pieces of one recording lie on both sides.</source>
        <translation>Le partage avec fuite est une démonstration, pas un score à publier&#xa0;: il entraîne sur 80&#xa0;% des instances tirées au hasard et teste sur le reste, si bien que des fragments d’un même enregistrement sont des deux côtés.</translation>
    </message>
    <message>
        <source>To leave those out, set your own band to %1.</source>
        <translation>Pour les exclure, définissez la bande personnalisée %1.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Exclu&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 files could not be read, and are left out. They are listed below.</source>
        <translation>%1 fichiers n’ont pas pu être lus et sont exclus. Ils sont listés ci-dessous.</translation>
    </message>
    <message>
        <source>Left out, having no label and no confirmed, labelled segment: %1.</source>
        <translation>Exclus, faute d’étiquette et de segment confirmé et étiqueté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out, because labels below it are classes too. Give its sound one of those labels to include it.</source>
        <translation>L’étiquette «&#xa0;%1&#xa0;» est exclue, car celles situées sous elle sont aussi des classes. Donnez l’une d’elles à son audio pour l’inclure.</translation>
    </message>
    <message>
        <source>has changed in length or rate since it was added</source>
        <translation>a changé de durée ou de fréquence d’échantillonnage depuis son ajout</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>These hold identical audio, so their groups count as one: %1.</source>
        <translation>Ces fichiers ont un audio identique, leurs groupes n’en font donc qu’un&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no labelled sound here.</source>
        <translation>Il n’y a pas de son étiqueté ici.</translation>
    </message>
    <message>
        <source>A comparison needs two or more classes, each recorded in two or more groups (individuals, sites or nights).</source>
        <translation>Une comparaison demande au moins deux classes, chacune enregistrée dans au moins deux groupes (individus, sites ou nuits).</translation>
    </message>
    <message>
        <source>There is no such class here.</source>
        <translation>Aucune classe ne l’est ici.</translation>
    </message>
    <message>
        <source>Here only &quot;%1&quot; is.</source>
        <translation>Ici, seule «&#xa0;%1&#xa0;» l’est.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be tested and is left out: all of its sound is from one group (%2). Add a recording of it from another individual, site or night.</source>
        <translation>La classe «&#xa0;%1&#xa0;» ne peut pas être testée et est exclue&#xa0;: tout son audio vient d’un seul groupe (%2). Ajoutez-en un enregistrement d’un autre individu, d’un autre site ou d’une autre nuit.</translation>
    </message>
    <message>
        <source>These labels form no tree, so they have no rank &quot;%1&quot;. A manifest with columns such as family and genus gives them one.</source>
        <translation>Ces étiquettes ne forment pas d’arbre et n’ont donc pas de rang «&#xa0;%1&#xa0;». Un manifeste avec des colonnes comme family et genus leur en donne un.</translation>
    </message>
    <message>
        <source>No label has the rank &quot;%1&quot;. The ranks here are: %2.</source>
        <translation>Aucune étiquette n’a le rang «&#xa0;%1&#xa0;». Les rangs présents sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Gathering labelled sound</source>
        <translation>Collecte du son étiqueté</translation>
    </message>
    <message>
        <source>Synthesising the demo&apos;s songs</source>
        <translation>Synthèse des chants de la démo</translation>
    </message>
    <message>
        <source>there are no confirmed segments to fit the detector to</source>
        <translation>il n’y a aucun segment confirmé sur lequel ajuster le détecteur</translation>
    </message>
    <message>
        <source>These segments have different labels. Give them one, then merge.</source>
        <translation>Ces segments ont des étiquettes différentes. Donnez-leur la même, puis fusionnez.</translation>
    </message>
    <message>
        <source>These segments have different song types. Give them one, then merge.</source>
        <translation>Ces segments ont des types de chant différents. Donnez-leur le même, puis fusionnez.</translation>
    </message>
    <message>
        <source>Writing features</source>
        <translation>Écriture des descripteurs</translation>
    </message>
    <message>
        <source>holds sound only up to %1, but the model listens to %2; train a model on a band that this recording has</source>
        <translation>ne contient du son que jusqu’à %1, or le modèle analyse la bande %2&#xa0;; entraînez un modèle sur une bande présente dans cet enregistrement</translation>
    </message>
    <message>
        <source>is not a Tymbal model</source>
        <translation>n’est pas un modèle Tymbal</translation>
    </message>
    <message>
        <source>is larger than a model may be (1 GB)</source>
        <translation>dépasse la taille maximale d’un modèle (1 Go)</translation>
    </message>
    <message>
        <source>would be larger than a model may be (1 GB)</source>
        <translation>dépasserait la taille maximale d’un modèle (1 Go)</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>  %1: %2 in %3, %4; %5</source>
        <translation>  %1&#xa0;: %2 en %3, %4&#xa0;; %5</translation>
    </message>
    <message>
        <source>%1 recording</source>
        <translation>%1 enregistrement</translation>
    </message>
    <message>
        <source>%1 recordings</source>
        <translation>%1 enregistrements</translation>
    </message>
    <message>
        <source>%1 group</source>
        <translation>%1 groupe</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 groupes</translation>
    </message>
    <message>
        <source>%1 recognised</source>
        <translation>%1 reconnus</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>non testée</translation>
    </message>
    <message>
        <source>Made by %1 on %2, with seed %3.</source>
        <translation>Créé par %1 le %2, avec la graine %3.</translation>
    </message>
    <message>
        <source>Listens to %1.</source>
        <translation>Analyse la bande %1.</translation>
    </message>
    <message>
        <source>Recipe: %1.</source>
        <translation>Recette&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Augmentation: %1.</source>
        <translation>Augmentation&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Classifier: %1.</source>
        <translation>Classifieur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>On %L1 recordings, with whole groups held out in %2 folds: accuracy %L3, macro F1 %L4.</source>
        <translation>Sur %L1 enregistrements, avec des groupes entiers réservés au test en %2 plis&#xa0;: exactitude %L3, F1 macro %L4.</translation>
    </message>
    <message>
        <source>The right class was among the three likeliest for %1, and %2 were given a name rather than background or unknown.</source>
        <translation>La bonne classe était parmi les trois plus probables pour %1, et %2 ont reçu un nom plutôt que background ou unknown.</translation>
    </message>
    <message>
        <source>Not tested, and its confidence is not calibrated: that needs two classes, each recorded in two or more groups.</source>
        <translation>Non testé, et sa confiance n’est pas calibrée&#xa0;: il faut deux classes, chacune enregistrée dans au moins deux groupes.</translation>
    </message>
    <message>
        <source>%1 class:</source>
        <translation>%1 classe&#xa0;:</translation>
    </message>
    <message>
        <source>%1 classes:</source>
        <translation>%1 classes&#xa0;:</translation>
    </message>
    <message>
        <source>holds no audio files</source>
        <translation>ne contient aucun fichier audio</translation>
    </message>
    <message>
        <source>Folders within a label&apos;s folder were taken as groups: %1.</source>
        <translation>Les sous-dossiers du dossier d’une étiquette ont été pris comme groupes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Opening recordings</source>
        <translation>Ouverture des enregistrements</translation>
    </message>
    <message>
        <source>%1 numbered files look like cuts of longer recordings, and were grouped by name: %2.</source>
        <translation>%1 fichiers numérotés semblent tirés d’enregistrements plus longs, et ont été regroupés par nom&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 files share a name with a running number (%2), and each counts as a recording of its own. If they are cuts of one recording, group them, or scores will flatter.</source>
        <translation>%1 fichiers ont le même nom à un numéro près (%2), et chacun compte comme un enregistrement distinct. S’ils sont tirés d’un même enregistrement, regroupez-les, sinon les scores seront trop optimistes.</translation>
    </message>
    <message>
        <source>Files that hold identical audio were grouped together: %1.</source>
        <translation>Les fichiers dont l’audio est identique ont été regroupés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>reaches only %1, below the band</source>
        <translation>n’atteint que %1, en dessous de la bande</translation>
    </message>
    <message>
        <source>Select at least one segment as an example.</source>
        <translation>Sélectionnez au moins un segment comme exemple.</translation>
    </message>
    <message>
        <source>Select examples of at most %1 labels and tiers at a time.</source>
        <translation>Sélectionnez des exemples d’au plus %1 étiquettes et couches à la fois.</translation>
    </message>
    <message>
        <source>no sound stands out in the example at %1</source>
        <translation>aucun son ne ressort dans l’exemple à %1</translation>
    </message>
    <message>
        <source>reaches only %1, below the examples&apos; sound</source>
        <translation>n’atteint que %1, en dessous du son des exemples</translation>
    </message>
    <message>
        <source>There is no sound to map.</source>
        <translation>Aucun son à cartographier.</translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation>Disposition de la carte</translation>
    </message>
    <message>
        <source>%1 of %2 (%3, %4).</source>
        <translation>%1 de %2 (%3, %4).</translation>
    </message>
    <message>
        <source>%1 point</source>
        <translation>%1 point</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
    <message>
        <source>Trustworthiness %L1.</source>
        <translation>Fiabilité %L1.</translation>
    </message>
    <message>
        <source>%1 segment or recording has no point, so no lasso can reach it.</source>
        <translation>%1 segment ou enregistrement n’a pas de point&#xa0;: aucun lasso ne peut l’atteindre.</translation>
    </message>
    <message>
        <source>%1 segments or recordings have no point, so no lasso can reach them.</source>
        <translation>%1 segments ou enregistrements n’ont pas de point&#xa0;: aucun lasso ne peut les atteindre.</translation>
    </message>
    <message>
        <source>Each point stands for several neighbouring segments. For a point for each, choose a recipe with a shorter window, such as MFCC.</source>
        <translation>Chaque point représente plusieurs segments voisins. Pour un point par segment, choisissez une recette à fenêtre plus courte, comme MFCC.</translation>
    </message>
    <message>
        <source>the model hears only %1, not %2</source>
        <translation>le modèle n’analyse que %1, et non %2</translation>
    </message>
    <message>
        <source>another model</source>
        <translation>un autre modèle</translation>
    </message>
    <message>
        <source>a threshold of %1</source>
        <translation>un seuil de %1</translation>
    </message>
    <message>
        <source>Tymbal %1</source>
        <translation>Tymbal %1</translation>
    </message>
    <message>
        <source>no shards</source>
        <translation>un lot unique</translation>
    </message>
    <message>
        <source>shard %1/%2</source>
        <translation>le lot %1/%2</translation>
    </message>
    <message>
        <source>does not hold %1</source>
        <translation>ne contient pas %1</translation>
    </message>
    <message>
        <source>is a folder that cannot be read</source>
        <translation>est un dossier illisible</translation>
    </message>
    <message>
        <source>Finding recordings</source>
        <translation>Recherche des enregistrements</translation>
    </message>
    <message>
        <source>is unfinished; run it again to resume</source>
        <translation>n’est pas terminé&#xa0;; relancez-le pour reprendre</translation>
    </message>
    <message>
        <source>was made with %1, unlike the first shard</source>
        <translation>a été fait avec %1, contrairement au premier lot</translation>
    </message>
    <message>
        <source>is shard %1 a second time</source>
        <translation>est un doublon du lot %1</translation>
    </message>
    <message>
        <source>shard %1 is unfinished; run it again to resume</source>
        <translation>le lot %1 n’est pas terminé&#xa0;; relancez-le pour reprendre</translation>
    </message>
    <message>
        <source>saw other recordings than the first shard did; run every shard again</source>
        <translation>a vu d’autres enregistrements que le premier lot&#xa0;; relancez tous les lots</translation>
    </message>
    <message>
        <source>Shards that are missing: %1.</source>
        <translation>Lots manquants&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing was merged.</source>
        <translation>Rien n’a été fusionné.</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Fusion</translation>
    </message>
    <message>
        <source>has changed since it was surveyed; run the survey again</source>
        <translation>a changé depuis son analyse&#xa0;; relancez l’inventaire</translation>
    </message>
    <message>
        <source>Listening, files left: %L1</source>
        <translation>Analyse, fichiers restants&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>holds a survey made with %1</source>
        <translation>contient un inventaire fait avec %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no time zone; write it as UTC, +02:00 or Europe/Berlin</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un fuseau horaire&#xa0;; utilisez la forme UTC, +02:00 ou Europe/Berlin</translation>
    </message>
    <message>
        <source>has a time zone, but the time of %1 has none</source>
        <translation>a un fuseau horaire, mais l’heure de %1 n’en a pas</translation>
    </message>
    <message>
        <source>has no time zone, but the time of %1 has one</source>
        <translation>n’a pas de fuseau horaire, mais l’heure de %1 en a un</translation>
    </message>
    <message>
        <source>keeps its ambient temperature</source>
        <translation>garde sa température ambiante</translation>
    </message>
    <message>
        <source>has no reading near %1</source>
        <translation>n’a aucun relevé proche de %1</translation>
    </message>
    <message>
        <source>has no time of day</source>
        <translation>n’a pas d’heure</translation>
    </message>
    <message>
        <source>%L1 of %L2 recordings got an ambient temperature.</source>
        <translation>Température ambiante attribuée à %L1 sur %L2 enregistrements.</translation>
    </message>
    <message>
        <source>%L1 of %L2 recordings got a recorder&apos;s own temperature.</source>
        <translation>Température interne de l’enregistreur attribuée à %L1 sur %L2 enregistrements.</translation>
    </message>
    <message>
        <source>The log runs from %1 to %2 UTC.</source>
        <translation>Les relevés vont de %1 à %2 UTC.</translation>
    </message>
    <message>
        <source>The log runs from %1 to %2 on its own clock.</source>
        <translation>Les relevés vont de %1 à %2, à l’heure de la sonde.</translation>
    </message>
    <message>
        <source>Only background is labelled. Label some songs too.</source>
        <translation>Seul le bruit de fond est étiqueté. Étiquetez aussi des chants.</translation>
    </message>
    <message>
        <source>Synthesising background</source>
        <translation>Synthèse du bruit de fond</translation>
    </message>
    <message>
        <source>Writing variants</source>
        <translation>Écriture des variantes</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>envelope</source>
        <translation>enveloppe</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>seuil</translation>
    </message>
    <message>
        <source>Preview, %1</source>
        <translation>Aperçu, %1</translation>
    </message>
    <message>
        <source>%1 echeme</source>
        <translation>%1 échème</translation>
    </message>
    <message>
        <source>%1 echemes</source>
        <translation>%1 échèmes</translation>
    </message>
    <message>
        <source>%1 syllable</source>
        <translation>%1 syllabe</translation>
    </message>
    <message>
        <source>%1 syllables</source>
        <translation>%1 syllabes</translation>
    </message>
    <message>
        <source>Type a band from low to high in kHz, such as 4-5.5, or nothing to unlock it.</source>
        <translation>Saisissez une bande en kHz, du grave à l’aigu, comme 4-5.5, ou rien pour la déverrouiller.</translation>
    </message>
    <message>
        <source>Instances (solid: on the map)</source>
        <translation>Instances (en plein&#xa0;: sur la carte)</translation>
    </message>
    <message>
        <source>Duration (s)</source>
        <translation>Durée (s)</translation>
    </message>
    <message>
        <source>n = %L1</source>
        <translation>n = %L1</translation>
    </message>
    <message>
        <source>Instances cut from each class&apos;s confirmed sound.</source>
        <translation>Instances tirées du son confirmé de chaque classe.</translation>
    </message>
    <message>
        <source>Durations of the labelled segments and whole recordings: median and quartiles, with whiskers to the furthest value within 1.5 interquartile ranges.</source>
        <translation>Durées des segments et des enregistrements entiers étiquetés&#xa0;: médiane et quartiles, avec des moustaches jusqu’à la valeur la plus éloignée dans la limite de 1,5 écart interquartile.</translation>
    </message>
    <message>
        <source>PC %1 (%2% of the variance)</source>
        <translation>CP %1 (%2&#xa0;% de la variance)</translation>
    </message>
    <message>
        <source>Hollow marks are proposals.</source>
        <translation>Les symboles creux sont des propositions.</translation>
    </message>
    <message>
        <source>There are too many kinds of mark for a key.</source>
        <translation>Il y a trop de types de symboles pour une légende.</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Sans étiquette</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Étiquetés</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Proposés</translation>
    </message>
    <message>
        <source>Augmented</source>
        <translation>Augmenté</translation>
    </message>
    <message>
        <source>would have over 200 million pixels; lower its size or resolution</source>
        <translation>dépasserait 200 millions de pixels&#xa0;; réduisez sa taille ou sa résolution</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>Made with Tymbal</source>
        <translation>Créé avec Tymbal</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Image PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Document PDF (*.pdf)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dessin SVG (*.svg)</translation>
    </message>
    <message>
        <source>New Label</source>
        <translation>Nouvelle étiquette</translation>
    </message>
    <message>
        <source>Edit Label</source>
        <translation>Modifier l’étiquette</translation>
    </message>
    <message>
        <source>Nothing: a top label</source>
        <translation>Rien&#xa0;: étiquette racine</translation>
    </message>
    <message>
        <source>%1, taken from %2</source>
        <translation>%1, reprise à %2</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Belongs to</source>
        <translation>&amp;Appartient à</translation>
    </message>
    <message>
        <source>&amp;Rank</source>
        <translation>&amp;Rang</translation>
    </message>
    <message>
        <source>Number &amp;key</source>
        <translation>&amp;Touche (chiffre)</translation>
    </message>
    <message>
        <source>Co&amp;lour</source>
        <translation>&amp;Couleur</translation>
    </message>
    <message>
        <source>Merge Labels</source>
        <translation>Fusionner les étiquettes</translation>
    </message>
    <message>
        <source>Every segment and recording labelled “%1” gets the label below, and “%1” goes.</source>
        <translation>Tous les segments et enregistrements étiquetés «&#xa0;%1&#xa0;» reçoivent l’étiquette ci-dessous, et «&#xa0;%1&#xa0;» disparaît.</translation>
    </message>
    <message>
        <source>Merge &amp;into</source>
        <translation>&amp;Fusionner avec</translation>
    </message>
    <message>
        <source>kHz</source>
        <translation>kHz</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1 °C in recorder</source>
        <translation>%1 °C (boîtier)</translation>
    </message>
    <message>
        <source>%1 °C ambient</source>
        <translation>%1 °C (air)</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Sans étiquette</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Classe réelle</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>Classe prédite</translation>
    </message>
    <message>
        <source>% of the row</source>
        <translation>% de la ligne</translation>
    </message>
    <message>
        <source>accuracy %1, macro F1 %2</source>
        <translation>exactitude %1, F1 macro %2</translation>
    </message>
    <message>
        <source>accuracy %1</source>
        <translation>exactitude %1</translation>
    </message>
    <message>
        <source>Predictions %1, as percentages of each true class.</source>
        <translation>Prédictions %1, en pourcentage de chaque classe réelle.</translation>
    </message>
    <message>
        <source>Predictions %1, as counts.</source>
        <translation>Prédictions %1, en effectifs.</translation>
    </message>
    <message>
        <source>%1 of %2 (%3%)</source>
        <translation>%1 sur %2 (%3&#xa0;%)</translation>
    </message>
    <message>
        <source>%1, named correctly
%2
%3</source>
        <translation>%1, bien classé
%2
%3</translation>
    </message>
    <message>
        <source>%1, taken for %2
%3
%4</source>
        <translation>%1, pris pour %2
%3
%4</translation>
    </message>
    <message>
        <source>Accuracy %1</source>
        <translation>Exactitude %1</translation>
    </message>
    <message>
        <source>Score %1 (the best %2)</source>
        <translation>Score %1 (les %2 meilleurs)</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Leaky random split (not a score)</source>
        <translation>Partage aléatoire avec fuite (pas un score)</translation>
    </message>
    <message>
        <source>Scores %1. The baseline is the accuracy of always naming the commonest class. %2 %3</source>
        <translation>Scores %1. La référence est l’exactitude obtenue en prédisant toujours la classe majoritaire. %2 %3</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>Pli %1</translation>
    </message>
    <message>
        <source>%1 in each fold. %2</source>
        <translation>%1 dans chaque pli. %2</translation>
    </message>
    <message>
        <source>F1 %1</source>
        <translation>F1 %1</translation>
    </message>
    <message>
        <source>%1 of each class. %2</source>
        <translation>%1 de chaque classe. %2</translation>
    </message>
    <message>
        <source>%1 with each augmentation of the training folds. %2 %3</source>
        <translation>%1 avec chaque augmentation des plis d’entraînement. %2 %3</translation>
    </message>
    <message>
        <source>Share of the importance</source>
        <translation>Part de l’importance</translation>
    </message>
    <message>
        <source>%1: the top %2 of %3 features</source>
        <translation>%1&#xa0;: les %2 meilleurs descripteurs sur %3</translation>
    </message>
    <message>
        <source>Each feature&apos;s share of the fall in Gini impurity in a random forest on all the instances. %1. %2</source>
        <translation>Part de chaque descripteur dans la baisse de l’impureté de Gini d’une forêt aléatoire sur toutes les instances. %1. %2</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>%1 instance</source>
        <translation>%1 instance</translation>
    </message>
    <message>
        <source>%1 instances</source>
        <translation>%1 instances</translation>
    </message>
    <message>
        <source>%1%2 Every fold held out whole groups (seed %3).</source>
        <translation>%1%2 Chaque pli a réservé des groupes entiers au test (graine %3).</translation>
    </message>
    <message>
        <source>slope %L1 Hz/°C</source>
        <translation>pente %L1 Hz/°C</translation>
    </message>
    <message>
        <source>r² = %L1</source>
        <translation>r² = %L1</translation>
    </message>
    <message>
        <source>no fit</source>
        <translation>pas de régression</translation>
    </message>
    <message>
        <source>and %1 more, named in the exported figure</source>
        <translation>et %1 de plus, voir la figure exportée</translation>
    </message>
    <message>
        <source>Temperature (°C); hollow points: inside the recorder</source>
        <translation>Température (°C)&#xa0;; points creux&#xa0;: dans le boîtier</translation>
    </message>
    <message>
        <source>Ambient temperature (°C)</source>
        <translation>Température ambiante (°C)</translation>
    </message>
    <message>
        <source>%1 (in recorder):</source>
        <translation>%1 (boîtier)&#xa0;:</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1&#xa0;:</translation>
    </message>
    <message>
        <source>%1 Each point is one recording. Lines are least-squares fits, where a label has three points at two temperatures or more.</source>
        <translation>%1 Chaque point est un enregistrement. Les droites sont ajustées par moindres carrés, quand une étiquette a trois points à au moins deux températures.</translation>
    </message>
    <message>
        <source>Minutes of song per hour recorded</source>
        <translation>Minutes de chant par heure enregistrée</translation>
    </message>
    <message>
        <source>Detections per hour recorded</source>
        <translation>Détections par heure enregistrée</translation>
    </message>
    <message>
        <source>up to %1 min</source>
        <translation>jusqu’à %1 min</translation>
    </message>
    <message>
        <source>up to %1 h</source>
        <translation>jusqu’à %1 h</translation>
    </message>
    <message>
        <source>Recorded
%1</source>
        <translation>Enregistré
%1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>Numbers are minutes of song.</source>
        <translation>Les nombres sont des minutes de chant.</translation>
    </message>
    <message>
        <source>Numbers are detections.</source>
        <translation>Les nombres sont des détections.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Accuracy %1, macro F1 %2</source>
        <translation>Exactitude %1, F1 macro %2</translation>
    </message>
    <message>
        <source>%1. The right class is among the first three for %2, and %3 of songs are given a name.</source>
        <translation>%1. La bonne classe est parmi les trois premières pour %2, et %3 des chants reçoivent un nom.</translation>
    </message>
    <message>
        <source>Tested on</source>
        <translation>Testé sur</translation>
    </message>
    <message>
        <source>%L1 recordings in %2 folds, each by a model that never heard its group</source>
        <translation>%L1 enregistrements en %2 plis, chacun par un modèle qui n’a jamais entendu son groupe</translation>
    </message>
    <message>
        <source>None, since fewer than two classes come from two groups or more</source>
        <translation>Aucun, car moins de deux classes viennent d’au moins deux groupes</translation>
    </message>
    <message>
        <source>Hears</source>
        <translation>Bande</translation>
    </message>
    <message>
        <source>%1, at a sample rate of %2</source>
        <translation>%1, à une fréquence d’échantillonnage de %2</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Recipe: %1. Classifier: %2. Augmentation: %3. Seed: %4.</source>
        <translation>Recette&#xa0;: %1. Classifieur&#xa0;: %2. Augmentation&#xa0;: %3. Graine&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Création</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, par %2</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Appartient à</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>non testée</translation>
    </message>
    <message>
        <source>%1 class</source>
        <translation>%1 classe</translation>
    </message>
    <message>
        <source>%1 classes</source>
        <translation>%1 classes</translation>
    </message>
    <message>
        <source>Untested: too few groups</source>
        <translation>Non testé&#xa0;: trop peu de groupes</translation>
    </message>
    <message>
        <source>Model Card: %1</source>
        <translation>Fiche du modèle&#xa0;: %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Copy as Text</source>
        <translation>Copier le texte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segments</translation>
    </message>
    <message>
        <source>Confirmed segments, with proposed ones in brackets. A tick marks a finished recording.</source>
        <translation>Segments confirmés, avec les segments proposés entre parenthèses. Une coche signale un enregistrement terminé.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>The individual, site or night. Recordings of one group are never split between training and testing. With none, a recording is a group of its own.</source>
        <translation>L’individu, le site ou la nuit. Les enregistrements d’un groupe ne sont jamais partagés entre l’entraînement et le test. Sans groupe, un enregistrement en forme un à lui seul.</translation>
    </message>
    <message>
        <source>Write the date as 2024-06-30, or with its time as 2024-06-30 21:15.</source>
        <translation>Écrivez la date sous la forme 2024-06-30 ou, avec l’heure, 2024-06-30 21:15.</translation>
    </message>
    <message>
        <source>Year first: 2024-06-30, or 2024-06-30 21:15.</source>
        <translation>L’année d’abord&#xa0;: 2024-06-30, ou 2024-06-30 21:15.</translation>
    </message>
    <message>
        <source>Temp. (°C)</source>
        <translation>Temp. (°C)</translation>
    </message>
    <message>
        <source>%1 in recorder</source>
        <translation>%1 boîtier</translation>
    </message>
    <message>
        <source>%1 ambient</source>
        <translation>%1 air</translation>
    </message>
    <message>
        <source>Give the temperature in °C, from %1 to %2.</source>
        <translation>Indiquez la température en °C, de %1 à %2.</translation>
    </message>
    <message>
        <source>What you type is the air&apos;s temperature. A recorder&apos;s own is from inside its case.</source>
        <translation>Vous saisissez la température de l’air. Celle d’un enregistreur est prise dans son boîtier.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Specimen no.</source>
        <translation>N° spécimen</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Appareil</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>%1° N</source>
        <translation>%1° N</translation>
    </message>
    <message>
        <source>%1° S</source>
        <translation>%1° S</translation>
    </message>
    <message>
        <source>%1° E</source>
        <translation>%1° E</translation>
    </message>
    <message>
        <source>%1° W</source>
        <translation>%1° O</translation>
    </message>
    <message>
        <source>Times in this recording run from 0 to %1 s.</source>
        <translation>Dans cet enregistrement, les temps vont de 0 à %1 s.</translation>
    </message>
    <message>
        <source>A segment must end after it starts.</source>
        <translation>Un segment doit finir après son début.</translation>
    </message>
    <message>
        <source>Empty for a segment that covers every frequency.</source>
        <translation>Vide pour un segment qui couvre toutes les fréquences.</translation>
    </message>
    <message>
        <source>A band runs from low to high, within %1.</source>
        <translation>Une bande va du grave à l’aigu, dans la plage %1.</translation>
    </message>
    <message>
        <source>What kind of unit it is: syllable, echeme, region, or a name of your own.</source>
        <translation>Le type d’unité&#xa0;: syllabe, échème, région, ou un nom de votre choix.</translation>
    </message>
    <message>
        <source>A segment needs a tier, such as syllable, echeme or region.</source>
        <translation>Un segment doit avoir une couche, comme syllabe, échème ou région.</translation>
    </message>
    <message>
        <source>Calling, courtship, rivalry, disturbance, response, flight, or a name of your own.</source>
        <translation>Appel, cour, rivalité, dérangement, réponse, vol, ou un nom de votre choix.</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>certain</translation>
    </message>
    <message>
        <source>probable</source>
        <translation>probable</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>douteux</translation>
    </message>
    <message>
        <source>How sure you are of the label. Doubtful segments are not trained or tested on.</source>
        <translation>Votre certitude sur l’étiquette. Les segments douteux ne servent ni à l’entraînement ni au test.</translation>
    </message>
    <message>
        <source>proposed</source>
        <translation>proposé</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>confirmé</translation>
    </message>
    <message>
        <source>Only confirmed segments are trained and tested on.</source>
        <translation>Seuls les segments confirmés servent à l’entraînement et au test.</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Début (s)</translation>
    </message>
    <message>
        <source>End (s)</source>
        <translation>Fin (s)</translation>
    </message>
    <message>
        <source>Length (ms)</source>
        <translation>Durée (ms)</translation>
    </message>
    <message>
        <source>Low (kHz)</source>
        <translation>Bas (kHz)</translation>
    </message>
    <message>
        <source>High (kHz)</source>
        <translation>Haut (kHz)</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Créé par</translation>
    </message>
    <message>
        <source>ends before this sound starts</source>
        <translation>se termine avant le début de ce son</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Hann</source>
        <translation>Hann</translation>
    </message>
    <message>
        <source>Hamming</source>
        <translation>Hamming</translation>
    </message>
    <message>
        <source>Blackman-Harris</source>
        <translation>Blackman-Harris</translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation>Rectangulaire</translation>
    </message>
    <message>
        <source>Frequency (kHz)</source>
        <translation>Fréquence (kHz)</translation>
    </message>
    <message>
        <source>Flattened level (dB)</source>
        <translation>Niveau aplani (dB)</translation>
    </message>
    <message>
        <source>Level (dB FS)</source>
        <translation>Niveau (dB FS)</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Mean (dB FS)</source>
        <translation>Moyenne (dB FS)</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Temps (ms)</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Temps (s)</translation>
    </message>
    <message>
        <source>Time (min)</source>
        <translation>Temps (min)</translation>
    </message>
    <message>
        <source>others</source>
        <translation>autres</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1&#xa0;?</translation>
    </message>
    <message>
        <source>--set takes METHOD.SETTING=NUMBER, not &quot;%1&quot;</source>
        <translation>--set attend METHOD.SETTING=NUMBER, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Replace an existing output.</source>
        <translation>Remplacer une sortie existante.</translation>
    </message>
    <message>
        <source>Use only these frequencies, in Hz: 2000-10000 or 2k-10k.</source>
        <translation>N’utiliser que ces fréquences, en Hz&#xa0;: 2000-10000 ou 2k-10k.</translation>
    </message>
    <message>
        <source>The detector: %1.</source>
        <translation>Le détecteur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Change a setting listed below. May be repeated.</source>
        <translation>Modifier un réglage listé ci-dessous. Peut être répété.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>il manque %1</translation>
    </message>
    <message>
        <source>give one %1; &quot;%2&quot; is a second</source>
        <translation>indiquez un seul argument %1&#xa0;; «&#xa0;%2&#xa0;» est en trop</translation>
    </message>
    <message>
        <source>--%1 is missing</source>
        <translation>il manque --%1</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 attend un entier de %2 à %3, et non «&#xa0;%4&#xa0;»</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 attend un nombre de %2 à %3, et non «&#xa0;%4&#xa0;»</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2; not &quot;%3&quot;</source>
        <translation>--%1 attend une valeur parmi&#xa0;: %2&#xa0;; et non «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>--band takes LOW-HIGH in Hz, at least %1 Hz wide, such as 2000-10000 or 2k-10k; not &quot;%2&quot;</source>
        <translation>--band attend LOW-HIGH en Hz, d’au moins %1 Hz de large, comme 2000-10000 ou 2k-10k&#xa0;; et non «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2</source>
        <translation>--%1 attend une valeur parmi&#xa0;: %2</translation>
    </message>
    <message>
        <source>--set names &quot;%1&quot;, which this run does not use</source>
        <translation>--set désigne «&#xa0;%1&#xa0;», que cette exécution n’utilise pas</translation>
    </message>
    <message>
        <source>%1 is an input, and cannot be the output too</source>
        <translation>%1 est une entrée et ne peut pas être aussi la sortie</translation>
    </message>
    <message>
        <source>%1 exists; add --force to replace it</source>
        <translation>%1 existe&#xa0;; ajoutez --force pour le remplacer</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>%1; add %2</source>
        <translation>%1&#xa0;; ajoutez %2</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, ou </translation>
    </message>
    <message>
        <source>Files play this many times slower than life, unless their metadata gives another factor.</source>
        <translation>Facteur de ralenti des fichiers par rapport au réel, sauf si leurs métadonnées en donnent un autre.</translation>
    </message>
    <message>
        <source>A temperature logger&apos;s table, to match with the recordings by time.</source>
        <translation>Le tableau d’une sonde de température, à associer aux enregistrements d’après l’heure.</translation>
    </message>
    <message>
        <source>C or F, where it names no unit.</source>
        <translation>C ou F, s’il n’indique pas d’unité.</translation>
    </message>
    <message>
        <source>dmy, mdy or ymd, where its dates leave that open.</source>
        <translation>dmy, mdy ou ymd, si ses dates sont ambiguës.</translation>
    </message>
    <message>
        <source>The time zone of the logger or the recordings, whichever names none: UTC, +02:00 or Europe/Berlin.</source>
        <translation>Le fuseau horaire de la sonde ou des enregistrements, selon celui qui manque&#xa0;: UTC, +02:00 ou Europe/Berlin.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: has changed since it was labelled</source>
        <translation>%1&#xa0;: a changé depuis son étiquetage</translation>
    </message>
    <message>
        <source>%1 exists; --output takes a new or an empty folder</source>
        <translation>%1 existe&#xa0;; --output attend un dossier nouveau ou vide</translation>
    </message>
    <message>
        <source>%1; band %2.</source>
        <translation>%1&#xa0;; bande %2.</translation>
    </message>
    <message>
        <source>%1 file</source>
        <translation>%1 fichier</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 fichiers</translation>
    </message>
    <message>
        <source>Cut labelled sound into windows, and write each and its variants as WAV files.</source>
        <translation>Découper le son étiqueté en fenêtres, et écrire chacune avec ses variantes en fichiers WAV.</translation>
    </message>
    <message>
        <source>A new or an empty folder.</source>
        <translation>Un dossier nouveau ou vide.</translation>
    </message>
    <message>
        <source>One of: %1. The default is %2.</source>
        <translation>Une valeur parmi&#xa0;: %1. Par défaut&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The length of a window. The default is 100.</source>
        <translation>La durée d’une fenêtre. Par défaut&#xa0;: 100.</translation>
    </message>
    <message>
        <source>Do not bring shorter files to the window&apos;s length with silence.</source>
        <translation>Ne pas compléter par du silence les fichiers plus courts que la fenêtre.</translation>
    </message>
    <message>
        <source>Decides the added noise. The default is 0.</source>
        <translation>Détermine le bruit ajouté. Par défaut&#xa0;: 0.</translation>
    </message>
    <message>
        <source>give a MODEL, and then the AUDIO to classify</source>
        <translation>indiquez MODEL, puis AUDIO, le son à classer</translation>
    </message>
    <message>
        <source>Classifying</source>
        <translation>Classification</translation>
    </message>
    <message>
        <source>Nothing was classified.</source>
        <translation>Rien n’a été classé.</translation>
    </message>
    <message>
        <source>Classified %1 recording.</source>
        <translation>%1 enregistrement classé.</translation>
    </message>
    <message>
        <source>Classified %1 recordings.</source>
        <translation>%1 enregistrements classés.</translation>
    </message>
    <message>
        <source>Name the singer in each audio file, or in each of a folder&apos;s or a manifest&apos;s.</source>
        <translation>Nommer le chanteur de chaque fichier audio, ou de chacun de ceux d’un dossier ou d’un manifeste.</translation>
    </message>
    <message>
        <source>The table to write.</source>
        <translation>Le tableau à écrire.</translation>
    </message>
    <message>
        <source>Tymbal&apos;s workflows for insect sound, without a window.

Usage: tymbal-cli COMMAND [OPTION...]

</source>
        <translation>Les traitements de Tymbal pour les sons d’insectes, sans fenêtre.

Utilisation&#xa0;: tymbal-cli COMMAND [OPTION...]

</translation>
    </message>
    <message>
        <source>
&quot;tymbal-cli COMMAND --help&quot; lists a command&apos;s options.
Exit status: 0 done, 1 some input failed, 2 wrong usage.</source>
        <translation>
«&#xa0;tymbal-cli COMMAND --help&#xa0;» liste les options d’une commande.
Code de sortie&#xa0;: 0 terminé, 1 échec d’une entrée, 2 utilisation incorrecte.</translation>
    </message>
    <message>
        <source>Use this many threads. The default is one a core.</source>
        <translation>Nombre de fils d’exécution. Par défaut&#xa0;: un par cœur.</translation>
    </message>
    <message>
        <source>Compute everything anew, as every run does.</source>
        <translation>Tout recalculer, comme à chaque exécution.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Usage: tymbal-cli %1 %2 [OPTION...]
%3

</source>
        <translation>Utilisation&#xa0;: tymbal-cli %1 %2 [OPTION...]
%3

</translation>
    </message>
    <message>
        <source>

Settings, with their defaults:
</source>
        <translation>

Réglages et valeurs par défaut&#xa0;:
</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.
</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas.
</translation>
    </message>
    <message>
        <source>tymbal-cli %1: %2
See &quot;tymbal-cli %1 --help&quot;.</source>
        <translation>tymbal-cli %1&#xa0;: %2
Voir «&#xa0;tymbal-cli %1 --help&#xa0;».</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>--%1 takes &quot;all&quot; and whole numbers from 1 to %2, not &quot;%3&quot;</source>
        <translation>--%1 attend «&#xa0;all&#xa0;» et des entiers de 1 à %2, et non «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>--windows takes lengths in seconds, not &quot;%1&quot;</source>
        <translation>--windows attend des durées en secondes, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>accuracy (95%)     macro F1</source>
        <translation>exactitude (95&#xa0;%)  F1 macro</translation>
    </message>
    <message>
        <source>leaky split</source>
        <translation>partage avec fuite</translation>
    </message>
    <message>
        <source>trial</source>
        <translation>essai</translation>
    </message>
    <message>
        <source>time</source>
        <translation>temps</translation>
    </message>
    <message>
        <source>(not a score)</source>
        <translation>(pas un score)</translation>
    </message>
    <message>
        <source>%1 is a file, and --output takes a folder</source>
        <translation>%1 est un fichier, or --output attend un dossier</translation>
    </message>
    <message>
        <source>Any of: %1; or all. The default is %2.</source>
        <translation>Une ou plusieurs valeurs parmi&#xa0;: %1&#xa0;; ou all. Par défaut&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Score classifiers on a project, a folder of classes or a CSV manifest, holding out whole groups.</source>
        <translation>Évaluer des classifieurs sur un projet, un dossier de classes ou un manifeste CSV, en réservant des groupes entiers au test.</translation>
    </message>
    <message>
        <source>The folder for the report, scores, confusion matrices and predictions.</source>
        <translation>Le dossier du rapport, des scores, des matrices de confusion et des prédictions.</translation>
    </message>
    <message>
        <source>A published experiment, which other options change: %1.</source>
        <translation>Une expérience publiée, que les autres options modifient&#xa0;: %1.</translation>
    </message>
    <message>
        <source>That is each recipe&apos;s own.</source>
        <translation>Autrement dit, celle propre à chaque recette.</translation>
    </message>
    <message>
        <source>Lengths in seconds, for the recipes that have a window.</source>
        <translation>Durées en secondes, pour les recettes qui ont une fenêtre.</translation>
    </message>
    <message>
        <source>Train on this many instances of each class, or on all, which is the default.</source>
        <translation>Entraîner sur ce nombre d’instances par classe, ou sur toutes (all, par défaut).</translation>
    </message>
    <message>
        <source>Keep this many of the most important features, or all, which is the default.</source>
        <translation>Garder ce nombre de descripteurs, les plus importants, ou tous (all, par défaut).</translation>
    </message>
    <message>
        <source>Try an LFCC recipe&apos;s families of features apart and together.</source>
        <translation>Essayer les familles de descripteurs d’une recette LFCC séparément et ensemble.</translation>
    </message>
    <message>
        <source>Tune each classifier within each training fold.</source>
        <translation>Optimiser chaque classifieur dans chaque pli d’entraînement.</translation>
    </message>
    <message>
        <source>A number, 5 by default; or one-per-class, to hold out one group of each class at a time.</source>
        <translation>Un nombre, 5 par défaut&#xa0;; ou one-per-class, pour réserver au test un groupe de chaque classe à la fois.</translation>
    </message>
    <message>
        <source>Also show what a random 80/20 split would claim.</source>
        <translation>Montrer aussi ce qu’annoncerait un partage aléatoire 80/20.</translation>
    </message>
    <message>
        <source>Also rank the features.</source>
        <translation>Classer aussi les descripteurs par importance.</translation>
    </message>
    <message>
        <source>Decides the folds and all else that is random. The default is 0.</source>
        <translation>Détermine les plis et tout ce qui est aléatoire. Par défaut&#xa0;: 0.</translation>
    </message>
    <message>
        <source>Use at most this many instances of a recording.</source>
        <translation>Nombre maximal d’instances par enregistrement.</translation>
    </message>
    <message>
        <source>Its columns, with their first cells:
</source>
        <translation>Ses colonnes, avec leurs premières cellules&#xa0;:
</translation>
    </message>
    <message>
        <source>Say what they mean, with options such as:</source>
        <translation>Indiquez leur sens, avec des options comme&#xa0;:</translation>
    </message>
    <message>
        <source>no label is for &quot;%1&quot;; the table names: %2</source>
        <translation>aucune étiquette ne concerne «&#xa0;%1&#xa0;»&#xa0;; le tableau cite&#xa0;: %2</translation>
    </message>
    <message>
        <source>The labels are for %L1 audio files, which this format cannot tell apart. Each time is within its own file; --only NAME takes one file&apos;s labels.</source>
        <translation>Les étiquettes concernent %L1 fichiers audio, que ce format ne distingue pas. Chaque temps est relatif à son fichier&#xa0;; --only NAME prend les étiquettes d’un seul fichier.</translation>
    </message>
    <message>
        <source>--column label=COLUMN chooses another, or none.</source>
        <translation>--column label=COLUMN en choisit une autre, ou aucune (none).</translation>
    </message>
    <message>
        <source>%1: %2, from %3 to %4</source>
        <translation>%1&#xa0;: %2, de %3 vers %4</translation>
    </message>
    <message>
        <source>Write labels or detections in another program&apos;s format.</source>
        <translation>Écrire des étiquettes ou des détections au format d’un autre logiciel.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Le fichier à écrire.</translation>
    </message>
    <message>
        <source>%1. The default follows OUT&apos;s ending.</source>
        <translation>%1. Par défaut&#xa0;: selon l’extension de OUT.</translation>
    </message>
    <message>
        <source>Say what a column holds, by its heading, its number from 1, or &quot;none&quot;. May be repeated. Roles: %1.</source>
        <translation>Indiquer le rôle d’une colonne, par son en-tête, son numéro à partir de 1, ou «&#xa0;none&#xa0;». Peut être répété. Rôles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>hz or khz, where the headings do not say.</source>
        <translation>hz ou khz, si les en-têtes ne le disent pas.</translation>
    </message>
    <message>
        <source>The audio&apos;s sample rate, for times in samples and for the top of Raven&apos;s boxes.</source>
        <translation>La fréquence d’échantillonnage de l’audio, pour les temps en échantillons et le haut des cadres de Raven.</translation>
    </message>
    <message>
        <source>Take only the labels of this audio file.</source>
        <translation>Ne prendre que les étiquettes de ce fichier audio.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leaves those recordings out.</source>
        <translation>«&#xa0;%1&#xa0;» exclut ces enregistrements.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; keeps them.</source>
        <translation>«&#xa0;%1&#xa0;» les garde.</translation>
    </message>
    <message>
        <source>choose a band. %1 %2 %3</source>
        <translation>choisissez une bande. %1 %2 %3</translation>
    </message>
    <message>
        <source>Warning: %1 %2</source>
        <translation>Avertissement&#xa0;: %1 %2</translation>
    </message>
    <message>
        <source>is not a project, a folder or a .csv manifest</source>
        <translation>n’est ni un projet, ni un dossier, ni un manifeste .csv</translation>
    </message>
    <message>
        <source>&quot;--group-by name&quot; does so.</source>
        <translation>«&#xa0;--group-by name&#xa0;» les regroupe.</translation>
    </message>
    <message>
        <source>If they are separate recordings, add &quot;--group-by file&quot;.</source>
        <translation>Si ce sont des enregistrements distincts, ajoutez «&#xa0;--group-by file&#xa0;».</translation>
    </message>
    <message>
        <source>For numbered files with no group: auto groups those that look like cuts of one recording, name groups them all, file none.</source>
        <translation>Pour les fichiers numérotés sans groupe&#xa0;: auto regroupe ceux qui semblent tirés d’un même enregistrement, name les regroupe tous, file aucun.</translation>
    </message>
    <message>
        <source>Raise the labels to this rank of their tree, such as family or genus.</source>
        <translation>Remonter les étiquettes à ce rang de leur arbre, comme family ou genus.</translation>
    </message>
    <message>
        <source>--frames works only with --recipe mfcc</source>
        <translation>--frames ne fonctionne qu’avec --recipe mfcc</translation>
    </message>
    <message>
        <source>--frames keeps to librosa&apos;s defaults, and takes no --%1</source>
        <translation>--frames suit les valeurs par défaut de librosa et n’accepte pas --%1</translation>
    </message>
    <message>
        <source>only --frames writes a .npy file; a table of instances is a .csv file</source>
        <translation>seul --frames écrit un fichier .npy&#xa0;; un tableau d’instances est un fichier .csv</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 ligne</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 lignes</translation>
    </message>
    <message>
        <source>Write the features of every instance, or with --frames the MFCCs of every frame of one file.</source>
        <translation>Écrire les descripteurs de chaque instance ou, avec --frames, les MFCC de chaque trame d’un fichier.</translation>
    </message>
    <message>
        <source>The table, or with --frames a .npy file.</source>
        <translation>Le tableau ou, avec --frames, un fichier .npy.</translation>
    </message>
    <message>
        <source>Add rows for variants: %1. The default is none.</source>
        <translation>Ajouter des lignes pour les variantes&#xa0;: %1. Par défaut&#xa0;: none.</translation>
    </message>
    <message>
        <source>DATA is one audio file: write frames x 40 MFCCs, as librosa&apos;s defaults give them.</source>
        <translation>DATA est un seul fichier audio&#xa0;: écrire trames x 40 MFCC, comme librosa par défaut.</translation>
    </message>
    <message>
        <source>Write at most this many instances of a recording, evenly spaced.</source>
        <translation>Nombre maximal d’instances à écrire par enregistrement, régulièrement espacées.</translation>
    </message>
    <message>
        <source>Print each file&apos;s rate, length, time, place and temperature as a line of JSON.</source>
        <translation>Afficher la fréquence d’échantillonnage, la durée, l’heure, le lieu et la température de chaque fichier en une ligne JSON.</translation>
    </message>
    <message>
        <source>--tier and --whole-recordings exclude each other</source>
        <translation>--tier et --whole-recordings sont incompatibles</translation>
    </message>
    <message>
        <source>Place short pieces of sound on a plane, so that similar ones lie together.</source>
        <translation>Placer de courts fragments de son sur un plan, où ceux qui se ressemblent sont voisins.</translation>
    </message>
    <message>
        <source>The table of points.</source>
        <translation>Le tableau des points.</translation>
    </message>
    <message>
        <source>At most this many points. The default is %1.</source>
        <translation>Nombre maximal de points. Par défaut&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Map only the segments of this tier, such as echeme.</source>
        <translation>Ne cartographier que les segments de cette couche, comme echeme.</translation>
    </message>
    <message>
        <source>Map every recording as a whole, whatever its segments.</source>
        <translation>Cartographier chaque enregistrement en entier, quels que soient ses segments.</translation>
    </message>
    <message>
        <source>Leave out proposals, and sound that has no label.</source>
        <translation>Exclure les propositions et le son sans étiquette.</translation>
    </message>
    <message>
        <source>Decides all that is random. The default is 0.</source>
        <translation>Détermine tout ce qui est aléatoire. Par défaut&#xa0;: 0.</translation>
    </message>
    <message>
        <source>a project is measured by itself, with no other input</source>
        <translation>un projet se mesure seul, sans autre entrée</translation>
    </message>
    <message>
        <source>--method, --band and --set are for audio; a project has its own segments</source>
        <translation>--method, --band et --set valent pour l’audio&#xa0;; un projet a ses propres segments</translation>
    </message>
    <message>
        <source>a project has its own time expansions and temperatures; set them in the window</source>
        <translation>un projet a ses propres expansions de temps et températures&#xa0;; réglez-les dans la fenêtre</translation>
    </message>
    <message>
        <source>has no confirmed segments</source>
        <translation>n’a aucun segment confirmé</translation>
    </message>
    <message>
        <source>the output&apos;s name must end in .csv</source>
        <translation>le nom de la sortie doit finir par .csv</translation>
    </message>
    <message>
        <source>Nothing was measured.</source>
        <translation>Rien n’a été mesuré.</translation>
    </message>
    <message>
        <source>Measured %1 recording.</source>
        <translation>%1 enregistrement mesuré.</translation>
    </message>
    <message>
        <source>Measured %1 recordings.</source>
        <translation>%1 enregistrements mesurés.</translation>
    </message>
    <message>
        <source>Measure the songs in audio files, folders, manifests or a project.</source>
        <translation>Mesurer les chants de fichiers audio, de dossiers, de manifestes ou d’un projet.</translation>
    </message>
    <message>
        <source>What a row is: recording (the default), singer, segment or label.</source>
        <translation>Ce que représente une ligne&#xa0;: recording (par défaut), singer, segment ou label.</translation>
    </message>
    <message>
        <source>Detecting</source>
        <translation>Détection</translation>
    </message>
    <message>
        <source>Audacity&apos;s labels (.txt), Raven&apos;s (.selections.txt), .TextGrid or .csv.</source>
        <translation>Étiquettes Audacity (.txt), Raven (.selections.txt), .TextGrid ou .csv.</translation>
    </message>
    <message>
        <source>Use this channel, from 1, and not the mean of all.</source>
        <translation>Utiliser ce canal, compté à partir de 1, et non la moyenne de tous.</translation>
    </message>
    <message>
        <source>--output must end in .csv or %1</source>
        <translation>--output doit finir par .csv ou %1</translation>
    </message>
    <message>
        <source>--shard takes I/N, with I from 1 to N and N up to %1, such as 3/20; not &quot;%2&quot;</source>
        <translation>--shard attend I/N, avec I de 1 à N et N jusqu’à %1, comme 3/20&#xa0;; et non «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 in %2 (%3).</source>
        <translation>%1 dans %2 (%3).</translation>
    </message>
    <message>
        <source>%1 detection</source>
        <translation>%1 détection</translation>
    </message>
    <message>
        <source>%1 detections</source>
        <translation>%1 détections</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Ignoré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>FOLDER is missing</source>
        <translation>il manque FOLDER</translation>
    </message>
    <message>
        <source>%1; add --force to replace it</source>
        <translation>%1&#xa0;; ajoutez --force pour le remplacer</translation>
    </message>
    <message>
        <source>Resumed: an earlier run had finished %1.</source>
        <translation>Reprise&#xa0;: une exécution précédente avait terminé %1.</translation>
    </message>
    <message>
        <source>Changed since then, and heard again: %1.</source>
        <translation>Modifié depuis, et réanalysé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Gone since then, and left out: %1.</source>
        <translation>Disparu depuis, et exclu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is both a shard and the output</source>
        <translation>%1 est à la fois un lot et la sortie</translation>
    </message>
    <message>
        <source>--output must end in .csv</source>
        <translation>--output doit finir par .csv</translation>
    </message>
    <message>
        <source>Left out, for want of a clock time: %1.</source>
        <translation>Exclu, faute d’horodatage&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This is only shard %1/%2.</source>
        <translation>Ce n’est que le lot %1/%2.</translation>
    </message>
    <message>
        <source>is unfinished, so the report covers only a part of its recordings</source>
        <translation>n’est pas terminé&#xa0;: le rapport ne couvre qu’une partie de ses enregistrements</translation>
    </message>
    <message>
        <source>A .csv table of the detections, with the survey itself beside it as %1; or, with that ending, only the survey.</source>
        <translation>Un tableau .csv des détections, avec l’inventaire lui-même à côté en %1&#xa0;; ou, avec cette extension, l’inventaire seul.</translation>
    </message>
    <message>
        <source>Find and name the songs in folders of recordings. Run it again to resume.</source>
        <translation>Trouver et nommer les chants dans des dossiers d’enregistrements. Relancez pour reprendre.</translation>
    </message>
    <message>
        <source>The least confidence of a detection, from 0 to 1. The default is %1.</source>
        <translation>La confiance minimale d’une détection, de 0 à 1. Par défaut&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Take only the Ith, from 1, of N parts of equal duration. &quot;merge&quot; joins them.</source>
        <translation>Ne prendre que le lot I, à partir de 1, parmi N lots de même durée. «&#xa0;merge&#xa0;» les réunit.</translation>
    </message>
    <message>
        <source>Join the shards of a survey.</source>
        <translation>Réunir les lots d’un inventaire.</translation>
    </message>
    <message>
        <source>What activity counts: detections (the default), or minutes of song.</source>
        <translation>Ce que compte l’activité&#xa0;: detections (par défaut), ou minutes de chant.</translation>
    </message>
    <message>
        <source>Leave out unreviewed detections with less confidence than this.</source>
        <translation>Exclure les détections non vérifiées de confiance inférieure à cette valeur.</translation>
    </message>
    <message>
        <source>Train a model on all of the labelled sound, and test it on held-out groups.</source>
        <translation>Entraîner un modèle sur tout le son étiqueté, et l’évaluer sur des groupes réservés au test.</translation>
    </message>
    <message>
        <source>The model file to write.</source>
        <translation>Le fichier de modèle à écrire.</translation>
    </message>
    <message>
        <source>One of: %1. The default is noise for song, else none.</source>
        <translation>Une valeur parmi&#xa0;: %1. Par défaut&#xa0;: noise pour song, sinon none.</translation>
    </message>
    <message>
        <source>Search for the classifier&apos;s best settings, within the training data.</source>
        <translation>Chercher les meilleurs réglages du classifieur, au sein des données d’entraînement.</translation>
    </message>
    <message>
        <source>Decides the folds and the added noise. The default is 0.</source>
        <translation>Détermine les plis et le bruit ajouté. Par défaut&#xa0;: 0.</translation>
    </message>
    <message>
        <source>Show a model&apos;s classes, band, data and held-out scores.</source>
        <translation>Afficher les classes, la bande, les données et les scores de test d’un modèle.</translation>
    </message>
    <message>
        <source>%1 segment</source>
        <translation>%1 segment</translation>
    </message>
    <message>
        <source>%1 segments</source>
        <translation>%1 segments</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>Identifier</translation>
    </message>
    <message>
        <source>%1 proposal.</source>
        <translation>%1 proposition.</translation>
    </message>
    <message>
        <source>%1 proposals.</source>
        <translation>%1 propositions.</translation>
    </message>
    <message>
        <source>Tab goes to the next; Enter confirms it, Delete keeps it as background for the model to learn from, Shift+Delete discards it.</source>
        <translation>Tab passe à la suivante&#xa0;; Entrée la confirme, Suppr la garde comme bruit de fond pour entraîner le modèle, Maj+Suppr la supprime.</translation>
    </message>
    <message>
        <source>The model heard no song that it can name.</source>
        <translation>Le modèle n’a entendu aucun chant qu’il sache nommer.</translation>
    </message>
    <message>
        <source>Nothing new: all that the model heard is marked already.</source>
        <translation>Rien de nouveau&#xa0;: tout ce que le modèle a entendu est déjà marqué.</translation>
    </message>
    <message>
        <source>This project has no model yet. Train or load one under Survey.</source>
        <translation>Ce projet n’a pas encore de modèle. Entraînez-en ou chargez-en un dans Inventaire.</translation>
    </message>
    <message>
        <source>Identifying</source>
        <translation>Identification</translation>
    </message>
    <message>
        <source>&amp;Identify Songs with the Model</source>
        <translation>&amp;Identifier les chants avec le modèle</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>This is the top of %1.</source>
        <translation>Voici le début de %1.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Which zone is missing? Choose it, or type one such as +02:00 or Europe/Berlin.</source>
        <translation>Quel fuseau manque&#xa0;? Choisissez-le, ou saisissez-en un, comme +02:00 ou Europe/Berlin.</translation>
    </message>
    <message>
        <source>Which is meant?</source>
        <translation>Que faut-il retenir&#xa0;?</translation>
    </message>
    <message>
        <source>Import Temperatures</source>
        <translation>Importer des températures</translation>
    </message>
    <message>
        <source>Reading temperatures</source>
        <translation>Lecture des températures</translation>
    </message>
    <message>
        <source>Temperatures for the %L1 Selected Recordings</source>
        <translation>Températures des %L1 enregistrements sélectionnés</translation>
    </message>
    <message>
        <source>Temperatures for All Recordings in the List (%L1)</source>
        <translation>Températures de tous les enregistrements de la liste (%L1)</translation>
    </message>
    <message>
        <source>Logger tables (*.csv *.CSV *.tsv *.txt *.TXT)</source>
        <translation>Tableaux de sonde (*.csv *.CSV *.tsv *.txt *.TXT)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Time Expansion</source>
        <translation>Expansion de temps</translation>
    </message>
    <message>
        <source>How many times slower than life do the selected files (%1) play? Tymbal then shows true seconds and frequencies, and segments stay on their sounds.</source>
        <translation>Combien de fois les fichiers sélectionnés (%1) sont-ils ralentis&#xa0;? Tymbal affiche alors les secondes et fréquences réelles, et les segments restent sur leurs sons.</translation>
    </message>
    <message>
        <source>Import &amp;Temperatures from a Logger…</source>
        <translation>Importer les t&amp;empératures d’une sonde…</translation>
    </message>
    <message>
        <source>Set Time E&amp;xpansion…</source>
        <translation>Régler l’e&amp;xpansion de temps…</translation>
    </message>
    <message>
        <source>Select recordings that share a name but for a running number, then group them.</source>
        <translation>Sélectionnez des enregistrements dont le nom ne diffère que par un numéro, puis regroupez-les.</translation>
    </message>
    <message>
        <source>Group by Name</source>
        <translation>Regrouper par nom</translation>
    </message>
    <message>
        <source>Groups made: %1.</source>
        <translation>Groupes créés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Locate Audio</source>
        <translation>Localiser l’audio</translation>
    </message>
    <message>
        <source>Audio files found: %L1. Still missing: %L2.</source>
        <translation>Fichiers audio trouvés&#xa0;: %L1. Encore manquants&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>Choose the Folder That Now Holds the Audio</source>
        <translation>Choisir le dossier qui contient désormais l’audio</translation>
    </message>
    <message>
        <source>Looking for audio</source>
        <translation>Recherche de l’audio</translation>
    </message>
    <message>
        <source>There is no other recording in the list.</source>
        <translation>Il n’y a pas d’autre enregistrement dans la liste.</translation>
    </message>
    <message>
        <source>Every other recording in the list is finished.</source>
        <translation>Tous les autres enregistrements de la liste sont terminés.</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Suivant</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Précédent</translation>
    </message>
    <message>
        <source>Next &amp;Unfinished</source>
        <translation>Suivant &amp;non terminé</translation>
    </message>
    <message>
        <source>Mark as &amp;Finished, and Go On</source>
        <translation>Marquer comme &amp;terminé et continuer</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Rechercher</translation>
    </message>
    <message>
        <source>Select &amp;All in the List</source>
        <translation>T&amp;out sélectionner dans la liste</translation>
    </message>
    <message>
        <source>&amp;Group Selected by Name</source>
        <translation>Re&amp;grouper la sélection par nom</translation>
    </message>
    <message>
        <source>Add a Fie&amp;ld…</source>
        <translation>Ajouter un &amp;champ…</translation>
    </message>
    <message>
        <source>Add a Field</source>
        <translation>Ajouter un champ</translation>
    </message>
    <message>
        <source>Name of the field, such as Habitat or Recordist:</source>
        <translation>Nom du champ, comme Habitat ou Observateur&#xa0;:</translation>
    </message>
    <message>
        <source>Locate &amp;Missing Audio…</source>
        <translation>Localiser l’audio &amp;manquant…</translation>
    </message>
    <message>
        <source>%1 is not where it was. Its labels are safe.</source>
        <translation>%1 n’est plus à sa place. Ses étiquettes sont conservées.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localiser…</translation>
    </message>
    <message>
        <source>&amp;Remove Selected from the Project</source>
        <translation>Retirer la sélection &amp;du projet</translation>
    </message>
    <message>
        <source>Remove Recordings</source>
        <translation>Retirer des enregistrements</translation>
    </message>
    <message>
        <source>Removed %1 from the project. The audio files stay, and Ctrl+Z undoes it.</source>
        <translation>Retiré du projet&#xa0;: %1. Les fichiers audio restent, et Ctrl+Z annule.</translation>
    </message>
    <message>
        <source>%1 channel</source>
        <translation>%1 canal</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 canaux</translation>
    </message>
    <message>
        <source>expanded %L1×</source>
        <translation>expansion %L1×</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>tronqué</translation>
    </message>
    <message>
        <source>some cut short</source>
        <translation>certains tronqués</translation>
    </message>
    <message>
        <source>synthetic</source>
        <translation>synthétique</translation>
    </message>
    <message>
        <source>Export Tables into a Folder</source>
        <translation>Exporter les tableaux dans un dossier</translation>
    </message>
    <message>
        <source>Replace the earlier results in %1?</source>
        <translation>Remplacer les résultats précédents dans %1&#xa0;?</translation>
    </message>
    <message>
        <source>These files will be replaced or removed: %1.</source>
        <translation>Ces fichiers seront remplacés ou supprimés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Export the Matrix of %1, %2</source>
        <translation>Exporter la matrice de %1, %2</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tableau CSV (*.csv)</translation>
    </message>
    <message>
        <source>Matrices side by side</source>
        <translation>Matrices côte à côte</translation>
    </message>
    <message>
        <source>Matrix: %1</source>
        <translation>Matrice&#xa0;: %1</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Exporter le rapport</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Page web (*.html)</translation>
    </message>
    <message>
        <source>The project&apos;s labels have changed since this run, so the command below now gives other scores.</source>
        <translation>Les étiquettes du projet ont changé depuis cette exécution&#xa0;: la commande ci-dessous donne désormais d’autres scores.</translation>
    </message>
    <message>
        <source>Leave out %1 with a low sample rate?</source>
        <translation>Exclure %1 à basse fréquence d’échantillonnage&#xa0;?</translation>
    </message>
    <message>
        <source>All recordings are heard in one band, so that no classifier can tell them apart by their recorder. The band that they all have, %1, misses most of the song of: %2.

The band can be %3 without: %4.

Your answer is kept for this project. To compare on another band later, set your own.</source>
        <translation>Tous les enregistrements sont analysés dans une même bande, pour qu’aucun classifieur ne les distingue par leur enregistreur. Leur bande commune, %1, manque l’essentiel du chant de&#xa0;: %2.

La bande peut être %3 sans&#xa0;: %4.

Votre réponse est conservée pour ce projet. Pour comparer plus tard sur une autre bande, définissez une bande personnalisée.</translation>
    </message>
    <message>
        <source>Leave Out, Use %1</source>
        <translation>Exclure, utiliser %1</translation>
    </message>
    <message>
        <source>Keep All, Use %1</source>
        <translation>Tout garder, utiliser %1</translation>
    </message>
    <message>
        <source>Left out: %1 %2.</source>
        <translation>Exclu&#xa0;: %1 %2.</translation>
    </message>
    <message>
        <source>See the details for %1 more.</source>
        <translation>Et %1 de plus&#xa0;: voir les détails.</translation>
    </message>
    <message>
        <source>%1 whole recording</source>
        <translation>%1 enregistrement entier</translation>
    </message>
    <message>
        <source>%1 whole recordings</source>
        <translation>%1 enregistrements entiers</translation>
    </message>
    <message>
        <source>%1, with half of the points selected, or fewer</source>
        <translation>%1, dont au plus la moitié des points sont sélectionnés</translation>
    </message>
    <message>
        <source>%1, with most or all of the points selected</source>
        <translation>%1, dont la plupart ou la totalité des points sont sélectionnés</translation>
    </message>
    <message>
        <source>This replaces a confirmed label: %1.</source>
        <translation>Cela remplace une étiquette confirmée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Their sound is shared with confirmed segments of: %1.</source>
        <translation>Leur son est partagé avec des segments confirmés de&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No confirmed label is replaced.</source>
        <translation>Aucune étiquette confirmée n’est remplacée.</translation>
    </message>
    <message>
        <source>Inside them, %1 will get the label too.</source>
        <translation>À l’intérieur, l’étiquette ira aussi à %1.</translation>
    </message>
    <message>
        <source>Label the Selection</source>
        <translation>Étiqueter la sélection</translation>
    </message>
    <message>
        <source>Give “%1” to:</source>
        <translation>Donner «&#xa0;%1&#xa0;» à&#xa0;:</translation>
    </message>
    <message>
        <source>All of these have the label “%1” already.</source>
        <translation>Tous ont déjà l’étiquette «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>Étiqueter %1</translation>
    </message>
    <message>
        <source>Gave “%1” to %2.</source>
        <translation>Étiquette «&#xa0;%1&#xa0;» donnée à %2.</translation>
    </message>
    <message>
        <source>A workbench for insect sound.</source>
        <translation>Un atelier pour les sons d’insectes.</translation>
    </message>
    <message>
        <source>Open the demo project of synthetic songs.</source>
        <translation>Ouvrir le projet de démonstration, aux chants synthétiques.</translation>
    </message>
    <message>
        <source>A project, or audio files, folders and CSV manifests.</source>
        <translation>Un projet, ou des fichiers audio, des dossiers et des manifestes CSV.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
    </message>
    <message>
        <source>The recording&apos;s. Enter it in the form under the list of recordings.</source>
        <translation>Celle de l’enregistrement. Saisissez-la dans le formulaire sous la liste des enregistrements.</translation>
    </message>
    <message>
        <source>From proposals, not yet confirmed.</source>
        <translation>D’après des propositions, pas encore confirmées.</translation>
    </message>
    <message>
        <source>Includes %1 proposal.</source>
        <translation>Comprend %1 proposition.</translation>
    </message>
    <message>
        <source>Includes %1 proposals.</source>
        <translation>Comprend %1 propositions.</translation>
    </message>
    <message>
        <source>%1 proposal is left out.</source>
        <translation>%1 proposition est exclue.</translation>
    </message>
    <message>
        <source>%1 proposals are left out.</source>
        <translation>%1 propositions sont exclues.</translation>
    </message>
    <message>
        <source>Highlighted %1</source>
        <translation>Sélection de %1</translation>
    </message>
    <message>
        <source>Of %1 singers, the times are those of the one that sounds longest (%2).</source>
        <translation>Sur %1 chanteurs, les temps sont ceux de celui qui chante le plus longtemps (%2).</translation>
    </message>
    <message>
        <source>No peak stands out from the background.</source>
        <translation>Aucun pic ne ressort du bruit de fond.</translation>
    </message>
    <message>
        <source>For times and rates, press Ctrl+D to detect its syllables.</source>
        <translation>Pour les temps et les cadences, détectez ses syllabes avec Ctrl+D.</translation>
    </message>
    <message>
        <source>Selected segments</source>
        <translation>Segments sélectionnés</translation>
    </message>
    <message>
        <source>Whole recording</source>
        <translation>Enregistrement entier</translation>
    </message>
    <message>
        <source>It has no segments. Press Ctrl+D to detect the syllables, or highlight a sound.</source>
        <translation>Il n’a aucun segment. Appuyez sur Ctrl+D pour détecter les syllabes, ou sélectionnez un son.</translation>
    </message>
    <message>
        <source>The spectrum is that of the first %L1.</source>
        <translation>Le spectre est celui des %L1 premiers.</translation>
    </message>
    <message>
        <source>There is no spectrum. %1: %2.</source>
        <translation>Il n’y a pas de spectre. %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>canal %1</translation>
    </message>
    <message>
        <source>%L1 singers, the strongest first.</source>
        <translation>%L1 chanteurs, le plus fort en premier.</translation>
    </message>
    <message>
        <source>The sound device “%1” cannot be opened.</source>
        <translation>Impossible d’ouvrir le périphérique audio «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The sound device “%1” has stopped working.</source>
        <translation>Le périphérique audio «&#xa0;%1&#xa0;» ne fonctionne plus.</translation>
    </message>
    <message>
        <source>There is no sound device to play on.</source>
        <translation>Aucun périphérique audio pour la lecture.</translation>
    </message>
    <message>
        <source>Tymbal models (*%1)</source>
        <translation>Modèles Tymbal (*%1)</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>à %1</translation>
    </message>
    <message>
        <source>%1 long</source>
        <translation>durée %1</translation>
    </message>
    <message>
        <source>The survey has finished: %1 in %2.</source>
        <translation>L’inventaire est terminé&#xa0;: %1 dans %2.</translation>
    </message>
    <message>
        <source>Activity by hour</source>
        <translation>Activité par heure</translation>
    </message>
    <message>
        <source>Activity by date</source>
        <translation>Activité par date</translation>
    </message>
    <message>
        <source>Species by site</source>
        <translation>Espèces par site</translation>
    </message>
    <message>
        <source>Export Detections</source>
        <translation>Exporter les détections</translation>
    </message>
    <message>
        <source>Export Labels into a Folder</source>
        <translation>Exporter les étiquettes dans un dossier</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Replace the earlier label files?</source>
        <translation>Remplacer les fichiers d’étiquettes précédents&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is the first of them.</source>
        <translation>Le premier est %1.</translation>
    </message>
    <message>
        <source>No recording is finished yet.</source>
        <translation>Aucun enregistrement n’est encore terminé.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exporté vers %1</translation>
    </message>
    <message>
        <source>&amp;Detections as CSV…</source>
        <translation>&amp;Détections en CSV…</translation>
    </message>
    <message>
        <source>Detections as &amp;Raven Tables…</source>
        <translation>Détections en tableaux &amp;Raven…</translation>
    </message>
    <message>
        <source>Detections as &amp;Audacity Labels…</source>
        <translation>Détections en étiquettes &amp;Audacity…</translation>
    </message>
    <message>
        <source>Activity by &amp;Hour as CSV…</source>
        <translation>Activité par &amp;heure en CSV…</translation>
    </message>
    <message>
        <source>Activity by Da&amp;te as CSV…</source>
        <translation>Activité par da&amp;te en CSV…</translation>
    </message>
    <message>
        <source>Species by &amp;Site as CSV…</source>
        <translation>Espèces par &amp;site en CSV…</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>&amp;Figure…</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le s&amp;ystème</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Sombre</translation>
    </message>
    <message>
        <source>The language changes when you next start Tymbal.</source>
        <translation>La langue changera au prochain démarrage de Tymbal.</translation>
    </message>
    <message>
        <source>%1 (translated by a language model)</source>
        <translation>%1 (traduit par un modèle de langage)</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>&amp;Récents</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Nouveau projet…</translation>
    </message>
    <message>
        <source>&amp;Open Project, Audio or Manifest…</source>
        <translation>&amp;Ouvrir un projet, de l’audio ou un manifeste…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>Ouvrir la dé&amp;mo</translation>
    </message>
    <message>
        <source>&amp;Add Audio or Manifest…</source>
        <translation>&amp;Ajouter de l’audio ou un manifeste…</translation>
    </message>
    <message>
        <source>Add Fo&amp;lder…</source>
        <translation>A&amp;jouter un dossier…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Sa&amp;ve As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tymbal projects (*%1)</source>
        <translation>Projets Tymbal (*%1)</translation>
    </message>
    <message>
        <source>Projects, audio and manifests (*%1 %2)</source>
        <translation>Projets, audio et manifestes (*%1 %2)</translation>
    </message>
    <message>
        <source>Audio and manifests (%1)</source>
        <translation>Audio et manifestes (%1)</translation>
    </message>
    <message>
        <source>%1 (synthetic songs)</source>
        <translation>%1 (chants synthétiques)</translation>
    </message>
    <message>
        <source>%1 (unfiled)</source>
        <translation>%1 (brouillon)</translation>
    </message>
    <message>
        <source>All</source>
        <comment>instances or features</comment>
        <translation>Tout</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no number key</comment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Sound</source>
        <comment>its duration</comment>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Rate</source>
        <comment>of samples</comment>
        <translation>Échantillonnage</translation>
    </message>
    <message>
        <source>Label</source>
        <comment>a verb</comment>
        <translation>Étiqueter</translation>
    </message>
    <message>
        <source>Floor over %1</source>
        <translation>Plancher sur %1</translation>
    </message>
    <message>
        <source>Depth over %1</source>
        <translation>Profondeur sur %1</translation>
    </message>
    <message>
        <source>Skew over %1</source>
        <translation>Asymétrie sur %1</translation>
    </message>
    <message>
        <source>Attack over %1</source>
        <translation>Attaque sur %1</translation>
    </message>
    <message>
        <source>Suddenness over %1</source>
        <translation>Soudaineté sur %1</translation>
    </message>
    <message>
        <source>Turbulence over %1</source>
        <translation>Turbulence sur %1</translation>
    </message>
    <message>
        <source>Regularity at %1</source>
        <translation>Régularité à %1</translation>
    </message>
    <message>
        <source>Swell at %1 of rhythm near %2</source>
        <translation>Ondulation à %1 du rythme vers %2</translation>
    </message>
    <message>
        <source>Repeat after %1</source>
        <translation>Répétition après %1</translation>
    </message>
    <message>
        <source>Rhythm of %1 near %2</source>
        <translation>Rythme de %1 vers %2</translation>
    </message>
    <message>
        <source>Level at %1</source>
        <translation>Niveau à %1</translation>
    </message>
    <message>
        <source>Outline at %1</source>
        <translation>Contour à %1</translation>
    </message>
    <message>
        <source>Coherence over %1</source>
        <translation>Cohérence sur %1</translation>
    </message>
    <message>
        <source>Ratio of %L1 between rates</source>
        <translation>Rapport de %L1 entre cadences</translation>
    </message>
    <message>
        <source>Beat at %1</source>
        <translation>Battement à %1</translation>
    </message>
    <message>
        <source>is missing, and only a triggered file itself tells where other programs show its labels; locate it, or use CSV</source>
        <translation>est introuvable, et seul un fichier à déclenchement lui-même indique où les autres logiciels placent ses étiquettes&#xa0;; localisez-le, ou utilisez le CSV</translation>
    </message>
    <message>
        <source>has over %1 lines above its header</source>
        <translation>a plus de %1 lignes au-dessus de son en-tête</translation>
    </message>
    <message>
        <source>Labels on time-expanded or triggered files were taken as other programs show those files, and are now in true seconds and Hz.</source>
        <translation>Les étiquettes des fichiers en expansion de temps ou à déclenchement ont été lues comme les autres logiciels montrent ces fichiers, et sont désormais en secondes et en Hz réels.</translation>
    </message>
    <message>
        <source>a time expansion of %1</source>
        <translation>une expansion de temps de %1</translation>
    </message>
    <message>
        <source>Imported columns</source>
        <translation>Colonnes importées</translation>
    </message>
    <message>
        <source>The other columns of the table that the segment came from.</source>
        <translation>Les autres colonnes du tableau d’où vient le segment.</translation>
    </message>
    <message>
        <source>--audio and --rate exclude each other</source>
        <translation>--audio et --rate s’excluent mutuellement</translation>
    </message>
    <message>
        <source>--audio is for one file&apos;s labels; add --only with one of: %1</source>
        <translation>--audio vaut pour les étiquettes d’un seul fichier&#xa0;; ajoutez --only avec l’un de&#xa0;: %1</translation>
    </message>
    <message>
        <source>The labelled file. Between CSV and another format, the labels of a time-expanded or triggered file need it.</source>
        <translation>Le fichier étiqueté. Entre le CSV et un autre format, les étiquettes d’un fichier en expansion de temps ou à déclenchement en ont besoin.</translation>
    </message>
    <message>
        <source>--time-expansion works only with --frames; for a table, give the factors in a manifest&apos;s time_expansion column</source>
        <translation>--time-expansion ne fonctionne qu’avec --frames&#xa0;; pour un tableau, donnez les facteurs dans la colonne time_expansion d’un manifeste</translation>
    </message>
    <message>
        <source>The map has %L1 of the %L2 instances. The rest are pauses, or were thinned out.</source>
        <translation>La carte montre %L1 des %L2 instances. Les autres sont des pauses, ou ont été écartées pour l’alléger.</translation>
    </message>
    <message>
        <source>%L1 recordings (synthetic) of %2 classes in %3 groups; %4; band %5.</source>
        <translation>%L1 enregistrements (synthétiques) de %2 classes en %3 groupes&#xa0;; %4&#xa0;; bande %5.</translation>
    </message>
    <message>
        <source>%L1 recordings of %2 classes in %3 groups; %4; band %5.</source>
        <translation>%L1 enregistrements de %2 classes en %3 groupes&#xa0;; %4&#xa0;; bande %5.</translation>
    </message>
    <message>
        <source>%1 folds</source>
        <translation>%1 plis</translation>
    </message>
    <message>
        <source>a test set of %1 (%2)</source>
        <translation>un jeu de test de %1 (%2)</translation>
    </message>
    <message>
        <source>These classes train, but have no sound in the test set: %1.</source>
        <translation>Ces classes servent à l’entraînement, mais n’ont aucun son dans le jeu de test&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Each fold sets the %1 recipe without the segments that it tests, and some chose windows of %2 s and the band %3.</source>
        <translation>Chaque pli règle la recette %1 sans les segments qu’il teste, et certains ont choisi des fenêtres de %2 s et la bande %3.</translation>
    </message>
    <message>
        <source>%1, seed %2. %3 of %4 trials were finished.</source>
        <translation>%1, graine %2. %3 essais sur %4 ont été terminés.</translation>
    </message>
    <message>
        <source>%L1 tested instances</source>
        <translation>%L1 instances testées</translation>
    </message>
    <message>
        <source>band %1</source>
        <translation>bande %1</translation>
    </message>
    <message>
        <source>Performance was measured on %1, with the other recordings as the one training fold (seed %2).</source>
        <translation>Les performances ont été mesurées sur %1, les autres enregistrements formant l’unique pli d’entraînement (graine %2).</translation>
    </message>
    <message>
        <source>No group was split between training and testing.</source>
        <translation>Aucun groupe n’a été partagé entre l’entraînement et le test.</translation>
    </message>
    <message>
        <source>%1 group had recordings on both sides.</source>
        <translation>%1 groupe avait des enregistrements des deux côtés.</translation>
    </message>
    <message>
        <source>%1 groups had recordings on both sides.</source>
        <translation>%1 groupes avaient des enregistrements des deux côtés.</translation>
    </message>
    <message>
        <source>Test instances were cut from whole recordings, with no frequency boxes; the annotations gave only their true class.</source>
        <translation>Les instances de test ont été découpées dans les enregistrements entiers, sans cadre de fréquences&#xa0;; les annotations n’ont fourni que leur classe réelle.</translation>
    </message>
    <message>
        <source>Each recording was assigned to the class with the highest sum of scores over its instances.</source>
        <translation>Chaque enregistrement a été attribué à la classe dont la somme des scores sur ses instances était la plus élevée.</translation>
    </message>
    <message>
        <source>The 95% confidence intervals took the group as the sampling unit: they are Gaffke&apos;s extension of the Clopper–Pearson interval, in a beta approximation, with macro F1 corrected for small-sample bias.</source>
        <translation>Les intervalles de confiance à 95 % ont pris le groupe pour unité d’échantillonnage&#xa0;: il s’agit de l’extension de Gaffke de l’intervalle de Clopper–Pearson, en approximation bêta, le F1 macro étant corrigé du biais des petits échantillons.</translation>
    </message>
    <message>
        <source>The most accurate of the %1 trials was compared with each other one by a two-sided sign-flip test paired over groups (%L2 permutations). To allow for its selection, p-values were adjusted over all pairs of trials by the step-down max-T method.</source>
        <translation>Le plus exact des %1 essais a été comparé à chacun des autres par un test bilatéral de permutation des signes, apparié par groupe (%L2 permutations). Pour tenir compte de sa sélection, les valeurs p ont été ajustées sur toutes les paires d’essais par la méthode max-T descendante.</translation>
    </message>
    <message>
        <source>Scores pool the predictions of all folds. Since folds share training data, variances were multiplied by %L1 in intervals and by %L2 in tests between trials.</source>
        <translation>Les scores regroupent les prédictions de tous les plis. Comme les plis partagent des données d’entraînement, les variances ont été multipliées par %L1 dans les intervalles et par %L2 dans les tests entre essais.</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Bande</translation>
    </message>
    <message>
        <source>Numbers are counts, and the shade is their share of the row.</source>
        <translation>Les nombres sont des effectifs, et la teinte donne leur part de la ligne.</translation>
    </message>
    <message>
        <source>Every group of the test set trained too.</source>
        <translation>Tous les groupes du jeu de test ont aussi servi à l’entraînement.</translation>
    </message>
    <message>
        <source>On the groups that did not train too, it is %1.</source>
        <translation>Sur les groupes absents de l’entraînement, elle est de %1.</translation>
    </message>
    <message>
        <source>These groups have sound both in training and in the test set, which flatters the scores: %1.</source>
        <translation>Ces groupes ont du son à la fois dans l’entraînement et dans le jeu de test, ce qui flatte les scores&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 tested this run with your segments&apos; boxes and edges in view, which a new recording lacks, so its scores may be too high. Run it again.</source>
        <translation>%1 a testé cette comparaison en voyant les cadres et les limites de vos segments, qu’un nouvel enregistrement n’a pas&#xa0;; ses scores peuvent donc être trop élevés. Relancez-la.</translation>
    </message>
    <message>
        <source>holds no %1; name a folder that compare or Export All Tables wrote</source>
        <translation>ne contient pas de %1&#xa0;; indiquez un dossier écrit par compare ou par «&#xa0;Exporter tous les tableaux&#xa0;»</translation>
    </message>
    <message>
        <source>%1 has no trial &quot;%2&quot;. Its trials are: %3.</source>
        <translation>%1 n’a pas d’essai «&#xa0;%2&#xa0;». Ses essais sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Une personne</translation>
    </message>
    <message>
        <source>Detector: %1</source>
        <translation>Détecteur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Search for similar sounds</source>
        <translation>Recherche de sons semblables</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modèle&#xa0;: %1</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importé</translation>
    </message>
    <message>
        <source>Imported: %1</source>
        <translation>Importé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Synthesiser</source>
        <translation>Synthétiseur</translation>
    </message>
    <message>
        <source>The band is %1, as was chosen for this project.</source>
        <translation>La bande est %1, comme choisi pour ce projet.</translation>
    </message>
    <message>
        <source>The label of the whole recording does not train, because its confirmed segments are doubtful or say otherwise, in: %1.</source>
        <translation>L’étiquette de l’enregistrement entier ne sert pas à l’entraînement, car ses segments confirmés sont douteux ou la contredisent, dans&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no class &quot;%1&quot;. The labels here are: %2.</source>
        <translation>Il n’y a pas de classe «&#xa0;%1&#xa0;». Les étiquettes sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 recording of the test set does not train.</source>
        <translation>%1 enregistrement du jeu de test ne sert pas à l’entraînement.</translation>
    </message>
    <message>
        <source>%1 recordings of the test set do not train.</source>
        <translation>%1 enregistrements du jeu de test ne servent pas à l’entraînement.</translation>
    </message>
    <message>
        <source>The test set has no labelled sound of the classes that train.</source>
        <translation>Le jeu de test n’a aucun son étiqueté des classes entraînées.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out of the test set, because it has no sound to train on.</source>
        <translation>La classe «&#xa0;%1&#xa0;» est exclue du jeu de test, faute de son pour l’entraînement.</translation>
    </message>
    <message>
        <source>These do not train, because their audio is in the test set too: %1.</source>
        <translation>Ceux-ci ne servent pas à l’entraînement, car leur audio est aussi dans le jeu de test&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A number of instances or of features cannot be negative.</source>
        <translation>Un nombre d’instances ou de descripteurs ne peut pas être négatif.</translation>
    </message>
    <message>
        <source>by level %1 of the tree</source>
        <translation>par niveau %1 de l’arbre</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>seulement %1</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>sans %1</translation>
    </message>
    <message>
        <source>%1 per recording</source>
        <translation>%1 par enregistrement</translation>
    </message>
    <message>
        <source>top %1 features</source>
        <translation>les %1 meilleurs descripteurs</translation>
    </message>
    <message>
        <source>tuned</source>
        <translation>optimisé</translation>
    </message>
    <message>
        <source>No recording has the field &quot;%1&quot;.</source>
        <translation>Aucun enregistrement n’a le champ «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No recording has the field &quot;%1&quot;. The fields here are: %2.</source>
        <translation>Aucun enregistrement n’a le champ «&#xa0;%1&#xa0;». Les champs sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No recording has &quot;%1&quot; as its %2. The values here are: %3.</source>
        <translation>Aucun enregistrement n’a «&#xa0;%1&#xa0;» dans le champ %2. Les valeurs sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Left out, because their split keeps them for testing: %1.</source>
        <translation>Exclus, car leur partition les réserve au test&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left out, because their split is none of train, validation and test: %1.</source>
        <translation>Exclus, car leur partition n’est ni train, ni validation, ni test&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Groups were taken from %1, with any split, and labels from the folders&apos; names. To take its labels too, open that file instead.</source>
        <translation>Les groupes et l’éventuelle partition viennent de %1, et les étiquettes des noms des dossiers. Pour prendre aussi ses étiquettes, ouvrez plutôt ce fichier.</translation>
    </message>
    <message>
        <source>is listed twice, with different labels, groups or splits</source>
        <translation>figure deux fois, avec des étiquettes, des groupes ou des partitions qui diffèrent</translation>
    </message>
    <message>
        <source>needs revision %1 of the %2, and this Tymbal has revision %3; open it with %4, or train it again</source>
        <translation>exige la révision %1 de «&#xa0;%2&#xa0;», or ce Tymbal a la révision %3&#xa0;; ouvrez-le avec %4, ou entraînez-le de nouveau</translation>
    </message>
    <message>
        <source>Training: %1.</source>
        <translation>Entraînement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the data are damaged</source>
        <translation>les données sont endommagées</translation>
    </message>
    <message>
        <source>cannot be copied to %1 to be checked</source>
        <translation>ne peut pas être copié dans %1 pour être vérifié</translation>
    </message>
    <message>
        <source>is left from another version of %1; move it away</source>
        <translation>provient d’une autre version de %1&#xa0;; déplacez-le</translation>
    </message>
    <message>
        <source>is open read-only</source>
        <translation>est ouvert en lecture seule</translation>
    </message>
    <message>
        <source>%1 (my version, %2)</source>
        <translation>%1 (ma version, %2)</translation>
    </message>
    <message>
        <source>was saved by a trial build from before Tymbal 0.1.0; open it once in Tymbal 0.1.0 to bring it up to date</source>
        <translation>a été enregistré par une version d’essai antérieure à Tymbal 0.1.0&#xa0;; ouvrez-le une fois dans Tymbal 0.1.0 pour le mettre à jour</translation>
    </message>
    <message>
        <source>cannot be written, and Tymbal keeps a copy of the open project there</source>
        <translation>n’est pas accessible en écriture, or Tymbal y garde une copie du projet ouvert</translation>
    </message>
    <message>
        <source>cannot be edited (%1)</source>
        <translation>ne peut pas être modifié (%1)</translation>
    </message>
    <message>
        <source>These label files are not from this export, since their recordings have no detections. They may be your own, and were left as they are: %1.</source>
        <translation>Ces fichiers d’étiquettes ne viennent pas de cet export, car leurs enregistrements n’ont aucune détection. Ce sont peut-être les vôtres&#xa0;; ils sont restés intacts&#xa0;: %1.</translation>
    </message>
    <message>
        <source>was moved or replaced while it was being written; run the survey again to resume</source>
        <translation>a été déplacé ou remplacé pendant son écriture&#xa0;; relancez l’inventaire pour le reprendre</translation>
    </message>
    <message>
        <source>Whiskers are 95% intervals, with the group as the unit.</source>
        <translation>Les barres d’erreur sont des intervalles à 95 %, avec le groupe pour unité.</translation>
    </message>
    <message>
        <source>%1%2 Seed %3.</source>
        <translation>%1%2 Graine %3.</translation>
    </message>
    <message>
        <source>must end in .png, .tif, .pdf or .svg</source>
        <translation>doit se terminer par .png, .tif, .pdf ou .svg</translation>
    </message>
    <message>
        <source>TIFF picture (*.tif *.tiff)</source>
        <translation>Image TIFF (*.tif *.tiff)</translation>
    </message>
    <message>
        <source>Back&amp;ground: no insect&apos;s song</source>
        <translation>&amp;Bruit de fond&#xa0;: aucun chant d’insecte</translation>
    </message>
    <message>
        <source>Models learn to ignore the sound of this label, and of all below it.</source>
        <translation>Les modèles apprennent à ignorer le son de cette étiquette et de toutes celles en dessous.</translation>
    </message>
    <message>
        <source>No letters</source>
        <translation>Sans lettres</translation>
    </message>
    <message>
        <source>Oscillogram.</source>
        <translation>Oscillogramme.</translation>
    </message>
    <message>
        <source>Sample rate %1 kHz.</source>
        <translation>Échantillonnage à %1 kHz.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>%1 is a folder, and --output takes a file</source>
        <translation>%1 est un dossier, or --output attend un fichier</translation>
    </message>
    <message>
        <source>give --test or --test-by, not both</source>
        <translation>indiquez --test ou --test-by, pas les deux</translation>
    </message>
    <message>
        <source>--test-by takes none, or FIELD=VALUE for one field, not &quot;%1&quot;</source>
        <translation>--test-by attend none, ou FIELD=VALUE pour un seul champ, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Train on DATA and test on these other data, in place of folds.</source>
        <translation>Entraîner sur DATA et tester sur ces autres données, au lieu de plis.</translation>
    </message>
    <message>
        <source>Test on the recordings whose field has this value, such as site=B; repeat it for more values. By default a split column gives the test set, and none gives folds of the rest.</source>
        <translation>Tester sur les enregistrements dont le champ a cette valeur, par exemple site=B&#xa0;; à répéter pour d’autres valeurs. Par défaut, une colonne split donne le jeu de test&#xa0;; none donne des plis sur le reste.</translation>
    </message>
    <message>
        <source>--trial needs --from, the folder of a comparison&apos;s results</source>
        <translation>--trial exige --from, le dossier des résultats d’une comparaison</translation>
    </message>
    <message>
        <source>Train a trial of the comparison whose results are in this folder, with all its settings. Without DATA, on the same data. Other options change it.</source>
        <translation>Entraîner, avec tous ses réglages, un essai de la comparaison dont les résultats sont dans ce dossier. Sans DATA, sur les mêmes données. Les autres options le modifient.</translation>
    </message>
    <message>
        <source>Which trial, by its name in summary.csv. The default is the leader.</source>
        <translation>L’essai, par son nom dans summary.csv. Par défaut, le meilleur.</translation>
    </message>
    <message>
        <source>Train on this many instances of each class.</source>
        <translation>Entraîner sur ce nombre d’instances de chaque classe.</translation>
    </message>
    <message>
        <source>Keep this many of the most important features.</source>
        <translation>Garder ce nombre de descripteurs, parmi les plus importants.</translation>
    </message>
    <message>
        <source>Use only these classes. The name of a genus or a family stands for all below it.</source>
        <translation>N’utiliser que ces classes. Le nom d’un genre ou d’une famille vaut pour tout ce qu’il contient.</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>The segments that you draw carry this name, also in exported tables.
Leave it empty to give none.</source>
        <translation>Les segments que vous tracez portent ce nom, y compris dans les tableaux exportés.
Laissez le champ vide pour n’en donner aucun.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Tick at least %1.</source>
        <translation>Cochez-en au moins %1.</translation>
    </message>
    <message>
        <source>%L1 of %L2 ticked</source>
        <translation>%L1 sur %L2 cochés</translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation>&amp;Tout cocher</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>Tout &amp;décocher</translation>
    </message>
    <message>
        <source>Of those that the search shows.</source>
        <translation>Parmi ceux que montre la recherche.</translation>
    </message>
    <message>
        <source>Your &amp;Name…</source>
        <translation>&amp;Votre nom…</translation>
    </message>
    <message>
        <source>augmentation: %1</source>
        <translation>augmentation&#xa0;: %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>graine %1</translation>
    </message>
    <message>
        <source>Left out, because they have several labels and a classifier gives one answer for a sound: %1. Mark each species&apos; songs to include them.</source>
        <translation>Écartés, car ils ont plusieurs étiquettes et un classifieur ne donne qu’une réponse par son&#xa0;: %1. Marquez les chants de chaque espèce pour les inclure.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out, because it stands for any insect that has no name yet. Give its sound another label to include it.</source>
        <translation>«&#xa0;%1&#xa0;» est écarté, car il désigne tout insecte encore sans nom. Donnez une autre étiquette à ses sons pour les inclure.</translation>
    </message>
    <message>
        <source>Segments were read from these label files: %1.</source>
        <translation>Des segments ont été lus dans ces fichiers d’étiquettes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Reading the recordings</source>
        <translation>Lecture des enregistrements</translation>
    </message>
    <message>
        <source>Learning from mixed scenes</source>
        <translation>Apprentissage sur des scènes mélangées</translation>
    </message>
    <message>
        <source>Field model</source>
        <translation>Modèle de terrain</translation>
    </message>
    <message>
        <source>Hears faint singers and whole choruses, and calls a song that it has not learnt unknown.</source>
        <translation>Entend les chanteurs faibles et les chœurs entiers, et dit inconnu un chant qu’il n’a pas appris.</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Effort</translation>
    </message>
    <message>
        <source>How many scenes it learns from, against the usual number.</source>
        <translation>Le nombre de scènes dont il apprend, par rapport au nombre habituel.</translation>
    </message>
    <message>
        <source>The field model takes no classifier, augmentation, tuning or number of instances or features. Choose another recipe for those.</source>
        <translation>Le modèle de terrain ne prend ni classifieur, ni augmentation, ni optimisation, ni nombre d’instances ou de descripteurs. Choisissez pour cela une autre recette.</translation>
    </message>
    <message>
        <source>holds sound only up to %1, and all of the model&apos;s classes sing higher</source>
        <translation>ne contient de son que jusqu’à %1, et toutes les classes du modèle chantent plus haut</translation>
    </message>
    <message>
        <source>In %L1 mixed scenes of three seconds, with faint singers and choruses: precision %L2, recall %L3, F1 %L4. Held-out groups that sang in them: %L5.</source>
        <translation>Dans %L1 scènes mélangées de trois secondes, avec chanteurs faibles et chœurs&#xa0;: précision %L2, rappel %L3, F1 %L4. Groupes mis de côté qui y chantaient&#xa0;: %L5.</translation>
    </message>
    <message>
        <source>Classes held out as strangers: %L1. They were given another&apos;s name in %2 of their scenes.</source>
        <translation>Classes mises de côté comme étrangères&#xa0;: %L1. Elles ont reçu le nom d’une autre dans %2 de leurs scènes.</translation>
    </message>
    <message>
        <source>After this test it went on to learn all that was held out.</source>
        <translation>Après ce test, il a aussi appris tout ce qui était mis de côté.</translation>
    </message>
    <message>
        <source>It has been updated since this test. Train it afresh for new scores.</source>
        <translation>Il a été mis à jour depuis ce test. Entraînez-le à neuf pour obtenir de nouveaux scores.</translation>
    </message>
    <message>
        <source>Not tested, and its confidence is not calibrated: that needs a class that was recorded in two or more groups.</source>
        <translation>Non testé, et sa confiance n’est pas calibrée&#xa0;: il faut pour cela une classe enregistrée dans deux groupes ou plus.</translation>
    </message>
    <message>
        <source>Its second opinion on %L1 recordings of one singer, with whole groups held out in %2 folds: accuracy %L3, macro F1 %L4.</source>
        <translation>Son second avis sur %L1 enregistrements d’un seul chanteur, avec des groupes entiers mis de côté dans %2 plis&#xa0;: exactitude %L3, F1 macro %L4.</translation>
    </message>
    <message>
        <source>There is nothing to score. An evaluation needs labelled recordings that did not train the model.</source>
        <translation>Il n’y a rien à évaluer. Une évaluation demande des enregistrements étiquetés qui n’ont pas servi à entraîner le modèle.</translation>
    </message>
    <message>
        <source>Counts are of clips or blocks. In brackets are 95% intervals, and AP is average precision. Classes that were neither present nor named are not shown.</source>
        <translation>Les nombres comptent des extraits ou des blocs. Entre parenthèses figurent les intervalles à 95 %, et AP est la précision moyenne. Les classes ni présentes ni nommées ne sont pas montrées.</translation>
    </message>
    <message>
        <source>Species that the model never learnt</source>
        <translation>Espèces que le modèle n’a jamais apprises</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Présent</translation>
    </message>
    <message>
        <source>Given a name</source>
        <translation>Nommé</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Pris pour</translation>
    </message>
    <message>
        <source>Curves need a class that is present in fully labelled sound.</source>
        <translation>Les courbes demandent une classe présente dans du son entièrement étiqueté.</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Précision et rappel</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>Confusions</translation>
    </message>
    <message>
        <source>The model&apos;s card</source>
        <translation>La fiche du modèle</translation>
    </message>
    <message>
        <source>Left out, because they trained the model: %1.</source>
        <translation>Écartés, car ils ont servi à entraîner le modèle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>All classes (micro)</source>
        <translation>Toutes les classes (micro)</translation>
    </message>
    <message>
        <source>Mean of classes (macro)</source>
        <translation>Moyenne (macro)</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvé</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>AP</source>
        <translation>AP</translation>
    </message>
    <message>
        <source>AP %1, n = %2</source>
        <translation>AP %1, n = %2</translation>
    </message>
    <message>
        <source>extra names</source>
        <translation>noms en trop</translation>
    </message>
    <message>
        <source>strangers</source>
        <translation>espèces étrangères</translation>
    </message>
    <message>
        <source>genus or family</source>
        <translation>genre ou famille</translation>
    </message>
    <message>
        <source>not detected</source>
        <translation>non détecté</translation>
    </message>
    <message>
        <source>%1 whole clip</source>
        <translation>%1 extrait entier</translation>
    </message>
    <message>
        <source>%1 whole clips</source>
        <translation>%1 extraits entiers</translation>
    </message>
    <message>
        <source>%1 block of %2 s</source>
        <translation>%1 bloc de %2 s</translation>
    </message>
    <message>
        <source>%1 blocks of %2 s</source>
        <translation>%1 blocs de %2 s</translation>
    </message>
    <message>
        <source>%1 in %2, %3</source>
        <translation>%1 en %2, %3</translation>
    </message>
    <message>
        <source>These share a group with recordings that trained the model, which flatters the scores: %1.</source>
        <translation>Ceux-ci partagent un groupe avec des enregistrements qui ont entraîné le modèle, ce qui flatte les scores&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Without them, micro F1 is %1.</source>
        <translation>Sans eux, le F1 micro est de %1.</translation>
    </message>
    <message>
        <source>Not scored in recordings sampled at %1, which cannot hold their songs: %2.</source>
        <translation>Non évaluées dans les enregistrements échantillonnés à %1, qui ne peuvent pas contenir leurs chants&#xa0;: %2.</translation>
    </message>
    <message>
        <source>In a clip with a list of species, each class counted once, as present or absent.</source>
        <translation>Dans un extrait muni d’une liste d’espèces, chaque classe comptait une fois, comme présente ou absente.</translation>
    </message>
    <message>
        <source>Recordings that were labelled in time were cut into consecutive blocks of %1 s; a class was present in a block that one of its labels overlapped, and detected in a block that one of its detections overlapped.</source>
        <translation>Les enregistrements étiquetés dans le temps ont été découpés en blocs consécutifs de %1 s&#xa0;; une classe était présente dans un bloc que chevauchait l’une de ses étiquettes, et détectée dans un bloc que chevauchait l’une de ses détections.</translation>
    </message>
    <message>
        <source>Sound that was only partly labelled counted towards recall alone.</source>
        <translation>Le son étiqueté seulement en partie ne comptait que pour le rappel.</translation>
    </message>
    <message>
        <source>Evaluation of a model</source>
        <translation>Évaluation d’un modèle</translation>
    </message>
    <message>
        <source>%1 on %2: %3, scored as %4.</source>
        <translation>%1 sur %2&#xa0;: %3, soit %4.</translation>
    </message>
    <message>
        <source>At a threshold of %1, over all classes: precision %2, recall %3, F1 %4.</source>
        <translation>Au seuil de %1, sur toutes les classes&#xa0;: précision %2, rappel %3, F1 %4.</translation>
    </message>
    <message>
        <source>Background was given a class&apos;s name in %1 of %2 cases: %3.</source>
        <translation>Le bruit de fond a reçu le nom d’une classe dans %1 cas sur %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>A stranger was given a class&apos;s name in %1 of %2 cases: %3.</source>
        <translation>Une espèce étrangère au modèle a reçu le nom d’une classe dans %1 cas sur %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Left out, being neither fully labelled nor labelled with a class of the model: %1.</source>
        <translation>Écartés, car ni entièrement étiquetés ni étiquetés d’une classe du modèle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left out, because they could not be surveyed: %1.</source>
        <translation>Écartés, car ils n’ont pas pu être inventoriés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This model does not say which recordings trained it, so none could be left out. If any of these did, the scores flatter.</source>
        <translation>Ce modèle n’indique pas quels enregistrements l’ont entraîné&#xa0;; aucun n’a donc pu être écarté. Si certains de ceux-ci en font partie, les scores sont flatteurs.</translation>
    </message>
    <message>
        <source>No label here names a class of the model. If some should, check their spelling.</source>
        <translation>Aucune étiquette ici ne nomme une classe du modèle. Si certaines le devraient, vérifiez leur orthographe.</translation>
    </message>
    <message>
        <source>Only partly labelled, and so counted towards recall alone: %1 of %2 clips and blocks. Precision needs fully labelled recordings, or lists of species.</source>
        <translation>Étiquetés seulement en partie, et donc comptés pour le seul rappel&#xa0;: %1 extraits et blocs sur %2. La précision demande des enregistrements entièrement étiquetés, ou des listes d’espèces.</translation>
    </message>
    <message>
        <source>A model of %1 was evaluated with Tymbal %2 on annotated sound (%3).</source>
        <translation>Un modèle de %1 a été évalué avec Tymbal %2 sur du son annoté (%3).</translation>
    </message>
    <message>
        <source>Whether any of these recordings had trained the model could not be checked.</source>
        <translation>Il n’a pas été possible de vérifier si certains de ces enregistrements avaient servi à entraîner le modèle.</translation>
    </message>
    <message>
        <source>None of these recordings had trained the model.</source>
        <translation>Aucun de ces enregistrements n’avait servi à entraîner le modèle.</translation>
    </message>
    <message>
        <source>%1 of them shared a group with the training data.</source>
        <translation>Pour %1 d’entre eux, le groupe figurait aussi dans les données d’entraînement.</translation>
    </message>
    <message>
        <source>Each recording was surveyed whole, keeping detections with a confidence of %1 or more.</source>
        <translation>Chaque enregistrement a été inventorié en entier, en gardant les détections d’une confiance d’au moins %1.</translation>
    </message>
    <message>
        <source>A detection that was called unknown, or named only to a genus or family, was neither a true nor a false positive. Species that the model had not learnt (strangers) did not count towards recall, and a name given to them was a false positive.</source>
        <translation>Une détection dite unknown, ou nommée seulement au genre ou à la famille, n’était ni un vrai ni un faux positif. Les espèces que le modèle n’avait pas apprises (espèces étrangères) ne comptaient pas pour le rappel, et un nom qui leur était donné était un faux positif.</translation>
    </message>
    <message>
        <source>A class was not scored in recordings whose sample rate could not hold its song.</source>
        <translation>Une classe n’était pas évaluée dans les enregistrements dont la fréquence d’échantillonnage ne pouvait pas contenir son chant.</translation>
    </message>
    <message>
        <source>Micro averages pool the counts of all classes; macro averages are means over the classes that were present, with a precision of 0 for one that was never named. Precision-recall curves come from a survey at a threshold of %1, and average precision is the area under them, without interpolation. The 95% intervals treat groups of recordings as the independent units.</source>
        <translation>Les moyennes micro regroupent les comptes de toutes les classes&#xa0;; les moyennes macro portent sur les classes présentes, avec une précision de 0 pour une classe jamais nommée. Les courbes précision-rappel proviennent d’un inventaire au seuil de %1, et la précision moyenne est l’aire sous ces courbes, sans interpolation. Les intervalles à 95 % prennent les groupes d’enregistrements pour unités indépendantes.</translation>
    </message>
    <message>
        <source>Precision against recall as the threshold falls to %1. The shaded area is the average precision (AP), and the dot marks a survey at a threshold of %2. Data: %3, scored as %4.</source>
        <translation>Précision en fonction du rappel à mesure que le seuil descend à %1. L’aire colorée est la précision moyenne (AP), et le point marque un inventaire au seuil de %2. Données&#xa0;: %3, soit %4.</translation>
    </message>
    <message>
        <source>What each singer, or background, was called at a threshold of %1, in %2. One that was not found counts under the surest false name given there, if any; further false names are extra names. Strangers are species that the model never learnt. Numbers are counts, and the shade is their share of the row.</source>
        <translation>Nom donné à chaque chanteur, ou au bruit de fond, au seuil de %1, dans %2. Celui qui n’a pas été trouvé compte sous le faux nom le plus sûr donné à cet endroit, s’il y en a un&#xa0;; les autres faux noms sont des noms en trop. Les espèces étrangères sont celles que le modèle n’a jamais apprises. Les nombres sont des effectifs, et la teinte est leur part de la ligne.</translation>
    </message>
    <message>
        <source>Not listened for in %1 at %L2 kHz, a sample rate too low for their songs: %3.</source>
        <translation>Non recherchées dans %1 à %L2 kHz, une fréquence d’échantillonnage trop basse pour leurs chants&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 detection is of an unknown song.</source>
        <translation>%1 détection est un chant inconnu.</translation>
    </message>
    <message>
        <source>%1 detections are of unknown songs.</source>
        <translation>%1 détections sont des chants inconnus.</translation>
    </message>
    <message>
        <source>Minutes of song per hour listened</source>
        <translation>Minutes de chant par heure analysée</translation>
    </message>
    <message>
        <source>Detections per hour listened</source>
        <translation>Détections par heure analysée</translation>
    </message>
    <message>
        <source>A label was not listened for in recordings whose sample rate is too low for its song, and its cell is grey where there were no others.</source>
        <translation>Une étiquette n’a pas été recherchée dans les enregistrements dont la fréquence d’échantillonnage est trop basse pour son chant&#xa0;; sa case est grise là où il n’y en avait pas d’autres.</translation>
    </message>
    <message>
        <source>Unknown songs are of none of the model&apos;s classes, and may be of several species.</source>
        <translation>Les chants inconnus ne sont d’aucune classe du modèle et peuvent être de plusieurs espèces.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Threshold %1</source>
        <translation>Seuil %1</translation>
    </message>
    <message>
        <source>Recipe: %1. Seed: %2.</source>
        <translation>Recette&#xa0;: %1. Graine&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Precision %1, recall %2</source>
        <translation>Précision %1, rappel %2</translation>
    </message>
    <message>
        <source>What sings in the recording as a whole, with a semicolon between several species. It counts where no segment has a label.</source>
        <translation>Ce qui chante dans l’enregistrement entier, avec un point-virgule entre les espèces. Cela compte si aucun segment n’a d’étiquette.</translation>
    </message>
    <message>
        <source>give a MODEL and then one DATA</source>
        <translation>indiquez un MODEL, puis un seul DATA</translation>
    </message>
    <message>
        <source>the results would replace %1; give another folder</source>
        <translation>les résultats remplaceraient %1&#xa0;; indiquez un autre dossier</translation>
    </message>
    <message>
        <source>Score a model&apos;s survey of annotated recordings that did not train it.</source>
        <translation>Évaluer un modèle sur des enregistrements annotés qui n’ont pas servi à l’entraîner.</translation>
    </message>
    <message>
        <source>The folder for the report, its tables and its figures.</source>
        <translation>Le dossier du rapport, de ses tableaux et de ses figures.</translation>
    </message>
    <message>
        <source>Score segments and boxes in blocks of this many seconds. The default is %1.</source>
        <translation>Évaluer les segments et les cadres par blocs de ce nombre de secondes. Par défaut&#xa0;: %1.</translation>
    </message>
    <message>
        <source>In each recording that has segments or boxes, they mark every song.</source>
        <translation>Dans chaque enregistrement qui a des segments ou des cadres, ceux-ci marquent tous les chants.</translation>
    </message>
    <message>
        <source>Score only the recordings whose field has this value, such as site=B; repeat it for more values. By default a split column&apos;s test rows are scored, and with none, all.</source>
        <translation>N’évaluer que les enregistrements dont le champ a cette valeur, par exemple site=B&#xa0;; à répéter pour d’autres valeurs. Par défaut, les lignes de test d’une colonne split sont évaluées, et avec none, toutes.</translation>
    </message>
    <message>
        <source>give --update or --from, not both</source>
        <translation>donnez --update ou --from, pas les deux</translation>
    </message>
    <message>
        <source>It was trained afresh. Only a field model is updated, and only with the same settings, most of its classes and all of its recordings.</source>
        <translation>Il a été entraîné à neuf. Seul un modèle de terrain est mis à jour, et seulement avec les mêmes réglages, la plupart de ses classes et tous ses enregistrements.</translation>
    </message>
    <message>
        <source>Teach this field model further, with its own settings. That takes a fifth of the time.</source>
        <translation>Poursuivre l’apprentissage de ce modèle de terrain, avec ses propres réglages. Cela prend un cinquième du temps.</translation>
    </message>
    <message>
        <source>One of: %1. The default is %2. This and the like options train the recipe song, unless another is given.</source>
        <translation>L’un de&#xa0;: %1. Par défaut, %2. Cette option et ses semblables entraînent la recette song, sauf si une autre est donnée.</translation>
    </message>
    <message>
        <source>There are no labels yet. Type the species in the Label field, with a semicolon between them.</source>
        <translation>Il n’y a pas encore d’étiquette. Saisissez les espèces dans le champ Étiquette, séparées par un point-virgule.</translation>
    </message>
    <message>
        <source>Tick every species that sings in %1.</source>
        <translation>Cochez chaque espèce qui chante dans %1.</translation>
    </message>
    <message>
        <source>Tick every species that sings in these %L1 recordings. A half tick leaves each as it is.</source>
        <translation>Cochez chaque espèce qui chante dans ces %L1 enregistrements. Une demi-coche laisse chacun tel quel.</translation>
    </message>
    <message>
        <source>Species in the Recording</source>
        <translation>Espèces de l’enregistrement</translation>
    </message>
    <message>
        <source>Label Recordings</source>
        <translation>Étiqueter les enregistrements</translation>
    </message>
    <message>
        <source>Some of these recordings are labelled with a species.</source>
        <translation>Certains de ces enregistrements portent l’étiquette d’une espèce.</translation>
    </message>
    <message>
        <source>Should they keep their labels, or become background too?</source>
        <translation>Doivent-ils garder leurs étiquettes, ou devenir aussi du bruit de fond&#xa0;?</translation>
    </message>
    <message>
        <source>Keep Their Labels</source>
        <translation>Garder leurs étiquettes</translation>
    </message>
    <message>
        <source>Make All Background</source>
        <translation>Tout mettre en bruit de fond</translation>
    </message>
    <message>
        <source>%1 recording is labelled as background.</source>
        <translation>%1 enregistrement est étiqueté comme bruit de fond.</translation>
    </message>
    <message>
        <source>%1 recordings are labelled as background.</source>
        <translation>%1 enregistrements sont étiquetés comme bruit de fond.</translation>
    </message>
    <message>
        <source>Tick the Spe&amp;cies That Sing…</source>
        <translation>Coc&amp;her les espèces qui chantent…</translation>
    </message>
    <message>
        <source>Tick Species…</source>
        <translation>Espèces…</translation>
    </message>
    <message>
        <source>Gives the selected recordings one label or several.</source>
        <translation>Donne une ou plusieurs étiquettes aux enregistrements sélectionnés.</translation>
    </message>
    <message>
        <source>None of My Species: Label as &amp;Background</source>
        <translation>Aucune de mes espèces&#xa0;: étiqueter comme &amp;bruit de fond</translation>
    </message>
    <message>
        <source>None of Mine</source>
        <translation>Aucune des miennes</translation>
    </message>
    <message>
        <source>None of your species sings in the selected recordings. They are labelled as background, from which a model learns what to ignore.</source>
        <translation>Aucune de vos espèces ne chante dans les enregistrements sélectionnés. Ils sont étiquetés comme bruit de fond, d’où un modèle apprend ce qu’il doit ignorer.</translation>
    </message>
    <message>
        <source>Nearest: %1</source>
        <translation>Les plus proches&#xa0;: %1</translation>
    </message>
    <message>
        <source>Some classes were not listened for in files of a low sample rate.</source>
        <translation>Certaines classes n’ont pas été recherchées dans les fichiers à basse fréquence d’échantillonnage.</translation>
    </message>
    <message>
        <source>has no recordings to deposit</source>
        <translation>n’a aucun enregistrement à déposer</translation>
    </message>
    <message>
        <source>cannot be deposited while audio is missing; find or remove: %1</source>
        <translation>ne peut pas être déposé tant qu’il manque de l’audio&#xa0;; retrouvez ou retirez&#xa0;: %1</translation>
    </message>
    <message>
        <source>has audio that has changed since it was labelled; open the project and check: %1</source>
        <translation>contient de l’audio modifié depuis son étiquetage&#xa0;; ouvrez le projet et vérifiez&#xa0;: %1</translation>
    </message>
    <message>
        <source>Copying the audio</source>
        <translation>Copie de l’audio</translation>
    </message>
    <message>
        <source>Wrote a deposit of %1 and %2 to %3. Add the authors and a licence to its README.txt.</source>
        <translation>Un dépôt de %1 et %2 a été écrit dans %3. Ajoutez les auteurs et une licence à son README.txt.</translation>
    </message>
    <message>
        <source>is not an empty folder; choose a new one for the deposit</source>
        <translation>n’est pas un dossier vide&#xa0;; choisissez-en un nouveau pour le dépôt</translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation>ne peut pas être écrit</translation>
    </message>
    <message>
        <source>has labels for audio that is not in the project, or is there twice (%1)</source>
        <translation>a des étiquettes pour de l’audio absent du projet, ou présent deux fois (%1)</translation>
    </message>
    <message>
        <source>Their proposals, which no one has confirmed, are left out: %L1.</source>
        <translation>Ses propositions, que personne n’a confirmées, sont écartées&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(rien)</translation>
    </message>
    <message>
        <source>added</source>
        <translation>ajouté</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>supprimé</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>déplacé</translation>
    </message>
    <message>
        <source>relabelled</source>
        <translation>réétiqueté</translation>
    </message>
    <message>
        <source>redescribed</source>
        <translation>redécrit</translation>
    </message>
    <message>
        <source>start %1 ms</source>
        <translation>début %1 ms</translation>
    </message>
    <message>
        <source>end %1 ms</source>
        <translation>fin %1 ms</translation>
    </message>
    <message>
        <source>song: %1</source>
        <translation>chant&#xa0;: %1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>note&#xa0;: %1</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Les vôtres</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Les siens</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Appariés</translation>
    </message>
    <message>
        <source>Onsets differ by (ms)</source>
        <translation>Écart des débuts (ms)</translation>
    </message>
    <message>
        <source>Offsets differ by (ms)</source>
        <translation>Écart des fins (ms)</translation>
    </message>
    <message>
        <source>Same label</source>
        <translation>Même étiquette</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>Kappa de Cohen</translation>
    </message>
    <message>
        <source>Two segments match where they share at least a quarter of the time that they cover together. Edges and labels are those of matched segments: the mean size of the difference, and in brackets the mean of theirs less yours. Kappa needs two labels.</source>
        <translation>Deux segments sont appariés s’ils partagent au moins un quart du temps qu’ils couvrent ensemble. Limites et étiquettes sont celles des segments appariés&#xa0;: l’écart absolu moyen et, entre parenthèses, la moyenne des siens moins les vôtres. Le kappa demande deux étiquettes.</translation>
    </message>
    <message>
        <source>All tiers</source>
        <translation>Toutes les couches</translation>
    </message>
    <message>
        <source>pulse</source>
        <comment>a tier</comment>
        <translation>impulsion</translation>
    </message>
    <message>
        <source>sequence</source>
        <comment>a tier</comment>
        <translation>séquence</translation>
    </message>
    <message>
        <source>excluded</source>
        <comment>a tier</comment>
        <translation>exclu</translation>
    </message>
    <message>
        <source>Stretches that are marked as excluded are left out of: %1.</source>
        <translation>Les passages marqués comme exclus sont écartés de : %1.</translation>
    </message>
    <message>
        <source>Finding songs</source>
        <translation>Recherche des chants</translation>
    </message>
    <message>
        <source>has changed since it was searched; find the song types again</source>
        <translation>a changé depuis la recherche&#xa0;; cherchez de nouveau les types de chant</translation>
    </message>
    <message>
        <source>is damaged, or is not a file of song types that this version can read</source>
        <translation>est endommagé, ou n’est pas un fichier de types de chant lisible par cette version</translation>
    </message>
    <message>
        <source>has been replaced by another search; open the project again to see that one</source>
        <translation>a été remplacé par une autre recherche&#xa0;; rouvrez le projet pour la voir</translation>
    </message>
    <message>
        <source>Grouping songs</source>
        <translation>Regroupement des chants</translation>
    </message>
    <message>
        <source>%1, from %2 to %3 s</source>
        <translation>%1, de %2 à %3 s</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Canal %1</translation>
    </message>
    <message>
        <source>fades of %1</source>
        <translation>fondus de %1</translation>
    </message>
    <message>
        <source>gain %1 dB</source>
        <translation>gain %1 dB</translation>
    </message>
    <message>
        <source>%1: a sound file&apos;s name must end in .wav, .flac or .mp3</source>
        <translation>%1 : le nom d’un fichier audio doit finir par .wav, .flac ou .mp3</translation>
    </message>
    <message>
        <source>This type of file lacks the recording&apos;s rate, and gets %L1 Hz.</source>
        <translation>Ce type de fichier n’a pas la fréquence d’échantillonnage de l’enregistrement, et reçoit %L1 Hz.</translation>
    </message>
    <message>
        <source>MP3 loses sound above about 20 kHz, and blurs pulses. Measure from WAV or FLAC.</source>
        <translation>Le MP3 perd le son au-dessus d’environ 20 kHz et brouille les impulsions. Mesurez sur du WAV ou du FLAC.</translation>
    </message>
    <message>
        <source>MP3 blurs pulses. Measure from WAV or FLAC.</source>
        <translation>Le MP3 brouille les impulsions. Mesurez sur du WAV ou du FLAC.</translation>
    </message>
    <message>
        <source>This type of file cannot hold %1 channels, so they are mixed.</source>
        <translation>Ce type de fichier ne peut contenir %1 canaux ; ils sont donc mixés.</translation>
    </message>
    <message>
        <source>is a recording, and Tymbal never changes one</source>
        <translation>est un enregistrement, et Tymbal n’en modifie jamais</translation>
    </message>
    <message>
        <source>The sound is turned down by %L1 dB, since it would clip.</source>
        <translation>Le son est atténué de %L1 dB, car il serait écrêté.</translation>
    </message>
    <message>
        <source>band-pass %1</source>
        <translation>passe-bande %1</translation>
    </message>
    <message>
        <source>high-pass %1</source>
        <translation>passe-haut %1</translation>
    </message>
    <message>
        <source>low-pass %1</source>
        <translation>passe-bas %1</translation>
    </message>
    <message>
        <source>%1 (fourth-order Butterworth, zero phase, DC removed)</source>
        <translation>%1 (Butterworth d’ordre 4, à phase nulle, sans composante continue)</translation>
    </message>
    <message>
        <source>Select the pulses, syllables or echemes that are to be one group.</source>
        <translation>Sélectionnez les impulsions, syllabes ou échèmes à grouper.</translation>
    </message>
    <message>
        <source>These segments have different labels. Give them one, then group.</source>
        <translation>Ces segments ont des étiquettes différentes. Donnez-leur la même, puis groupez.</translation>
    </message>
    <message>
        <source>These lie in the middle of another group. Split or ungroup that one first.</source>
        <translation>Ils sont au milieu d&apos;un autre groupe. Scindez-le ou dégroupez-le d&apos;abord.</translation>
    </message>
    <message>
        <source>Labels, places and groups were taken from %1, as far as it gives them.</source>
        <translation>Les étiquettes, lieux et groupes proviennent de %1, dans la mesure où il les donne.</translation>
    </message>
    <message>
        <source>Sites: %1.</source>
        <translation>Sites&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no recorder&apos;s clock; write it as local, UTC or +02:00</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une horloge d’enregistreur&#xa0;; écrivez local, UTC ou +02:00</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no latitude; write it as -27.18 or 27.18 S</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une latitude&#xa0;; écrivez -27.18 ou 27.18 S</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longitude; write it as -3.70 or 3.70 W</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une longitude&#xa0;; écrivez -3.70 ou 3.70 W</translation>
    </message>
    <message>
        <source>on line %1, %2</source>
        <translation>à la ligne %1, %2</translation>
    </message>
    <message>
        <source>has no &quot;site&quot; column; its columns are: %1</source>
        <translation>n’a pas de colonne «&#xa0;site&#xa0;»&#xa0;; ses colonnes sont&#xa0;: %1</translation>
    </message>
    <message>
        <source>names no site on line %1</source>
        <translation>ne nomme aucun site à la ligne %1</translation>
    </message>
    <message>
        <source>has the site &quot;%1&quot; again on line %2, with other values</source>
        <translation>répète le site «&#xa0;%1&#xa0;» à la ligne %2, avec d’autres valeurs</translation>
    </message>
    <message>
        <source>has none of the columns time_zone, clock, latitude and longitude</source>
        <translation>n’a aucune des colonnes time_zone, clock, latitude et longitude</translation>
    </message>
    <message>
        <source>Echemes a second within sequences: 1 over the mean echeme period.</source>
        <translation>Échèmes par seconde dans les séquences : 1 sur leur période moyenne.</translation>
    </message>
    <message>
        <source>From an echeme&apos;s onset to the next onset in the same sequence.</source>
        <translation>Du début d&apos;un échème au début suivant dans la même séquence.</translation>
    </message>
    <message>
        <source>From an echeme&apos;s offset to the next onset in the same sequence.</source>
        <translation>De la fin d&apos;un échème au début suivant dans la même séquence.</translation>
    </message>
    <message>
        <source>Pulse rate</source>
        <translation>Cadence des impulsions</translation>
    </message>
    <message>
        <source>Pulses a second within syllables: 1 over the mean pulse period.</source>
        <translation>Impulsions par seconde dans les syllabes : 1 sur la période moyenne des impulsions.</translation>
    </message>
    <message>
        <source>Pulse period</source>
        <translation>Période des impulsions</translation>
    </message>
    <message>
        <source>From a pulse&apos;s onset to the next onset in the same syllable.</source>
        <translation>Du début d&apos;une impulsion au début suivant dans la même syllabe.</translation>
    </message>
    <message>
        <source>Pulse duration</source>
        <translation>Durée des impulsions</translation>
    </message>
    <message>
        <source>From a pulse&apos;s onset to its offset.</source>
        <translation>Du début d&apos;une impulsion à sa fin.</translation>
    </message>
    <message>
        <source>Pulse gap</source>
        <translation>Intervalle entre impulsions</translation>
    </message>
    <message>
        <source>From a pulse&apos;s offset to the next onset in the same syllable.</source>
        <translation>De la fin d&apos;une impulsion au début suivant dans la même syllabe.</translation>
    </message>
    <message>
        <source>Pulse duty cycle</source>
        <translation>Rapport cyclique des impulsions</translation>
    </message>
    <message>
        <source>The share of the pulse period that sounds, from 0 to 1.</source>
        <translation>La part sonore de la période des impulsions, de 0 à 1.</translation>
    </message>
    <message>
        <source>Pulses per syllable</source>
        <translation>Impulsions par syllabe</translation>
    </message>
    <message>
        <source>How many pulses have their middle in a syllable.</source>
        <translation>Le nombre d&apos;impulsions dont le milieu est dans une syllabe.</translation>
    </message>
    <message>
        <source>Sequence rate</source>
        <translation>Cadence des séquences</translation>
    </message>
    <message>
        <source>Sequences a second: 1 over the mean sequence period.</source>
        <translation>Séquences par seconde : 1 sur la période moyenne des séquences.</translation>
    </message>
    <message>
        <source>Sequence period</source>
        <translation>Période des séquences</translation>
    </message>
    <message>
        <source>From a sequence&apos;s onset to the next sequence&apos;s onset.</source>
        <translation>Du début d&apos;une séquence au début de la suivante.</translation>
    </message>
    <message>
        <source>Sequence duration</source>
        <translation>Durée des séquences</translation>
    </message>
    <message>
        <source>From a sequence&apos;s onset to its offset.</source>
        <translation>Du début d&apos;une séquence à sa fin.</translation>
    </message>
    <message>
        <source>Sequence gap</source>
        <translation>Intervalle entre séquences</translation>
    </message>
    <message>
        <source>From a sequence&apos;s offset to the next sequence&apos;s onset.</source>
        <translation>De la fin d&apos;une séquence au début de la suivante.</translation>
    </message>
    <message>
        <source>Sequence duty cycle</source>
        <translation>Rapport cyclique des séquences</translation>
    </message>
    <message>
        <source>The share of the sequence period that the sequence fills, from 0 to 1.</source>
        <translation>La part de la période que la séquence occupe, de 0 à 1.</translation>
    </message>
    <message>
        <source>Echemes per sequence</source>
        <translation>Échèmes par séquence</translation>
    </message>
    <message>
        <source>How many echemes have their middle in a sequence.</source>
        <translation>Le nombre d&apos;échèmes dont le milieu est dans une séquence.</translation>
    </message>
    <message>
        <source>Rate on your tier</source>
        <translation>Cadence sur votre couche</translation>
    </message>
    <message>
        <source>Segments a second on a tier of your own: 1 over their mean period.</source>
        <translation>Segments par seconde sur votre propre couche : 1 sur leur période moyenne.</translation>
    </message>
    <message>
        <source>Period on your tier</source>
        <translation>Période sur votre couche</translation>
    </message>
    <message>
        <source>From an onset to the next on a tier of your own.</source>
        <translation>D&apos;un début au suivant sur votre propre couche.</translation>
    </message>
    <message>
        <source>Duration on your tier</source>
        <translation>Durée sur votre couche</translation>
    </message>
    <message>
        <source>From onset to offset on a tier of your own.</source>
        <translation>Du début à la fin sur votre propre couche.</translation>
    </message>
    <message>
        <source>Gap on your tier</source>
        <translation>Intervalle sur votre couche</translation>
    </message>
    <message>
        <source>From an offset to the next onset on a tier of your own.</source>
        <translation>D&apos;une fin au début suivant sur votre propre couche.</translation>
    </message>
    <message>
        <source>Duty cycle on your tier</source>
        <translation>Rapport cyclique sur votre couche</translation>
    </message>
    <message>
        <source>The share of the period that is filled on a tier of your own, from 0 to 1.</source>
        <translation>La part occupée de la période sur votre propre couche, de 0 à 1.</translation>
    </message>
    <message>
        <source>Lower band limit</source>
        <translation>Limite inférieure de la bande</translation>
    </message>
    <message>
        <source>The frequency below which 5% of the song&apos;s power lies.</source>
        <translation>La fréquence sous laquelle se trouvent 5 % de la puissance du chant.</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>Quartile inférieur</translation>
    </message>
    <message>
        <source>The frequency below which 25% of the song&apos;s power lies.</source>
        <translation>La fréquence sous laquelle se trouvent 25 % de la puissance du chant.</translation>
    </message>
    <message>
        <source>Median frequency</source>
        <translation>Fréquence médiane</translation>
    </message>
    <message>
        <source>The frequency below which 50% of the song&apos;s power lies.</source>
        <translation>La fréquence sous laquelle se trouvent 50 % de la puissance du chant.</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>Quartile supérieur</translation>
    </message>
    <message>
        <source>The frequency below which 75% of the song&apos;s power lies.</source>
        <translation>La fréquence sous laquelle se trouvent 75 % de la puissance du chant.</translation>
    </message>
    <message>
        <source>Upper band limit</source>
        <translation>Limite supérieure de la bande</translation>
    </message>
    <message>
        <source>The frequency below which 95% of the song&apos;s power lies.</source>
        <translation>La fréquence sous laquelle se trouvent 95 % de la puissance du chant.</translation>
    </message>
    <message>
        <source>has no confirmed segments on a tier of your own called &quot;%1&quot;</source>
        <translation>n&apos;a aucun segment confirmé sur votre propre couche « %1 »</translation>
    </message>
    <message>
        <source>population not given</source>
        <translation>population non indiquée</translation>
    </message>
    <message>
        <source>Calling song</source>
        <translation>Chant d’appel</translation>
    </message>
    <message>
        <source>Values are mean ± SD (range; n).</source>
        <translation>Les valeurs sont la moyenne ± ET (étendue&#xa0;; n).</translation>
    </message>
    <message>
        <source>Mean, sample standard deviation (SD) and range are those of all the single syllables, echemes or other elements measured in an individual&apos;s recordings, and n is their number. For temperatures they are those of its recordings.</source>
        <translation>La moyenne, l’écart type d’échantillon (ET) et l’étendue sont ceux de toutes les syllabes, échèmes ou autres éléments mesurés dans les enregistrements d’un individu, et n est leur nombre. Pour les températures, ce sont ceux de ses enregistrements.</translation>
    </message>
    <message>
        <source>Each individual gives one value, the mean of all the syllables, echemes or other elements measured in its recordings. Mean and sample standard deviation (SD) are those of these values, and n is the number of individuals. The range is that of all the single elements measured; for temperatures, that of the recordings.</source>
        <translation>Chaque individu donne une valeur, la moyenne de toutes les syllabes, échèmes ou autres éléments mesurés dans ses enregistrements. La moyenne et l’écart type d’échantillon (ET) sont ceux de ces valeurs, et n est le nombre d’individus. L’étendue est celle de tous les éléments mesurés&#xa0;; pour les températures, celle des enregistrements.</translation>
    </message>
    <message>
        <source>An individual&apos;s mean rate is 1 / its mean period.</source>
        <translation>La cadence moyenne d’un individu est 1 / sa période moyenne.</translation>
    </message>
    <message>
        <source>An individual&apos;s mean duty cycle is 1 − its mean gap / its mean period.</source>
        <translation>Le rapport cyclique moyen d’un individu est 1 − son intervalle moyen / sa période moyenne.</translation>
    </message>
    <message>
        <source>Recordings with the same specimen number or, lacking one, of the same group count as one individual. Doubtful songs are left out, and songs of no stated type count as calling songs.</source>
        <translation>Les enregistrements ayant le même numéro de spécimen ou, à défaut, le même groupe comptent pour un individu. Les chants douteux sont écartés, et ceux sans type indiqué comptent comme chants d’appel.</translation>
    </message>
    <message>
        <source>Individuals</source>
        <translation>Individus</translation>
    </message>
    <message>
        <source>Echemes measured</source>
        <translation>Échèmes mesurés</translation>
    </message>
    <message>
        <source>Syllables measured</source>
        <translation>Syllabes mesurées</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Air temperature</source>
        <translation>Température de l’air</translation>
    </message>
    <message>
        <source>Temperature in the recorder</source>
        <translation>Température dans l’enregistreur</translation>
    </message>
    <message>
        <source>its plates are damaged, or from a newer version of Tymbal</source>
        <translation>ses planches sont endommagées ou viennent d’une version plus récente de Tymbal</translation>
    </message>
    <message>
        <source>all of it is excluded</source>
        <translation>il est entièrement exclu</translation>
    </message>
    <message>
        <source>There is no song to make a plate of.</source>
        <translation>Il n’y a aucun chant pour faire une planche.</translation>
    </message>
    <message>
        <source>%1 pulse</source>
        <translation>%1 impulsion</translation>
    </message>
    <message>
        <source>%1 pulses</source>
        <translation>%1 impulsions</translation>
    </message>
    <message>
        <source>%1 sequence</source>
        <translation>%1 séquence</translation>
    </message>
    <message>
        <source>%1 sequences</source>
        <translation>%1 séquences</translation>
    </message>
    <message>
        <source>higher taxa only</source>
        <translation>taxons supérieurs seuls</translation>
    </message>
    <message>
        <source>%1 not known</source>
        <translation>%1&#xa0;: non connu</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1, site %2</translation>
    </message>
    <message>
        <source>Hours from sunset</source>
        <translation>Heures depuis le coucher du soleil</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>%1, of verified records only, so it also depends on which were reviewed.</source>
        <translation>%1, pour les seules observations vérifiées, ce qui dépend donc aussi de celles qui ont été examinées.</translation>
    </message>
    <message>
        <source>%1, of verified records and of a model&apos;s detections that pass the thresholds.</source>
        <translation>%1, pour les observations vérifiées et les détections d’un modèle qui atteignent les seuils.</translation>
    </message>
    <message>
        <source>%1, of verified records and of all a model&apos;s unreviewed detections.</source>
        <translation>%1, pour les observations vérifiées et toutes les détections non vérifiées d’un modèle.</translation>
    </message>
    <message>
        <source>The bars show the time recorded.</source>
        <translation>Les barres indiquent la durée enregistrée.</translation>
    </message>
    <message>
        <source>An hour is named for its start.</source>
        <translation>Une heure est désignée par son début.</translation>
    </message>
    <message>
        <source>A night runs from noon to noon, and has the date of its evening.</source>
        <translation>Une nuit va de midi à midi et porte la date de son soir.</translation>
    </message>
    <message>
        <source>An upright line stands for time with no recording.</source>
        <translation>Un trait vertical représente une période sans enregistrement.</translation>
    </message>
    <message>
        <source>Left out, since this time is not known for them: %1.</source>
        <translation>Exclu, car cette heure n’est pas connue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Songs that were named less exactly share one row.</source>
        <translation>Les chants identifiés moins précisément partagent une ligne.</translation>
    </message>
    <message>
        <source>No time zone is known for %1, so times are taken as local.</source>
        <translation>Aucun fuseau horaire n’est connu pour %1&#xa0;: les heures sont prises comme locales.</translation>
    </message>
    <message>
        <source>No time zone is known for %1, so local time is estimated from UTC and the longitude.</source>
        <translation>Aucun fuseau horaire n’est connu pour %1&#xa0;: l’heure locale est estimée d’après UTC et la longitude.</translation>
    </message>
    <message>
        <source>No time zone is known for %1, so hours are in UTC, and nights may be cut or dated wrongly.</source>
        <translation>Aucun fuseau horaire n’est connu pour %1&#xa0;: les heures sont en UTC, et les nuits peuvent être mal découpées ou mal datées.</translation>
    </message>
    <message>
        <source>Left out, for want of a position, a time zone or a sunset: %1.</source>
        <translation>Exclu, faute de position, de fuseau horaire ou de coucher du soleil&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left out of the hours, for want of a time zone: %1.</source>
        <translation>Exclu des heures, faute de fuseau horaire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 occurrence was written.</source>
        <translation>%1 occurrence a été écrite.</translation>
    </message>
    <message>
        <source>%1 occurrences were written.</source>
        <translation>%1 occurrences ont été écrites.</translation>
    </message>
    <message>
        <source>These were taken for scientific names by their form or rank, so check them: %1.</source>
        <translation>Ces noms ont été pris pour des noms scientifiques d’après leur forme ou leur rang&#xa0;; vérifiez-les&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left out, since they are no scientific names and lie under none: %1.</source>
        <translation>Exclu, car ce ne sont pas des noms scientifiques et qu’ils ne relèvent d’aucun&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Occurrences left out, for want of a date: %L1.</source>
        <translation>Occurrences exclues, faute de date&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>No position is known for %1.</source>
        <translation>Aucune position n’est connue pour %1.</translation>
    </message>
    <message>
        <source>No time zone is known for %1, so times there have no offset from UTC.</source>
        <translation>Aucun fuseau horaire n’est connu pour %1&#xa0;: les heures n’y ont pas de décalage par rapport à UTC.</translation>
    </message>
    <message>
        <source>Rows in which &quot;detected&quot; is empty, until one detection is verified or all are rejected: %L1.</source>
        <translation>Lignes où «&#xa0;detected&#xa0;» reste vide jusqu’à ce qu’une détection soit vérifiée ou que toutes soient rejetées&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>The model did not listen for these, so they have no zeros: %1.</source>
        <translation>Le modèle n’a pas recherché ces étiquettes, qui n’ont donc pas de zéros&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left out, as they may each be several species: %1.</source>
        <translation>Exclu, car il peut s’agir de plusieurs espèces&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Recorded, %1</source>
        <translation>Enregistré, %1</translation>
    </message>
    <message>
        <source>We analysed %1 (%2 in all, sampled at %3 kHz) from %4.</source>
        <translation>Nous avons analysé %1 (%2 au total, échantillonnage à %3 kHz) provenant de %4.</translation>
    </message>
    <message>
        <source>%1 site</source>
        <translation>%1 site</translation>
    </message>
    <message>
        <source>%1 sites</source>
        <translation>%1 sites</translation>
    </message>
    <message>
        <source>They covered %1, from %2 to %3.</source>
        <translation>Ils couvraient %1, du %2 au %3.</translation>
    </message>
    <message>
        <source>%1 site-day</source>
        <translation>%1 jour-site</translation>
    </message>
    <message>
        <source>%1 site-days</source>
        <translation>%1 jours-sites</translation>
    </message>
    <message>
        <source>%1 site-night</source>
        <translation>%1 nuit-site</translation>
    </message>
    <message>
        <source>%1 site-nights</source>
        <translation>%1 nuits-sites</translation>
    </message>
    <message>
        <source>A day ran from midnight to midnight (%1).</source>
        <translation>Un jour allait de minuit à minuit (%1).</translation>
    </message>
    <message>
        <source>A night ran from noon to noon (%1), and was named for its evening.</source>
        <translation>Une nuit allait de midi à midi (%1) et portait la date de son soir.</translation>
    </message>
    <message>
        <source>Sunset was calculated for each site and night, for a level horizon (Meeus, 1998).</source>
        <translation>Le coucher du soleil a été calculé pour chaque site et chaque nuit, pour un horizon plat (Meeus, 1998).</translation>
    </message>
    <message>
        <source>A further %1 could not be analysed, and added no effort.</source>
        <translation>N’ont pas pu être analysés et ne comptent pas dans l’effort&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Songs were detected and named with Tymbal %1, by a model of %2.</source>
        <translation>Les chants ont été détectés et identifiés avec Tymbal %1, par un modèle de %2.</translation>
    </message>
    <message>
        <source>This was Tymbal&apos;s field model, a neural network, listening to %1.</source>
        <translation>Il s’agissait du modèle de terrain de Tymbal, un réseau de neurones, dans la bande %1.</translation>
    </message>
    <message>
        <source>It had the recipe &quot;%1&quot; and the classifier &quot;%2&quot;, and listened to %3.</source>
        <translation>Il utilisait la recette «&#xa0;%1&#xa0;» et le classifieur «&#xa0;%2&#xa0;», dans la bande %3.</translation>
    </message>
    <message>
        <source>It was trained on %1, with %2 of labelled song.</source>
        <translation>Il a été entraîné sur %1, avec %2 de chant étiqueté.</translation>
    </message>
    <message>
        <source>A recording counted as effort only for the classes whose songs its sample rate could hold.</source>
        <translation>Un enregistrement n’a compté dans l’effort que pour les classes dont sa fréquence d’échantillonnage pouvait contenir le chant.</translation>
    </message>
    <message>
        <source>Detections with a confidence below %1 were discarded.</source>
        <translation>Les détections de confiance inférieure à %1 ont été écartées.</translation>
    </message>
    <message>
        <source>at a threshold of %1, %2, n = %3</source>
        <translation>au seuil de %1, %2, n = %3</translation>
    </message>
    <message>
        <source>To validate a class, we reviewed a sample of its detections, drawn across their scores and kept out of training, and fitted the chance of being right against the score by logistic regression (Wood and Kahl, 2024).</source>
        <translation>Pour valider une classe, nous avons examiné un échantillon de ses détections, tiré sur toute la gamme des scores et exclu de l’entraînement, puis ajusté la probabilité d’être correcte en fonction du score par régression logistique (Wood et Kahl, 2024).</translation>
    </message>
    <message>
        <source>Thresholds were set where that chance reached %1.</source>
        <translation>Les seuils ont été fixés là où cette probabilité atteignait %1.</translation>
    </message>
    <message>
        <source>The precision of the detections that passed, with its 95% interval and the size of the sample, was: %1.</source>
        <translation>La précision des détections retenues, avec son intervalle à 95&#xa0;% et la taille de l’échantillon, était&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Precision is the share of the sample that was right, weighted by the sizes of its strata.</source>
        <translation>La précision est la part juste de l’échantillon, pondérée par la taille de ses strates.</translation>
    </message>
    <message>
        <source>These precisions are for the validated thresholds, not for the higher one that was applied.</source>
        <translation>Ces précisions valent pour les seuils validés, et non pour le seuil plus élevé qui a été appliqué.</translation>
    </message>
    <message>
        <source>No threshold gave the wanted precision for %1, so only verified records of these were counted.</source>
        <translation>Aucun seuil n’a donné la précision voulue pour %1&#xa0;; seules leurs observations vérifiées ont donc été comptées.</translation>
    </message>
    <message>
        <source>No validated threshold was applied to %1, so their unreviewed detections may be wrong.</source>
        <translation>Aucun seuil validé n’a été appliqué à %1&#xa0;; leurs détections non vérifiées peuvent donc être fausses.</translation>
    </message>
    <message>
        <source>Precision was not validated for %1, so their unreviewed detections may be wrong.</source>
        <translation>La précision n’a pas été validée pour %1&#xa0;; leurs détections non vérifiées peuvent donc être fausses.</translation>
    </message>
    <message>
        <source>Only records that a person had verified were counted (%1 verified, %2 rejected, %3 not reviewed).</source>
        <translation>Seules les observations vérifiées par une personne ont été comptées (vérifiées&#xa0;: %1, rejetées&#xa0;: %2, non examinées&#xa0;: %3).</translation>
    </message>
    <message>
        <source>No record was verified by a person.</source>
        <translation>Aucune observation n’a été vérifiée par une personne.</translation>
    </message>
    <message>
        <source>A person&apos;s verdict counted over any threshold: %1 of the %2 records were verified, and rejected detections (%3) were left out.</source>
        <translation>Le verdict d’une personne l’emportait sur tout seuil&#xa0;: %1 des %2 observations étaient vérifiées, et les détections rejetées (%3) ont été exclues.</translation>
    </message>
    <message>
        <source>Recall in the field was not measured here, so a species that was not detected may have been present.</source>
        <translation>Le rappel sur le terrain n’a pas été mesuré ici&#xa0;; une espèce non détectée a donc pu être présente.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Nights</source>
        <translation>Nuits</translation>
    </message>
    <message>
        <source>Sites and effort</source>
        <translation>Sites et effort</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Fuseau horaire</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Heures</translation>
    </message>
    <message>
        <source>verified only</source>
        <translation>vérifiées seules</translation>
    </message>
    <message>
        <source>not validated</source>
        <translation>non validée</translation>
    </message>
    <message>
        <source>Records by label</source>
        <translation>Observations par étiquette</translation>
    </message>
    <message>
        <source>Hours listened</source>
        <translation>Heures d’écoute</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Échantillon</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Observations</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Vérifiées</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Sites</translation>
    </message>
    <message>
        <source>Precision is that of the detections which pass the threshold, with its 95% interval. The last column counts a date once for each site.</source>
        <translation>La précision est celle des détections qui atteignent le seuil, avec son intervalle à 95&#xa0;%. La dernière colonne compte une date une fois par site.</translation>
    </message>
    <message>
        <source>A dash means that the label was not listened for there.</source>
        <translation>Un tiret signifie que l’étiquette n’y a pas été recherchée.</translation>
    </message>
    <message>
        <source>Acoustic survey</source>
        <translation>Inventaire acoustique</translation>
    </message>
    <message>
        <source>The survey is unfinished, so this covers only a part of its recordings.</source>
        <translation>L’inventaire est inachevé&#xa0;: ceci ne couvre qu’une partie de ses enregistrements.</translation>
    </message>
    <message>
        <source>The model&apos;s file was %1, with the SHA-256 digest %2.</source>
        <translation>Le fichier du modèle était %1, d’empreinte SHA-256 %2.</translation>
    </message>
    <message>
        <source>This survey did not keep it. The model&apos;s file had the SHA-256 digest %1.</source>
        <translation>Cet inventaire ne l’a pas conservée. Le fichier du modèle avait l’empreinte SHA-256 %1.</translation>
    </message>
    <message>
        <source>recorders&apos; clocks shifted by %1 h</source>
        <translation>horloges des enregistreurs décalées de %1 h</translation>
    </message>
    <message>
        <source>%1, from the longitude</source>
        <translation>%1, d’après la longitude</translation>
    </message>
    <message>
        <source>UTC, local zone not known</source>
        <translation>UTC, fuseau local inconnu</translation>
    </message>
    <message>
        <source>recorders&apos; clocks, zone not known</source>
        <translation>horloges des enregistreurs, fuseau inconnu</translation>
    </message>
    <message>
        <source>each site&apos;s local time</source>
        <translation>heure locale de chaque site</translation>
    </message>
    <message>
        <source>local time, estimated where no zone is known</source>
        <translation>heure locale, estimée si le fuseau est inconnu</translation>
    </message>
    <message>
        <source>local time where it is known, else UTC</source>
        <translation>heure locale si elle est connue, sinon UTC</translation>
    </message>
    <message>
        <source>No recording is at these sites of the table: %1. The survey&apos;s sites are: %2.</source>
        <translation>Aucun enregistrement ne provient de ces sites du tableau&#xa0;: %1. Les sites de l’inventaire sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Verified records that are kept, but in no result until their recordings are surveyed: %L1.</source>
        <translation>Observations vérifiées qui sont conservées, mais absentes des résultats tant que leurs enregistrements ne sont pas inventoriés : %L1.</translation>
    </message>
    <message>
        <source>Moved or renamed, and known by their sound: %1.</source>
        <translation>Déplacés ou renommés, et reconnus à leur son : %1.</translation>
    </message>
    <message>
        <source>Out of reach, and kept with their results: %1.</source>
        <translation>Inaccessibles, et conservés avec leurs résultats : %1.</translation>
    </message>
    <message>
        <source>The validated thresholds were those of the earlier survey, and no longer hold. Validate this one.</source>
        <translation>Les seuils validés étaient ceux de l’inventaire précédent et ne valent plus. Validez celui-ci.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1 : %2</translation>
    </message>
    <message>
        <source>this survey has no such detection; the sheet is of another model, or its id, start_s or label was changed</source>
        <translation>cet inventaire n’a pas cette détection ; la feuille vient d’un autre modèle, ou son id, start_s ou label a été modifié</translation>
    </message>
    <message>
        <source>the verdict must be right, wrong or unsure, not &quot;%1&quot;</source>
        <translation>le verdict doit être right, wrong ou unsure, et non « %1 »</translation>
    </message>
    <message>
        <source>an earlier line has another verdict on this detection</source>
        <translation>une ligne précédente donne un autre verdict sur cette détection</translation>
    </message>
    <message>
        <source>the project %1 has another verdict on this detection; change it there</source>
        <translation>le projet %1 a un autre verdict sur cette détection ; modifiez-le dans ce projet</translation>
    </message>
    <message>
        <source>There is no sample: every unreviewed detection is in a recording that trained the model.</source>
        <translation>Il n’y a pas d’échantillon : chaque détection non vérifiée est dans un enregistrement qui a entraîné le modèle.</translation>
    </message>
    <message>
        <source>There is no sample: every detection has been reviewed.</source>
        <translation>Il n’y a pas d’échantillon : chaque détection a été vérifiée.</translation>
    </message>
    <message>
        <source>A threshold takes at least %1 verdicts, and there are %2. Review the sample.</source>
        <translation>Un seuil demande au moins %1 verdicts, et il y en a %2. Vérifiez l’échantillon.</translation>
    </message>
    <message>
        <source>The sample is too small: a threshold takes at least %1 verdicts. Draw a larger one.</source>
        <translation>L’échantillon est trop petit : un seuil demande au moins %1 verdicts. Tirez-en un plus grand.</translation>
    </message>
    <message>
        <source>There are too few detections for a threshold. The sample has them all, so review it.</source>
        <translation>Il y a trop peu de détections pour un seuil. L’échantillon les contient toutes : vérifiez-le.</translation>
    </message>
    <message>
        <source>There are too few detections for a threshold. The sample had them all, and is reviewed.</source>
        <translation>Il y a trop peu de détections pour un seuil. L’échantillon les contenait toutes, et il est vérifié.</translation>
    </message>
    <message>
        <source>No threshold reaches %1, so only verified records count. Retrain the model, or ask for less.</source>
        <translation>Aucun seuil n’atteint %1 : seules les observations vérifiées comptent. Réentraînez le modèle, ou demandez moins.</translation>
    </message>
    <message>
        <source>This sample shows no threshold that reaches %1, so only verified records count. A larger sample may find one.</source>
        <translation>Cet échantillon ne montre aucun seuil qui atteigne %1 : seules les observations vérifiées comptent. Un échantillon plus grand en trouvera peut-être un.</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>non atteint</translation>
    </message>
    <message>
        <source>Of all its detections, %1 are right.</source>
        <translation>De toutes ses détections, %1 sont justes.</translation>
    </message>
    <message>
        <source>From a confidence of %1, %2 of detections are right, by %3 verdicts.</source>
        <translation>À partir d’une confiance de %1, %2 des détections sont justes, d’après %3 verdicts.</translation>
    </message>
    <message>
        <source>It may still be below %1; more verdicts would narrow that.</source>
        <translation>Elle peut encore être inférieure à %1 ; d’autres verdicts le préciseraient.</translation>
    </message>
    <message>
        <source>Left out as undecided: %L1.</source>
        <translation>Écartées comme indécises : %L1.</translation>
    </message>
    <message>
        <source>Detections that were found after the sample was drawn, and that it does not speak for: %L1. Draw it again.</source>
        <translation>Détections trouvées après le tirage de l’échantillon, et qu’il ne représente pas : %L1. Tirez-le de nouveau.</translation>
    </message>
    <message>
        <source>This model does not say which recordings trained it, so only those known to have labels or reviews were kept out of the sample. Retrain it to be sure.</source>
        <translation>Ce modèle ne dit pas quels enregistrements l’ont entraîné : seuls ceux dont on connaît des étiquettes ou des vérifications ont été exclus de l’échantillon. Réentraînez-le pour en être sûr.</translation>
    </message>
    <message>
        <source>The chance that a detection is right, by logistic regression on the logit of its confidence, with a 95% band. Dots are a random sample, stratified by confidence, judged right (above) or wrong (below). The dashed line is the wanted precision of %1, and the upright line the threshold. Each precision is that of the detections which pass, or without a threshold of all, with its 95% interval; n counts all that were judged.</source>
        <translation>La probabilité qu’une détection soit juste, par régression logistique sur le logit de sa confiance, avec une bande à 95 %. Les points sont un échantillon aléatoire, stratifié par confiance, jugé juste (en haut) ou faux (en bas). La ligne en tirets est la précision voulue de %1, et la ligne verticale le seuil. Chaque précision est celle des détections qui passent le seuil, ou de toutes en l’absence de seuil, avec son intervalle à 95 % ; n compte toutes celles qui ont été jugées.</translation>
    </message>
    <message>
        <source>All frequencies</source>
        <translation>Toutes les fréquences</translation>
    </message>
    <message>
        <source>Hour, local time</source>
        <translation>Heure locale</translation>
    </message>
    <message>
        <source>Hour, by longitude</source>
        <translation>Heure selon la longitude</translation>
    </message>
    <message>
        <source>Hour, UTC</source>
        <translation>Heure UTC</translation>
    </message>
    <message>
        <source>Song for each hour recorded. Grey hours were not recorded.</source>
        <translation>Chant par heure enregistrée. Les heures en gris n’ont pas été enregistrées.</translation>
    </message>
    <message>
        <source>The highest bar is the hour from %1:00, with song in %2% of the time recorded.</source>
        <translation>La plus haute barre est l’heure commençant à %1 h, avec du chant pendant %2&#xa0;% du temps enregistré.</translation>
    </message>
    <message>
        <source>Recordings left out, since their time is not known in the same way: %L1.</source>
        <translation>Enregistrements écartés, dont l’heure n’est pas connue de la même façon&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>The recordings have no clock times.</source>
        <translation>Les enregistrements n’ont pas d’heure.</translation>
    </message>
    <message>
        <source>specimen %1</source>
        <translation>spécimen %1</translation>
    </message>
    <message>
        <source>individual %1</source>
        <translation>individu %1</translation>
    </message>
    <message>
        <source>population %1</source>
        <translation>population %1</translation>
    </message>
    <message>
        <source>recorded by %1</source>
        <translation>enregistré par %1</translation>
    </message>
    <message>
        <source>%1 inside the recorder</source>
        <translation>%1 dans l’enregistreur</translation>
    </message>
    <message>
        <source>synthetic song</source>
        <translation>chant synthétique</translation>
    </message>
    <message>
        <source>%1, channels mixed</source>
        <translation>%1, canaux mélangés</translation>
    </message>
    <message>
        <source>%1, channel %2</source>
        <translation>%1, canal %2</translation>
    </message>
    <message>
        <source>Songs shown as %1.</source>
        <translation>Chants représentés par des %1.</translation>
    </message>
    <message>
        <source>Width of panels: %1.</source>
        <translation>Largeur des panneaux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Scale bars: %1.</source>
        <translation>Barres d’échelle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Brackets mark the parts that are enlarged.</source>
        <translation>Les crochets marquent les parties agrandies.</translation>
    </message>
    <message>
        <source>Each oscillogram is scaled to its own peak.</source>
        <translation>Chaque oscillogramme est normalisé à son propre maximum.</translation>
    </message>
    <message>
        <source>Spectrograms: %1.</source>
        <translation>Spectrogrammes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Mean power spectra, each relative to its own peak: %1.</source>
        <translation>Spectres de puissance moyens, chacun relatif à son propre maximum&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Filter: %1.</source>
        <translation>Filtre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Sample rate: %1.</source>
        <translation>Fréquence d’échantillonnage&#xa0;: %1.</translation>
    </message>
    <message>
        <source>oscillograms</source>
        <translation>oscillogrammes</translation>
    </message>
    <message>
        <source>spectrograms</source>
        <translation>spectrogrammes</translation>
    </message>
    <message>
        <source>power spectra</source>
        <translation>spectres de puissance</translation>
    </message>
    <message>
        <source>%1, showing %2 dB below the peak</source>
        <translation>%1, jusqu’à %2 dB sous le maximum</translation>
    </message>
    <message>
        <source>none</source>
        <comment>of filters</comment>
        <translation>aucun</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>rangée %1</translation>
    </message>
    <message>
        <source>row %1, panel %2</source>
        <translation>rangée %1, panneau %2</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Relative level (dB)</source>
        <translation>Niveau relatif (dB)</translation>
    </message>
    <message>
        <source>The sound cannot be read</source>
        <translation>Le son est illisible</translation>
    </message>
    <message>
        <source>The plate has no panels.</source>
        <translation>La planche n’a aucun panneau.</translation>
    </message>
    <message>
        <source> kHz</source>
        <translation> kHz</translation>
    </message>
    <message>
        <source>%1; the commonest %2 of %3 labels</source>
        <translation>%1&#xa0;; les %2 étiquettes les plus fréquentes sur %3</translation>
    </message>
    <message>
        <source>Chance of being right</source>
        <translation>Probabilité d’être juste</translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>Filter (Hz)</source>
        <translation>Filtre (Hz)</translation>
    </message>
    <message>
        <source>Write the filter in Hz: 2000- for a high-pass, 0-15000 for a low-pass, or 2000-15000.</source>
        <translation>Écrivez le filtre en Hz : 2000- pour un passe-haut, 0-15000 pour un passe-bas, ou 2000-15000.</translation>
    </message>
    <message>
        <source>Spectrogram, %1: %2.</source>
        <translation>Spectrogramme, %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Mean power spectrum, %1: %2.</source>
        <translation>Spectre de puissance moyen, %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 window of %2 samples, FFT size %3, %4% overlap</source>
        <translation>fenêtre %1 de %2 échantillons, FFT de %3 points, recouvrement de %4 %</translation>
    </message>
    <message>
        <source>%1 window of %2 samples, FFT size %3, at least 50% overlap</source>
        <translation>fenêtre %1 de %2 échantillons, FFT de %3 points, recouvrement d’au moins 50 %</translation>
    </message>
    <message>
        <source>%1, in pieces spread evenly over the stretch</source>
        <translation>%1, par morceaux répartis régulièrement sur le passage</translation>
    </message>
    <message>
        <source>Take as syllables the rhythm whose period is nearest to this.</source>
        <translation>Prendre pour syllabes le rythme dont la période est la plus proche de celle-ci.</translation>
    </message>
    <message>
        <source>Take as echemes the groups whose duration is nearest to this.</source>
        <translation>Prendre pour échèmes les groupes dont la durée est la plus proche de celle-ci.</translation>
    </message>
    <message>
        <source>THEIRS is one project, or any number of label files</source>
        <translation>THEIRS est un projet, ou un nombre quelconque de fichiers d’étiquettes</translation>
    </message>
    <message>
        <source>give your project or label file, and then your colleague&apos;s</source>
        <translation>indiquez votre projet ou fichier d’étiquettes, puis celui de votre collègue</translation>
    </message>
    <message>
        <source>--audio is needed where MINE is a label file, and only there</source>
        <translation>--audio est nécessaire quand MINE est un fichier d’étiquettes, et seulement alors</translation>
    </message>
    <message>
        <source>has no confirmed segments on these recordings</source>
        <translation>n’a aucun segment confirmé dans ces enregistrements</translation>
    </message>
    <message>
        <source>%1 difference</source>
        <translation>%1 différence</translation>
    </message>
    <message>
        <source>%1 differences</source>
        <translation>%1 différences</translation>
    </message>
    <message>
        <source>List how a colleague&apos;s project or label files differ from yours, and print the agreement.</source>
        <translation>Lister en quoi le projet ou les étiquettes d’un collègue diffèrent des vôtres, et afficher l’accord.</translation>
    </message>
    <message>
        <source>The labelled file or folder, where MINE is a label file. May be repeated.</source>
        <translation>Le fichier ou dossier étiqueté, quand MINE est un fichier d’étiquettes. Peut être répété.</translation>
    </message>
    <message>
        <source>The colleague&apos;s name, for changes that do not say who made them.</source>
        <translation>Le nom du collègue, pour les modifications qui n’indiquent pas leur auteur.</translation>
    </message>
    <message>
        <source>Gather a project&apos;s audio, labels, measurements and settings for an archive.</source>
        <translation>Rassembler l’audio, les étiquettes, les mesures et les réglages d’un projet pour une archive.</translation>
    </message>
    <message>
        <source>A new or empty folder.</source>
        <translation>Un dossier nouveau ou vide.</translation>
    </message>
    <message>
        <source>is unfinished, so only a part of its recordings was searched</source>
        <translation>n’est pas terminé&#xa0;: seule une partie de ses enregistrements a été parcourue</translation>
    </message>
    <message>
        <source>Songs: %L1. Types: %L2. Songs of no type: %L3. Searched: %4 (%5).</source>
        <translation>Chants&#xa0;: %L1. Types&#xa0;: %L2. Chants sans type&#xa0;: %L3. Recherche dans %4 (%5).</translation>
    </message>
    <message>
        <source>A survey takes no folders, no --model and no --time-expansion</source>
        <translation>Un inventaire n’accepte ni dossiers, ni --model, ni --time-expansion</translation>
    </message>
    <message>
        <source>--types needs a file of its own, not %1</source>
        <translation>--types demande un fichier distinct, et non %1</translation>
    </message>
    <message>
        <source>Find the singers in unlabelled recordings, or a survey&apos;s unknown ones, and group them into song types.</source>
        <translation>Trouver les chanteurs d’enregistrements non étiquetés, ou les inconnus d’un inventaire, et les regrouper en types de chant.</translation>
    </message>
    <message>
        <source>The table of songs.</source>
        <translation>Le tableau des chants.</translation>
    </message>
    <message>
        <source>Also write a table of the types.</source>
        <translation>Écrire aussi un tableau des types.</translation>
    </message>
    <message>
        <source>Take only the songs that this model calls unknown.</source>
        <translation>Ne prendre que les chants que ce modèle juge inconnus.</translation>
    </message>
    <message>
        <source>--end must come after --start</source>
        <translation>--end doit venir après --start</translation>
    </message>
    <message>
        <source>--low-pass must lie at least %1 Hz above --high-pass</source>
        <translation>--low-pass doit être au moins %1 Hz au-dessus de --high-pass</translation>
    </message>
    <message>
        <source>Wrote %1 of sound to %2.</source>
        <translation>%1 de son écrit dans %2.</translation>
    </message>
    <message>
        <source>Write a piece of a recording, filtered, normalised and faded if wished.</source>
        <translation>Écrire un extrait d’un enregistrement, au besoin filtré, normalisé et avec fondus.</translation>
    </message>
    <message>
        <source>The file to write, which ends in .wav, .flac or .mp3.</source>
        <translation>Le fichier à écrire, qui finit par .wav, .flac ou .mp3.</translation>
    </message>
    <message>
        <source>Where the piece starts. The default is the recording&apos;s start.</source>
        <translation>Où commence l’extrait. Par défaut, au début de l’enregistrement.</translation>
    </message>
    <message>
        <source>Where the piece ends. The default is the recording&apos;s end.</source>
        <translation>Où finit l’extrait. Par défaut, à la fin de l’enregistrement.</translation>
    </message>
    <message>
        <source>Take only this channel, counted from 1.</source>
        <translation>Ne prendre que ce canal, compté à partir de 1.</translation>
    </message>
    <message>
        <source>Remove the sound below this frequency.</source>
        <translation>Retirer le son sous cette fréquence.</translation>
    </message>
    <message>
        <source>Remove the sound above this frequency.</source>
        <translation>Retirer le son au-dessus de cette fréquence.</translation>
    </message>
    <message>
        <source>Bring the peak to 1 dB below full scale.</source>
        <translation>Amener la crête à 1 dB sous la pleine échelle.</translation>
    </message>
    <message>
        <source>Fade in and out over this many milliseconds.</source>
        <translation>Durée des fondus d’entrée et de sortie, en millisecondes.</translation>
    </message>
    <message>
        <source>a project keeps each species&apos; levels; set them in the window</source>
        <translation>un projet garde la structure de chaque espèce ; réglez-la dans la fenêtre</translation>
    </message>
    <message>
        <source>The tier_ columns are those of the tier &quot;%1&quot;.</source>
        <translation>Les colonnes tier_ concernent « %1 ».</translation>
    </message>
    <message>
        <source>--tier is for a project</source>
        <translation>--tier s&apos;applique à un projet</translation>
    </message>
    <message>
        <source>there is no row &quot;%1&quot;; the rows are: %2</source>
        <translation>il n’y a pas de ligne «&#xa0;%1&#xa0;»&#xa0;; les lignes sont&#xa0;: %2</translation>
    </message>
    <message>
        <source>There is no song for the table: all are doubtful, background or of another type.</source>
        <translation>Il n’y a aucun chant pour le tableau&#xa0;: tous sont douteux, du fond sonore ou d’un autre type.</translation>
    </message>
    <message>
        <source>--table and --per exclude each other</source>
        <translation>--table et --per s’excluent</translation>
    </message>
    <message>
        <source>--%1 needs --table</source>
        <translation>--%1 demande --table</translation>
    </message>
    <message>
        <source>Write the song table of a paper, by species, population or individual. OUT may end in .html, for Word.</source>
        <translation>Écrire le tableau des chants d’un article, par species, population ou individual. OUT peut finir par .html, pour Word.</translation>
    </message>
    <message>
        <source>That table&apos;s rows, such as individuals,temperature_c,peak_hz; or all.</source>
        <translation>Les lignes de ce tableau, comme individuals,temperature_c,peak_hz&#xa0;; ou all.</translation>
    </message>
    <message>
        <source>The field that names a recording&apos;s population. The default is place.</source>
        <translation>Le champ qui nomme la population d’un enregistrement. Par défaut, place.</translation>
    </message>
    <message>
        <source>Put only this song type in that table.</source>
        <translation>Ne mettre que ce type de chant dans ce tableau.</translation>
    </message>
    <message>
        <source>Swap that table&apos;s rows and columns.</source>
        <translation>Permuter les lignes et les colonnes de ce tableau.</translation>
    </message>
    <message>
        <source>Give that table&apos;s mean, SD, range and n in columns of their own.</source>
        <translation>Donner la moyenne, l’ET, l’étendue et n de ce tableau dans des colonnes distinctes.</translation>
    </message>
    <message>
        <source>The tier of your own that a project&apos;s tier_ columns summarise.</source>
        <translation>Votre propre couche, que résument les colonnes tier_ d&apos;un projet.</translation>
    </message>
    <message>
        <source>--output must end in .html</source>
        <translation>--output doit se terminer par .html</translation>
    </message>
    <message>
        <source>--%1 is only for --to %2</source>
        <translation>--%1 ne vaut que pour --to %2</translation>
    </message>
    <message>
        <source>--each-site writes one table of all sites; for one site or a figure, use --site</source>
        <translation>--each-site écrit un seul tableau de tous les sites&#xa0;; pour un site ou une figure, utilisez --site</translation>
    </message>
    <message>
        <source>Give the sites&apos; time zones with --sites.</source>
        <translation>Indiquez les fuseaux horaires des sites avec --sites.</translation>
    </message>
    <message>
        <source>Time zone: %1.</source>
        <translation>Fuseau horaire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is nothing to draw.</source>
        <translation>Il n’y a rien à dessiner.</translation>
    </message>
    <message>
        <source>Write a survey&apos;s results, as reviewed: tables, figures, occurrences or a report.</source>
        <translation>Écrire les résultats vérifiés d’un inventaire&#xa0;: tableaux, figures, occurrences ou rapport.</translation>
    </message>
    <message>
        <source>A .csv table; an .svg figure of activity; an .html report; or a folder, for label files and an archive.</source>
        <translation>Un tableau .csv, une figure .svg de l’activité, un rapport .html, ou un dossier pour les fichiers d’étiquettes et une archive.</translation>
    </message>
    <message>
        <source>csv (the default) for the detections; raven or audacity for label files; hours, dates or sites for activity; history for occupancy models; darwin-core or darwin-core-archive for GBIF; report for the methods, tables and figures.</source>
        <translation>csv (par défaut) pour les détections&#xa0;; raven ou audacity pour des fichiers d’étiquettes&#xa0;; hours, dates ou sites pour l’activité&#xa0;; history pour les modèles d’occupation&#xa0;; darwin-core ou darwin-core-archive pour le GBIF&#xa0;; report pour les méthodes, tableaux et figures.</translation>
    </message>
    <message>
        <source>What counts: passing (the default) for what passes the validated thresholds; verified; or all.</source>
        <translation>Ce qui compte&#xa0;: passing (par défaut) pour ce qui atteint les seuils validés, verified ou all.</translation>
    </message>
    <message>
        <source>night (the default) for local hours, and nights from noon to noon; sunset for hours from sunset; day for dates from midnight to midnight.</source>
        <translation>night (par défaut) pour l’heure locale et des nuits de midi à midi&#xa0;; sunset pour les heures depuis le coucher du soleil&#xa0;; day pour des dates de minuit à minuit.</translation>
    </message>
    <message>
        <source>Raise the labels to this rank, such as genus or family.</source>
        <translation>Regrouper les étiquettes à ce rang, par exemple genus ou family.</translation>
    </message>
    <message>
        <source>Give the hours or dates of this site alone.</source>
        <translation>Donner les heures ou les dates de ce seul site.</translation>
    </message>
    <message>
        <source>Give the hours or dates of each site in turn.</source>
        <translation>Donner les heures ou les dates de chaque site tour à tour.</translation>
    </message>
    <message>
        <source>Add this to the recorders&apos; clocks for activity, whatever their time zones.</source>
        <translation>Ajouter ceci aux horloges des enregistreurs pour l’activité, quels que soient leurs fuseaux.</translation>
    </message>
    <message>
        <source>Find the pulses, syllables, echemes or sequences in a recording.</source>
        <translation>Trouver les impulsions, syllabes, échèmes ou séquences d&apos;un enregistrement.</translation>
    </message>
    <message>
        <source>pulse, syllable (the default), echeme or sequence.</source>
        <translation>pulse, syllable (par défaut), echeme ou sequence.</translation>
    </message>
    <message>
        <source>If they are gone for good, --drop-missing leaves them out.</source>
        <translation>S’ils ont disparu pour de bon, --drop-missing les écarte.</translation>
    </message>
    <message>
        <source>Take the verdicts of this project or survey. Those of OUT always stay.</source>
        <translation>Reprendre les verdicts de ce projet ou de cet inventaire. Ceux de OUT restent toujours.</translation>
    </message>
    <message>
        <source>Drop the results of recordings that are out of reach.</source>
        <translation>Supprimer les résultats des enregistrements inaccessibles.</translation>
    </message>
    <message>
        <source>--%1 cannot be given with --%2</source>
        <translation>--%1 ne peut pas être donné avec --%2</translation>
    </message>
    <message>
        <source>the model has no label &quot;%1&quot;; it has %2</source>
        <translation>le modèle n’a pas d’étiquette « %1 » ; il a %2</translation>
    </message>
    <message>
        <source>%1: drew %2 of %3; left out in recordings that trained the model: %4.</source>
        <translation>%1 : %2 tirées sur %3 ; écartées dans les enregistrements qui ont entraîné le modèle : %4.</translation>
    </message>
    <message>
        <source>There is nothing to sample.</source>
        <translation>Il n’y a rien à échantillonner.</translation>
    </message>
    <message>
        <source>Write right, wrong or unsure in the column &quot;verdict&quot;, then give the sheet to --verdicts.</source>
        <translation>Écrivez right, wrong ou unsure dans la colonne « verdict », puis donnez la feuille à --verdicts.</translation>
    </message>
    <message>
        <source>has no sample yet; draw one with --draw</source>
        <translation>n’a pas encore d’échantillon ; tirez-en un avec --draw</translation>
    </message>
    <message>
        <source>New verdicts in %1: %2.</source>
        <translation>Nouveaux verdicts dans %1 : %2.</translation>
    </message>
    <message>
        <source>Reports of this survey use these thresholds.</source>
        <translation>Les rapports de cet inventaire utilisent ces seuils.</translation>
    </message>
    <message>
        <source>No thresholds are set; --precision sets them.</source>
        <translation>Aucun seuil n’est fixé ; --precision les fixe.</translation>
    </message>
    <message>
        <source>--clips and --label go with --draw</source>
        <translation>--clips et --label vont avec --draw</translation>
    </message>
    <message>
        <source>Draw a sample of a survey to judge, and set each species&apos; threshold from the verdicts.</source>
        <translation>Tirer un échantillon d’un inventaire à juger, et fixer le seuil de chaque espèce d’après les verdicts.</translation>
    </message>
    <message>
        <source>With --draw, the sheet to fill in; else the table of thresholds.</source>
        <translation>Avec --draw, la feuille à remplir ; sinon le tableau des seuils.</translation>
    </message>
    <message>
        <source>Draw this many detections of each label, across its scores, such as 100.</source>
        <translation>Tirer ce nombre de détections de chaque étiquette, sur toute l’étendue de ses scores, par exemple 100.</translation>
    </message>
    <message>
        <source>Draw only this label&apos;s sample. It may be repeated.</source>
        <translation>Ne tirer que l’échantillon de cette étiquette. Peut être répété.</translation>
    </message>
    <message>
        <source>Decides which are drawn. The default is 0.</source>
        <translation>Décide lesquelles sont tirées. Par défaut 0.</translation>
    </message>
    <message>
        <source>Save the sound of each detection that is drawn in this folder.</source>
        <translation>Enregistrer le son de chaque détection tirée dans ce dossier.</translation>
    </message>
    <message>
        <source>Take the verdicts of a filled-in sheet, and set the thresholds.</source>
        <translation>Reprendre les verdicts d’une feuille remplie, et fixer les seuils.</translation>
    </message>
    <message>
        <source>Who gave those verdicts, where the sheet does not say.</source>
        <translation>Qui a rendu ces verdicts, là où la feuille ne le dit pas.</translation>
    </message>
    <message>
        <source>Set the thresholds at this precision. The default is %1.</source>
        <translation>Fixer les seuils à cette précision. Par défaut %1.</translation>
    </message>
    <message>
        <source>Clear the thresholds. The sample and its verdicts stay.</source>
        <translation>Retirer les seuils. L’échantillon et ses verdicts restent.</translation>
    </message>
    <message>
        <source>A table with a site column, and any of time_zone, clock, latitude and longitude. The site * stands for all.</source>
        <translation>Un tableau avec une colonne site et, au choix, time_zone, clock, latitude et longitude. Le site * vaut pour tous.</translation>
    </message>
    <message>
        <source>There is nothing to merge from %1.</source>
        <translation>Il n’y a rien à fusionner depuis %1.</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>Collègue</translation>
    </message>
    <message>
        <source>Took %L1 of %2 from %3. Undo takes them all back.</source>
        <translation>%L1 sur %2 reprises de %3. Annuler les retire toutes.</translation>
    </message>
    <message>
        <source>Merge a Colleague&apos;s Work</source>
        <translation>Fusionner le travail d’un collègue</translation>
    </message>
    <message>
        <source>Choose Where the Deposit Goes</source>
        <translation>Choisir l’emplacement du dépôt</translation>
    </message>
    <message>
        <source>Writing the deposit</source>
        <translation>Écriture du dépôt</translation>
    </message>
    <message>
        <source>Set Filter</source>
        <translation>Régler le filtre</translation>
    </message>
    <message>
        <source>Use for &amp;All Recordings</source>
        <translation>Appliquer à &amp;tous les enregistrements</translation>
    </message>
    <message>
        <source>Every recording now has this filter.</source>
        <translation>Chaque enregistrement a maintenant ce filtre.</translation>
    </message>
    <message>
        <source>For what you see, hear and export. The file, detection and measurements stay as they are.</source>
        <translation>Pour ce que vous voyez, entendez et exportez. Le fichier, la détection et les mesures ne changent pas.</translation>
    </message>
    <message>
        <source>Drag along the ruler to select the stretch to exclude.</source>
        <translation>Faites glisser le long de la règle pour sélectionner le passage à exclure.</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>%1 excluded from every analysis. Delete its bar to include it again.</source>
        <translation>%1 exclu de toute analyse. Supprimez sa barre pour l’inclure de nouveau.</translation>
    </message>
    <message>
        <source>Export Sound</source>
        <translation>Exporter le son</translation>
    </message>
    <message>
        <source>Writing sound</source>
        <translation>Écriture du son</translation>
    </message>
    <message>
        <source>Filte&amp;r</source>
        <translation>F&amp;iltre</translation>
    </message>
    <message>
        <source>Exclude from Every Analysis</source>
        <translation>Exclure de toute analyse</translation>
    </message>
    <message>
        <source>So&amp;und of the Selection…</source>
        <translation>Son de &amp;la sélection…</translation>
    </message>
    <message>
        <source>Fill the Window with the Sound</source>
        <translation>Remplir la fenêtre avec le son</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Espèce</translation>
    </message>
    <message>
        <source>Choose a name, or type a new one</source>
        <translation>Choisissez un nom, ou saisissez-en un nouveau</translation>
    </message>
    <message>
        <source>These boxes become background, which a model learns to ignore. Click one to hear it, and leave out any in which an insect sings.</source>
        <translation>Ces cadres deviennent du bruit de fond, qu’un modèle apprend à ignorer. Cliquez sur l’un d’eux pour l’entendre, et écartez ceux où chante un insecte.</translation>
    </message>
    <message>
        <source>These songs become confirmed regions, which a model learns from. Click one to hear it, and leave out any that do not belong.</source>
        <translation>Ces chants deviennent des régions confirmées, dont un modèle apprend. Cliquez sur l’un d’eux pour l’entendre, et écartez les intrus.</translation>
    </message>
    <message>
        <source>Some lie in recordings that have a label as a whole, of which only the segments will then train.</source>
        <translation>Certains sont dans des enregistrements étiquetés en entier, dont seuls les segments serviront alors à l’entraînement.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Écarté</translation>
    </message>
    <message>
        <source>%1 Is Not an Insect</source>
        <translation>%1 n’est pas un insecte</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>Nommer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Songs to confirm</source>
        <translation>Chants à confirmer</translation>
    </message>
    <message>
        <source>Leave Out, or Put Back</source>
        <translation>Écarter ou remettre</translation>
    </message>
    <message>
        <source>Confirm %1 Song</source>
        <translation>Confirmer %1 chant</translation>
    </message>
    <message>
        <source>Confirm %1 Songs</source>
        <translation>Confirmer %1 chants</translation>
    </message>
    <message>
        <source>Other songs</source>
        <translation>Autres chants</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>Type %1</translation>
    </message>
    <message>
        <source>%1 syllables/s</source>
        <translation>%1 syllabes/s</translation>
    </message>
    <message>
        <source>%1 echemes/s</source>
        <translation>%1 échèmes/s</translation>
    </message>
    <message>
        <source>Your tier is &quot;%1&quot;.</source>
        <translation>Votre couche est « %1 ».</translation>
    </message>
    <message>
        <source>&amp;Plates of Several Songs…</source>
        <translation>&amp;Planches de plusieurs chants…</translation>
    </message>
    <message>
        <source>&amp;Add the Selection or View to the Plate</source>
        <translation>A&amp;jouter la sélection ou la vue à la planche</translation>
    </message>
    <message>
        <source>Choose a plate with --plate: %1.</source>
        <translation>Choisissez une planche avec --plate&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Name one project to take the plate from.</source>
        <translation>Indiquez un seul projet où prendre la planche.</translation>
    </message>
    <message>
        <source>%1 exists already. Add --force to replace it.</source>
        <translation>%1 existe déjà. Ajoutez --force pour le remplacer.</translation>
    </message>
    <message>
        <source>--width takes a whole number of millimetres from %1 to %2.</source>
        <translation>--width attend un nombre entier de millimètres, de %1 à %2.</translation>
    </message>
    <message>
        <source>Save a plate of the project as PDF, SVG, PNG or TIFF, with no window.</source>
        <translation>Enregistrer une planche du projet en PDF, SVG, PNG ou TIFF, sans fenêtre.</translation>
    </message>
    <message>
        <source>The title or the number of that plate.</source>
        <translation>Le titre ou le numéro de cette planche.</translation>
    </message>
    <message>
        <source>Its width in millimetres.</source>
        <translation>Sa largeur en millimètres.</translation>
    </message>
    <message>
        <source>Replace the plate&apos;s file if it exists.</source>
        <translation>Remplacer le fichier de la planche s’il existe.</translation>
    </message>
    <message>
        <source>Plate %1</source>
        <translation>Planche %1</translation>
    </message>
    <message>
        <source>S&amp;pecies</source>
        <translation>&amp;Espèces</translation>
    </message>
    <message>
        <source>Each recording is labelled with its sub-folder&apos;s name. Folders within those become groups.</source>
        <translation>Chaque enregistrement reçoit pour étiquette le nom de son sous-dossier. Les dossiers qui s’y trouvent deviennent des groupes.</translation>
    </message>
    <message>
        <source>&amp;Sites</source>
        <translation>&amp;Sites</translation>
    </message>
    <message>
        <source>Each recording gets its site as its place, and no label. A site&apos;s recordings are never split between training and testing. The sites would be: %1.</source>
        <translation>Chaque enregistrement reçoit son site pour lieu, et aucune étiquette. Les enregistrements d’un site ne sont jamais répartis entre entraînement et test. Les sites seraient&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&amp;Neither</source>
        <translation>&amp;Ni l’un ni l’autre</translation>
    </message>
    <message>
        <source>The recordings come in with no label and no place.</source>
        <translation>Les enregistrements sont ajoutés sans étiquette ni lieu.</translation>
    </message>
    <message>
        <source>Species or Sites?</source>
        <translation>Espèces ou sites&#xa0;?</translation>
    </message>
    <message>
        <source>What are the sub-folders of “%1”?</source>
        <translation>Que sont les sous-dossiers de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Sort the &amp;Unknown Songs into Types</source>
        <translation>Trier les chants inconnus par t&amp;ype</translation>
    </message>
    <message>
        <source>Song types are kept with a project, and none is open.</source>
        <translation>Les types de chant sont conservés avec un projet, et aucun n’est ouvert.</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Nouveau projet…</translation>
    </message>
    <message>
        <source>Sort Unknown Songs</source>
        <translation>Trier les chants inconnus</translation>
    </message>
    <message>
        <source>No detection</source>
        <translation>Aucune détection</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Acceptée</translation>
    </message>
    <message>
        <source>Refined from %1</source>
        <translation>Précisée à partir de %1</translation>
    </message>
    <message>
        <source>Missed by the model</source>
        <translation>Manquée par le modèle</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejetée</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Mise de côté</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Retirée</translation>
    </message>
    <message>
        <source>judged by %1</source>
        <translation>jugée par %1</translation>
    </message>
    <message>
        <source>Its recordings have no clock time.</source>
        <translation>Ses enregistrements n’ont pas d’horodatage.</translation>
    </message>
    <message>
        <source>A recording is stamped %1. Its local time and its night need a time zone.</source>
        <translation>Un enregistrement est horodaté %1. Son heure locale et sa nuit demandent un fuseau horaire.</translation>
    </message>
    <message>
        <source>A recording stamped %1 began at %2 local time, in the night of %3.</source>
        <translation>Un enregistrement horodaté %1 a commencé à %2, heure locale, dans la nuit du %3.</translation>
    </message>
    <message>
        <source>A recording stamped %1 began at about %2, to judge by the longitude, in the night of %3.</source>
        <translation>Un enregistrement horodaté %1 a commencé vers %2, d’après la longitude, dans la nuit du %3.</translation>
    </message>
    <message>
        <source>The sun set at %1.</source>
        <translation>Le soleil s’est couché à %1.</translation>
    </message>
    <message>
        <source>There was no sunset.</source>
        <translation>Il n’y a pas eu de coucher du soleil.</translation>
    </message>
    <message>
        <source>Time from sunset needs a time zone and a position.</source>
        <translation>Le temps depuis le coucher du soleil demande un fuseau horaire et une position.</translation>
    </message>
    <message>
        <source>Local time</source>
        <translation>Heure locale</translation>
    </message>
    <message>
        <source>Export the Detection History</source>
        <translation>Exporter l’historique de détection</translation>
    </message>
    <message>
        <source>Export Occurrences</source>
        <translation>Exporter les occurrences</translation>
    </message>
    <message>
        <source>Export a Darwin Core Archive into a Folder</source>
        <translation>Exporter une archive Darwin Core dans un dossier</translation>
    </message>
    <message>
        <source>Replace the earlier archive?</source>
        <translation>Remplacer l’archive précédente&#xa0;?</translation>
    </message>
    <message>
        <source>Report with &amp;Methods…</source>
        <translation>Rapport avec &amp;méthodes…</translation>
    </message>
    <message>
        <source>Detection Histor&amp;y as CSV…</source>
        <translation>Histori&amp;que de détection en CSV…</translation>
    </message>
    <message>
        <source>&amp;Occurrences in Darwin Core…</source>
        <translation>&amp;Occurrences en Darwin Core…</translation>
    </message>
    <message>
        <source>Darwin &amp;Core Archive…</source>
        <translation>Archive Darwin &amp;Core…</translation>
    </message>
    <message>
        <source>Each Site&apos;s Ho&amp;urs as CSV…</source>
        <translation>He&amp;ures de chaque site en CSV…</translation>
    </message>
    <message>
        <source>Each S&amp;ite&apos;s Dates as CSV…</source>
        <translation>Dates de chaque s&amp;ite en CSV…</translation>
    </message>
    <message>
        <source>Review some of the sample first.</source>
        <translation>Vérifiez d’abord une partie de l’échantillon.</translation>
    </message>
    <message>
        <source>Every label</source>
        <translation>Toutes les étiquettes</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validation</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Tableaux CSV (*.csv)</translation>
    </message>
    <message>
        <source>Thresholds…</source>
        <translation>Seuils…</translation>
    </message>
    <message>
        <source>Judged Sample…</source>
        <translation>Échantillon jugé…</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>Figure…</translation>
    </message>
    <message>
        <source>is in a compressed format of Wildlife Acoustics, which Tymbal cannot read; convert it to WAV with their program Kaleidoscope</source>
        <translation>est dans un format compressé de Wildlife Acoustics, que Tymbal ne lit pas&#xa0;; convertissez-le en WAV avec leur programme Kaleidoscope</translation>
    </message>
    <message>
        <source>is a zero-crossing file, which holds no sound; use the recorder&apos;s full-spectrum WAV files</source>
        <translation>est un fichier de passages par zéro, qui ne contient pas de son&#xa0;; utilisez les fichiers WAV à spectre complet de l’enregistreur</translation>
    </message>
    <message>
        <source>has no header to give its sample rate; convert it to WAV with the recorder&apos;s own program</source>
        <translation>n’a pas d’en-tête qui donne sa fréquence d’échantillonnage&#xa0;; convertissez-le en WAV avec le programme de l’enregistreur</translation>
    </message>
    <message>
        <source>is a link to %1, which does not exist</source>
        <translation>est un lien vers %1, qui n’existe pas</translation>
    </message>
    <message>
        <source>has a name that is not UTF-8; rename it, or convert many names at once with convmv</source>
        <translation>a un nom qui n’est pas en UTF-8&#xa0;; renommez-le, ou convertissez de nombreux noms à la fois avec convmv</translation>
    </message>
    <message>
        <source>lies in a folder that cannot be read</source>
        <translation>se trouve dans un dossier illisible</translation>
    </message>
    <message>
        <source>%1: changes its sample rate or channels after %2, and only the sound before that is used; convert it to WAV or FLAC to use it all</source>
        <translation>%1&#xa0;: change de fréquence d’échantillonnage ou de canaux après %2, et seul le son qui précède est utilisé&#xa0;; convertissez-le en WAV ou en FLAC pour tout utiliser</translation>
    </message>
    <message>
        <source>needs FFmpeg&apos;s libraries; install them (%1)</source>
        <translation>nécessite les bibliothèques de FFmpeg&#xa0;; installez-les (%1)</translation>
    </message>
    <message>
        <source>was cut short or never finished, so it lacks the index to its sound; copy it again from the phone or camera</source>
        <translation>est tronqué ou inachevé, et n’a donc pas l’index de son audio&#xa0;; copiez-le de nouveau depuis le téléphone ou la caméra</translation>
    </message>
    <message>
        <source>is a video without sound</source>
        <translation>est une vidéo sans son</translation>
    </message>
    <message>
        <source>has sound in an encoding that Tymbal cannot read; convert it to WAV or FLAC</source>
        <translation>contient du son dans un encodage que Tymbal ne lit pas&#xa0;; convertissez-le en WAV ou en FLAC</translation>
    </message>
    <message>
        <source>is protected against copying (DRM), so Tymbal cannot read it</source>
        <translation>est protégé contre la copie (DRM), et Tymbal ne peut donc pas le lire</translation>
    </message>
    <message>
        <source>is too long for its format, whose index would take over %1 MB; convert it to FLAC</source>
        <translation>est trop long pour son format, dont l’index prendrait plus de %1 Mo&#xa0;; convertissez-le en FLAC</translation>
    </message>
    <message>
        <source>is not audio in a format that Tymbal reads (WAV, FLAC, MP3, M4A and others)</source>
        <translation>n’est pas dans un format audio que lit Tymbal (WAV, FLAC, MP3, M4A et autres)</translation>
    </message>
    <message>
        <source>is left out, since it cannot be drawn from the deposit&apos;s audio (%1)</source>
        <translation>est omise, car l’audio du dépôt ne permet pas de la dessiner (%1)</translation>
    </message>
    <message>
        <source>Its plates are not drawn. For a deposit with them, run tymbal PROJECT --deposit DIR.</source>
        <translation>Ses planches ne sont pas dessinées. Pour un dépôt qui les contient, lancez tymbal PROJECT --deposit DIR.</translation>
    </message>
    <message>
        <source>only yours</source>
        <translation>seulement chez vous</translation>
    </message>
    <message>
        <source>taking this deletes it</source>
        <translation>le reprendre le supprime</translation>
    </message>
    <message>
        <source>Such labels are cut to fit, and those above the band are marked as doubtful.</source>
        <translation>Ces étiquettes sont rognées, et celles au-dessus de la bande sont marquées comme douteuses.</translation>
    </message>
    <message>
        <source>Such labels are cut to fit.</source>
        <translation>Ces étiquettes sont rognées.</translation>
    </message>
    <message>
        <source>Further warnings of this kind: %L1.</source>
        <translation>Autres avertissements de ce type&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>has %1 past the end of %2, %3</source>
        <translation>a %1 après la fin de %2, %3</translation>
    </message>
    <message>
        <source>has %1 before the start of %2, %3</source>
        <translation>a %1 avant le début de %2, %3</translation>
    </message>
    <message>
        <source>has %1 above the band of %2, %3</source>
        <translation>a %1 au-dessus de la bande de %2, %3</translation>
    </message>
    <message>
        <source>has %1 partly past the end of %2, %3</source>
        <translation>a %1 en partie après la fin de %2, %3</translation>
    </message>
    <message>
        <source>has %1 partly before the start of %2, %3</source>
        <translation>a %1 en partie avant le début de %2, %3</translation>
    </message>
    <message>
        <source>has %1 partly above the band of %2, %3</source>
        <translation>a %1 en partie au-dessus de la bande de %2, %3</translation>
    </message>
    <message>
        <source>the audio</source>
        <translation>l’enregistrement</translation>
    </message>
    <message>
        <source>on line %1</source>
        <translation>à la ligne %1</translation>
    </message>
    <message>
        <source>at %L1 s</source>
        <translation>à %L1 s</translation>
    </message>
    <message>
        <source>the first %1</source>
        <translation>la première %1</translation>
    </message>
    <message>
        <source>a logger whose clock agreed with the recorder&apos;s</source>
        <translation>une sonde dont l’horloge concordait avec celle de l’enregistreur</translation>
    </message>
    <message>
        <source>Recordings that name no time zone were taken to be on %1.</source>
        <translation>Les enregistrements sans fuseau horaire ont été lus en %1.</translation>
    </message>
    <message>
        <source>The logger&apos;s clock was taken to be on %1.</source>
        <translation>L’horloge de la sonde a été lue en %1.</translation>
    </message>
    <message>
        <source>Each row gives a label for each of these columns that holds 1: %1.</source>
        <translation>Chaque ligne donne une étiquette pour chacune de ces colonnes qui contient 1&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Each row gives a proposal for each of these columns whose confidence is at least one half: %1.</source>
        <translation>Chaque ligne donne une proposition pour chacune de ces colonnes dont la confiance atteint 0,5&#xa0;: %1.</translation>
    </message>
    <message>
        <source>has %1 on line %2, under %3, which is unlike the rest of that column</source>
        <translation>contient %1 à la ligne %2, sous %3, ce qui diffère du reste de cette colonne</translation>
    </message>
    <message>
        <source>Manual label</source>
        <translation>Étiquette manuelle</translation>
    </message>
    <message>
        <source>Rows with a name under &quot;%1&quot; are confirmed with that name: %2.</source>
        <translation>Lignes confirmées avec le nom qu’elles ont sous «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Rows with a name under &quot;%1&quot; are proposed with that name: %2.</source>
        <translation>Lignes proposées avec le nom qu’elles ont sous «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The labels are BirdNET&apos;s, and not those under &quot;%1&quot;.</source>
        <translation>Les étiquettes sont celles de BirdNET, et non celles de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>AviaNZ annotations</source>
        <translation>Annotations AviaNZ</translation>
    </message>
    <message>
        <source>is JSON, but neither AviaNZ&apos;s nor BatDetect2&apos;s</source>
        <translation>est du JSON, mais ni d’AviaNZ ni de BatDetect2</translation>
    </message>
    <message>
        <source>has a label with no species in segment %1</source>
        <translation>a une étiquette sans espèce dans le segment %1</translation>
    </message>
    <message>
        <source>BatDetect2 results</source>
        <translation>Résultats de BatDetect2</translation>
    </message>
    <message>
        <source>is damaged JSON, on line %1 (%2)</source>
        <translation>est du JSON endommagé, à la ligne %1 (%2)</translation>
    </message>
    <message>
        <source>lacks a start, an end or a frequency in segment %1</source>
        <translation>n’a pas de début, de fin ou de fréquence dans le segment %1</translation>
    </message>
    <message>
        <source>has a time in segment %1 that is over the limit of %L2 seconds</source>
        <translation>a dans le segment %1 un temps qui dépasse la limite de %L2 secondes</translation>
    </message>
    <message>
        <source>has a frequency in segment %1 that is over the limit of %L2 Hz</source>
        <translation>a dans le segment %1 une fréquence qui dépasse la limite de %L2 Hz</translation>
    </message>
    <message>
        <source>a time within a recording, of at most %L1 seconds</source>
        <translation>un temps compris dans un enregistrement, d’au plus %L1 secondes</translation>
    </message>
    <message>
        <source>Every label ends in a score, so they are taken for a program&apos;s proposals.</source>
        <translation>Chaque étiquette se termine par un score&#xa0;: elles sont donc prises pour les propositions d’un programme.</translation>
    </message>
    <message>
        <source>places its selections within their files only by sample number; give the sample rate, with --rate or --audio</source>
        <translation>ne situe ses sélections dans leurs fichiers que par numéro d’échantillon&#xa0;; indiquez la fréquence d’échantillonnage, avec --rate ou --audio</translation>
    </message>
    <message>
        <source>has a file offset on line %1 that is not from 0 to the limit of %L2 seconds</source>
        <translation>a, à la ligne %1, un «&#xa0;File Offset&#xa0;» qui n’est pas entre 0 et la limite de %L2 secondes</translation>
    </message>
    <message>
        <source>Begin Time runs on through these files, in this order: %1.</source>
        <translation>Begin Time se cumule sur ces fichiers, dans cet ordre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Begin Time is within each file, so open the table in Raven as a sound selection table.</source>
        <translation>Begin Time est compté dans chaque fichier&#xa0;: ouvrez donc le tableau dans Raven comme «&#xa0;Sound Selection Table&#xa0;».</translation>
    </message>
    <message>
        <source>For times that run on through the files, put this audio beside %1: %2.</source>
        <translation>Pour des temps cumulés sur les fichiers, placez ces fichiers audio à côté de %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This table has only common names. For scientific ones, put BirdNET&apos;s CSV or its species_list.txt beside it.</source>
        <translation>Ce tableau n’a que des noms vernaculaires. Pour les noms scientifiques, placez à côté le CSV de BirdNET ou son fichier species_list.txt.</translation>
    </message>
    <message>
        <source>Audition markers</source>
        <translation>Marques Audition</translation>
    </message>
    <message>
        <source>has the time format %1 on line %2; export all its markers as decimal, or all as samples</source>
        <translation>a le format de temps %1 à la ligne %2&#xa0;; exportez toutes ses marques en décimal, ou toutes en échantillons</translation>
    </message>
    <message>
        <source>Chirpity results</source>
        <translation>Résultats Chirpity</translation>
    </message>
    <message>
        <source>Rows whose dates have no seconds, as on line %1, are taken to last 3 s.</source>
        <translation>Les lignes dont les dates n’ont pas de secondes, comme la ligne %1, sont supposées durer 3&#xa0;s.</translation>
    </message>
    <message>
        <source>SongExplorer annotations</source>
        <translation>Annotations SongExplorer</translation>
    </message>
    <message>
        <source>The second column is taken for Sonic Visualiser&apos;s values, and not for end times.</source>
        <translation>La deuxième colonne est prise pour les valeurs de Sonic Visualiser, et non pour des temps de fin.</translation>
    </message>
    <message>
        <source>Tadarida detections</source>
        <translation>Détections Tadarida</translation>
    </message>
    <message>
        <source>a time within a recording, up to the limit of %L1 seconds</source>
        <translation>un temps compris dans un enregistrement, dans la limite de %L1 secondes</translation>
    </message>
    <message>
        <source>has %1 under %2, which may be a time of day; choose that column for the start only if it counts from the start of the recording</source>
        <translation>contient %1 sous %2, ce qui peut être une heure du jour&#xa0;; ne choisissez cette colonne pour le début que si elle compte depuis le début de l’enregistrement</translation>
    </message>
    <message>
        <source>does not say whether its times, which are large whole numbers, are in seconds, milliseconds or samples</source>
        <translation>ne dit pas si ses temps, qui sont de grands nombres entiers, sont en secondes, en millisecondes ou en échantillons</translation>
    </message>
    <message>
        <source>Rows with no times, as on line %1, are left out.</source>
        <translation>Les lignes sans temps, comme la ligne %1, sont écartées.</translation>
    </message>
    <message>
        <source>a frequency up to the limit of %L1 Hz</source>
        <translation>une fréquence dans la limite de %L1&#xa0;Hz</translation>
    </message>
    <message>
        <source>The scores under %1 are taken for percentages.</source>
        <translation>Les scores sous %1 sont pris pour des pourcentages.</translation>
    </message>
    <message>
        <source>The scores under %1 are taken for logits, and give confidences from 0 to 1.</source>
        <translation>Les scores sous %1 sont pris pour des logits, et donnent des confiances de 0 à 1.</translation>
    </message>
    <message>
        <source>The scores under %1 are on no known scale, and give no confidence.</source>
        <translation>Les scores sous %1 ne suivent aucune échelle connue, et ne donnent pas de confiance.</translation>
    </message>
    <message>
        <source>has no column that is clearly the one for &quot;%1&quot;</source>
        <translation>n’a aucune colonne qui corresponde clairement à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Columns taken: %1.</source>
        <translation>Colonnes retenues&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not taken: %1.</source>
        <translation>Non retenu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 (column %2)</source>
        <translation>%1 (colonne %2)</translation>
    </message>
    <message>
        <source>has several columns that could be the one for &quot;%1&quot;: %2</source>
        <translation>a plusieurs colonnes qui pourraient correspondre à «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>Genus</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Numbers that a comma parts, in rows with one cell too many, were read as decimals.</source>
        <translation>Dans les lignes ayant une cellule de trop, les nombres coupés par une virgule ont été lus comme des décimaux.</translation>
    </message>
    <message>
        <source>T1, in the soil (°C)</source>
        <translation>T1, dans le sol (°C)</translation>
    </message>
    <message>
        <source>T2, at the surface (°C)</source>
        <translation>T2, en surface (°C)</translation>
    </message>
    <message>
        <source>T3, in the air (°C)</source>
        <translation>T3, dans l’air (°C)</translation>
    </message>
    <message>
        <source>has no row with both a time and a temperature in its first %1 lines</source>
        <translation>n’a aucune ligne avec une heure et une température dans ses %1 premières lignes</translation>
    </message>
    <message>
        <source>%1 as in %2</source>
        <translation>%1 comme à %2</translation>
    </message>
    <message>
        <source>a recorder on the local time that the log notes</source>
        <translation>un enregistreur à l’heure locale que notent les relevés</translation>
    </message>
    <message>
        <source>a recorder that followed summer time</source>
        <translation>un enregistreur qui suivait le changement d’heure</translation>
    </message>
    <message>
        <source>a recorder that stayed on summer time</source>
        <translation>un enregistreur resté à l’heure d’été</translation>
    </message>
    <message>
        <source>a recorder that stayed on winter time</source>
        <translation>un enregistreur resté à l’heure d’hiver</translation>
    </message>
    <message>
        <source>a recorder whose clock agreed with the log&apos;s times</source>
        <translation>un enregistreur dont l’horloge concordait avec les heures des relevés</translation>
    </message>
    <message>
        <source>Its times are in %1, which was read as %2.</source>
        <translation>Les heures sont en %1, lu comme %2.</translation>
    </message>
    <message>
        <source>Machine&apos;s score</source>
        <translation>Score d’une machine</translation>
    </message>
    <message>
        <source>It gives no labels.</source>
        <translation>Il ne donne aucune étiquette.</translation>
    </message>
    <message>
        <source>Its temperatures name no unit, and were taken as °F.</source>
        <translation>Ses températures n’indiquent pas d’unité, et ont été lues en °F.</translation>
    </message>
    <message>
        <source>Labels that are a machine&apos;s guesses: %L1. They were kept in the field &quot;%2&quot;, and nothing trains on them.</source>
        <translation>Étiquettes supposées par une machine&#xa0;: %L1. Elles sont gardées dans le champ «&#xa0;%2&#xa0;», et ne servent à aucun entraînement.</translation>
    </message>
    <message>
        <source>has temperatures that are unclear or not believable: %L1, the first on line %2</source>
        <translation>a des températures peu claires ou invraisemblables&#xa0;: %L1, la première à la ligne %2</translation>
    </message>
    <message>
        <source>has no header row with a &quot;%1&quot; column within the limit of %2 lines from its top</source>
        <translation>n’a pas de ligne d’en-tête avec une colonne «&#xa0;%1&#xa0;» dans la limite de ses %2 premières lignes</translation>
    </message>
    <message>
        <source>&quot;--zone&quot; with the zone of the clock that names none</source>
        <translation>«&#xa0;--zone&#xa0;» avec le fuseau de l’horloge qui n’en indique pas</translation>
    </message>
    <message>
        <source>Its column of temperatures, by heading or number; or ROLE=COLUMN, which may be repeated. Roles: %1.</source>
        <translation>Sa colonne de températures, par en-tête ou par numéro&#xa0;; ou ROLE=COLUMN, qui peut être répété. Rôles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1, where N is one of: %2</source>
        <translation>%1, où N vaut l’un de ces nombres : %2</translation>
    </message>
    <message>
        <source>--%1 takes ROLE=COLUMN, not &quot;%2&quot;; the roles are: %3</source>
        <translation>--%1 attend RÔLE=COLONNE, et non « %2 » ; les rôles sont : %3</translation>
    </message>
    <message>
        <source>Say how to read it, with:</source>
        <translation>Indiquez comment le lire, avec :</translation>
    </message>
    <message>
        <source>As --column, for the manifest of --test.</source>
        <translation>Comme --column, pour le manifeste de --test.</translation>
    </message>
    <message>
        <source>In place of an end, --column duration=N gives lengths, and --column end=none makes points.</source>
        <translation>À la place d’une fin, --column duration=N donne des durées, et --column end=none fait des points.</translation>
    </message>
    <message>
        <source>Proposals have [proposed] after their label. Delete that to confirm one.</source>
        <translation>Les propositions portent [proposed] après leur étiquette. Supprimez cette mention pour en confirmer une.</translation>
    </message>
    <message>
        <source>s, ms, min or samples, where the headings do not say.</source>
        <translation>s, ms, min ou samples, si les en-têtes ne le disent pas.</translation>
    </message>
    <message>
        <source>Warning: %1 If a person has checked them all, add &quot;%2&quot;.</source>
        <translation>Avertissement&#xa0;: %1 Si une personne les a toutes vérifiées, ajoutez «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A date and a temperature are needed. The time of day may be in the date&apos;s column. Take the temperature that was measured nearest to the singer.</source>
        <translation>Une date et une température sont requises. L’heure peut figurer dans la colonne de la date. Prenez la température mesurée au plus près du chanteur.</translation>
    </message>
    <message>
        <source>Choose Columns…</source>
        <translation>Choisir les colonnes…</translation>
    </message>
    <message>
        <source>What do the columns of %1 hold?</source>
        <translation>Que contiennent les colonnes de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Clock set to %1</source>
        <translation>Horloge réglée sur %1</translation>
    </message>
    <message>
        <source>Only the audio files are needed. A row with a machine&apos;s score gets no label, unless its status is confirmed. Other columns become fields of the recordings.</source>
        <translation>Seuls les fichiers audio sont requis. Une ligne portant le score d’une machine ne reçoit pas d’étiquette, sauf si son état est confirmé. Les autres colonnes deviennent des champs des enregistrements.</translation>
    </message>
    <message>
        <source>--deposit takes one project and no other option.</source>
        <translation>--deposit prend un seul projet et aucune autre option.</translation>
    </message>
    <message>
        <source>Write the project&apos;s deposit, with its plates, and open no window.</source>
        <translation>Écrire le dépôt du projet, avec ses planches, sans ouvrir de fenêtre.</translation>
    </message>
    <message>
        <source>Each row gives a label for each of these columns that holds POS, and a doubtful one for UNK: %1.</source>
        <translation>Chaque ligne donne une étiquette pour chacune de ces colonnes qui contient POS, et une étiquette douteuse pour UNK : %1.</translation>
    </message>
    <message>
        <source>In the larger classes, noisy copies were made of a systematic sample of the instances, and weighted to stand for all.</source>
        <translation>Dans les classes les plus grandes, les copies bruitées ont été faites sur un échantillon systématique des instances, et pondérées pour les représenter toutes.</translation>
    </message>
    <message>
        <source>With more than %L1 training instances, the SVM&apos;s kernel was taken on the principal components that held %2% of the variance, unless those were over three quarters of all, and any pair of classes with more than %L1 was trained as a cascade of random parts.</source>
        <translation>Au-delà de %L1 instances d’entraînement, le noyau de la SVM a été calculé sur les composantes principales portant %2 % de la variance, sauf si elles en étaient plus des trois quarts, et toute paire de classes en comptant plus de %L1 a été entraînée en cascade de parties tirées au hasard.</translation>
    </message>
    <message>
        <source>This model learnt from the syllables of an earlier detector. Train it again.</source>
        <translation>Ce modèle a appris sur les syllabes d’un ancien détecteur. Entraînez-le de nouveau.</translation>
    </message>
</context>
<context>
    <name>tymbal::ActivityChoices</name>
    <message>
        <source>Above thresholds</source>
        <translation>Seuils atteints</translation>
    </message>
    <message>
        <source>Verified only</source>
        <translation>Vérifiées seules</translation>
    </message>
    <message>
        <source>All detections</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Which records count</source>
        <translation>Observations qui comptent</translation>
    </message>
    <message>
        <source>What counts here and in exports. A label has a threshold of its own once you have validated it. What you verified always counts.</source>
        <translation>Ce qui compte ici et dans les exports. Une étiquette a son propre seuil une fois validée. Ce que vous avez vérifié compte toujours.</translation>
    </message>
    <message>
        <source>Confidence ≥ </source>
        <translation>Confiance ≥ </translation>
    </message>
    <message>
        <source>Any confidence</source>
        <translation>Toute confiance</translation>
    </message>
    <message>
        <source>Least confidence that counts</source>
        <translation>Confiance minimale qui compte</translation>
    </message>
    <message>
        <source>Less sure detections are left out here and in exports, unless you verified them.</source>
        <translation>Les détections moins sûres sont exclues ici et des exports, sauf si vous les avez vérifiées.</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>Détections</translation>
    </message>
    <message>
        <source>Minutes of Song</source>
        <translation>Minutes de chant</translation>
    </message>
    <message>
        <source>Nights, by the Clock</source>
        <translation>Nuits, selon l’horloge</translation>
    </message>
    <message>
        <source>Nights, from Sunset</source>
        <translation>Nuits, depuis le coucher du soleil</translation>
    </message>
    <message>
        <source>Calendar Days</source>
        <translation>Jours civils</translation>
    </message>
    <message>
        <source>The Model&apos;s Classes</source>
        <translation>Classes du modèle</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Raised to %1</source>
        <translation>Regroupé par %1</translation>
    </message>
</context>
<context>
    <name>tymbal::ActivityPanel</name>
    <message>
        <source>By Hour</source>
        <translation>Par heure</translation>
    </message>
    <message>
        <source>By Date</source>
        <translation>Par date</translation>
    </message>
    <message>
        <source>By Site</source>
        <translation>Par site</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Labels by site</source>
        <translation>Étiquettes par site</translation>
    </message>
    <message>
        <source>These recordings have no clock time. Tymbal reads it from a recorder&apos;s notes, or from a name such as 20240630_211500.wav. By Site needs none.</source>
        <translation>Ces enregistrements ne sont pas horodatés. Tymbal lit l’heure dans les métadonnées de l’enregistreur, ou dans un nom comme 20240630_211500.wav. La vue Par site s’en passe.</translation>
    </message>
    <message>
        <source>Activity appears here as recordings are finished.</source>
        <translation>L’activité s’affiche ici à mesure que les enregistrements sont analysés.</translation>
    </message>
    <message>
        <source>Hours recorded</source>
        <translation>Heures enregistrées</translation>
    </message>
    <message>
        <source>Grey cells were not listened for: nothing was recorded there at a sample rate that holds the song.</source>
        <translation>Cases grises&#xa0;: pas de recherche, faute d’enregistrement à une fréquence d’échantillonnage suffisante pour ce chant.</translation>
    </message>
    <message>
        <source>%1 in %2 h</source>
        <translation>%1 en %2 h</translation>
    </message>
    <message>
        <source>S&amp;ites…</source>
        <translation>S&amp;ites…</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>Sites…</source>
        <translation>Sites…</translation>
    </message>
    <message>
        <source>Each site&apos;s time zone and position.</source>
        <translation>Le fuseau horaire et la position de chaque site.</translation>
    </message>
    <message>
        <source>All sites</source>
        <translation>Tous les sites</translation>
    </message>
    <message>
        <source>Time from sunset needs a position and a time zone, and a night in which the sun sets. Give the first two under Sites.</source>
        <translation>Le temps depuis le coucher du soleil demande une position, un fuseau horaire et une nuit où le soleil se couche. Indiquez les deux premiers dans Sites.</translation>
    </message>
    <message>
        <source>only as %1</source>
        <translation>seulement %1</translation>
    </message>
</context>
<context>
    <name>tymbal::AddedSongs</name>
    <message>
        <source>Add a Second Species</source>
        <translation>Ajouter une seconde espèce</translation>
    </message>
    <message>
        <source>Which other species sings in this box?</source>
        <translation>Quelle autre espèce chante dans ce cadre&#xa0;?</translation>
    </message>
    <message>
        <source>Add a Missed Song</source>
        <translation>Ajouter un chant manqué</translation>
    </message>
    <message>
        <source>Which species sings in the box that you drew?</source>
        <translation>Quelle espèce chante dans le cadre que vous avez tracé&#xa0;?</translation>
    </message>
    <message>
        <source>This box has “%1” already.</source>
        <translation>Ce cadre a déjà «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Added a song of “%1”.</source>
        <translation>Un chant de «&#xa0;%1&#xa0;» a été ajouté.</translation>
    </message>
    <message>
        <source>Take Added Song Back</source>
        <translation>Retirer le chant ajouté</translation>
    </message>
</context>
<context>
    <name>tymbal::AnnotateWorkspace</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>L&amp;isten</source>
        <translation>É&amp;coute</translation>
    </message>
    <message>
        <source>&amp;Segments</source>
        <translation>&amp;Segments</translation>
    </message>
    <message>
        <source>&amp;Detect</source>
        <translation>Dé&amp;tection</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Vérification</translation>
    </message>
    <message>
        <source>&amp;Labels</source>
        <translation>Éti&amp;quettes</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Mesures</translation>
    </message>
    <message>
        <source>Re&amp;cordings</source>
        <translation>&amp;Enregistrements</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Détection</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>That recording is no longer in the project.</source>
        <translation>Cet enregistrement n’est plus dans le projet.</translation>
    </message>
    <message>
        <source>Type E&amp;xact Times</source>
        <translation>Saisir les temps e&amp;xacts</translation>
    </message>
    <message>
        <source>Type the Song T&amp;ype</source>
        <translation>Saisir le t&amp;ype de chant</translation>
    </message>
    <message>
        <source>Type a N&amp;ote</source>
        <translation>Saisir une n&amp;ote</translation>
    </message>
    <message>
        <source>Fea&amp;tures as a Table…</source>
        <translation>&amp;Descripteurs en tableau…</translation>
    </message>
    <message>
        <source>Keyboard to the Next &amp;Pane</source>
        <translation>Clavier au &amp;panneau suivant</translation>
    </message>
    <message>
        <source>Keyboard to the Next Control</source>
        <translation>Clavier à l’élément suivant</translation>
    </message>
    <message>
        <source>Keyboard to the Previous Control</source>
        <translation>Clavier à l’élément précédent</translation>
    </message>
    <message>
        <source>Variants in P&amp;itch, Speed and Noise…</source>
        <translation>&amp;Variantes de hauteur, vitesse et bruit…</translation>
    </message>
</context>
<context>
    <name>tymbal::AudioWatch</name>
    <message>
        <source>Audio has changed on disk: %1. The new sound is shown and measured. Its segments were kept, so check that they still fit.</source>
        <translation>L’audio a changé sur le disque&#xa0;: %1. Le nouveau son est affiché et mesuré. Ses segments sont conservés&#xa0;: vérifiez qu’ils correspondent encore.</translation>
    </message>
    <message>
        <source>%1 audio file is not where it was. Its labels are safe.</source>
        <translation>%1 fichier audio n’est plus à sa place. Ses étiquettes sont conservées.</translation>
    </message>
    <message>
        <source>%1 audio files are not where they were. Their labels are safe.</source>
        <translation>%1 fichiers audio ne sont plus à leur place. Leurs étiquettes sont conservées.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localiser…</translation>
    </message>
</context>
<context>
    <name>tymbal::BandChooser</name>
    <message>
        <source> kHz</source>
        <translation> kHz</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>Lowest frequency</source>
        <translation>Fréquence minimale</translation>
    </message>
    <message>
        <source>Highest frequency</source>
        <translation>Fréquence maximale</translation>
    </message>
    <message>
        <source>Frequency band</source>
        <translation>Bande de fréquences</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Personnalisée</translation>
    </message>
    <message>
        <source>Automatic is the widest band that all the recordings have. With your own, recordings whose sample rate is too low for it are left out.</source>
        <translation>La bande automatique est la plus large commune à tous les enregistrements. Une bande personnalisée exclut ceux dont la fréquence d’échantillonnage est trop basse.</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automatique&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>tymbal::Banner</name>
    <message>
        <source>Details…</source>
        <translation>Détails…</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>Next (%1 more)</source>
        <translation>Suivant (encore %1)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
</context>
<context>
    <name>tymbal::Capture</name>
    <message>
        <source>The sound device “%1” has stopped working.</source>
        <translation>Le périphérique audio «&#xa0;%1&#xa0;» ne fonctionne plus.</translation>
    </message>
</context>
<context>
    <name>tymbal::CaptureDialog</name>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>%1 at %2, which holds sound up to %3</source>
        <translation>%1 à %2, pour du son jusqu’à %3</translation>
    </message>
    <message>
        <source>%1 channel</source>
        <translation>%1 canal</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 canaux</translation>
    </message>
    <message>
        <source>Choose a microphone to try again.</source>
        <translation>Choisissez un microphone pour réessayer.</translation>
    </message>
    <message>
        <source>Choose a Folder for the Recordings</source>
        <translation>Choisir un dossier pour les enregistrements</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Not recording</source>
        <translation>Aucun enregistrement en cours</translation>
    </message>
    <message>
        <source>&amp;Microphone</source>
        <translation>&amp;Microphone</translation>
    </message>
    <message>
        <source>Recorded %1.</source>
        <translation>%1 enregistré.</translation>
    </message>
    <message>
        <source>Nothing was recorded.</source>
        <translation>Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>The sound has clipped. Turn the microphone&apos;s gain down, or move it away.</source>
        <translation>Le son a été écrêté. Baissez le gain du microphone, ou éloignez-le.</translation>
    </message>
    <message>
        <source>Highest peak: %1 dB</source>
        <translation>Crête la plus haute : %1 dB</translation>
    </message>
    <message>
        <source>The microphone is silent. Is it muted?</source>
        <translation>Le microphone est silencieux. Est-il coupé ?</translation>
    </message>
    <message>
        <source>Recording: %1</source>
        <translation>Enregistrement en cours : %1</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Arrêter</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Enregistrer</translation>
    </message>
</context>
<context>
    <name>tymbal::Capturing</name>
    <message>
        <source>Record from a &amp;Microphone…</source>
        <translation>Enre&amp;gistrer avec un microphone…</translation>
    </message>
    <message>
        <source>There is no microphone to record from.</source>
        <translation>Il n’y a pas de microphone pour enregistrer.</translation>
    </message>
    <message>
        <source>Tymbal stopped while it was recording. What it had recorded is in %1.</source>
        <translation>Tymbal s’est arrêté pendant un enregistrement. Ce qui a été enregistré est dans %1.</translation>
    </message>
    <message>
        <source>Add It to the Project</source>
        <translation>L’ajouter au projet</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>L’ouvrir</translation>
    </message>
</context>
<context>
    <name>tymbal::CellPanel</name>
    <message>
        <source>Open in Annotate</source>
        <translation>Ouvrir dans Annoter</translation>
    </message>
    <message>
        <source>Recordings in the chosen cell</source>
        <translation>Enregistrements de la cellule choisie</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Hear the selected sound (Space)</source>
        <translation>Écouter le son sélectionné (Espace)</translation>
    </message>
    <message>
        <source>See the selected sound (Enter)</source>
        <translation>Voir le son sélectionné (Entrée)</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Réétiqueter</translation>
    </message>
    <message>
        <source>Give the selected sound another label</source>
        <translation>Donner une autre étiquette au son sélectionné</translation>
    </message>
    <message>
        <source>That recording is no longer in the project.</source>
        <translation>Cet enregistrement n’est plus dans le projet.</translation>
    </message>
    <message>
        <source>%1, as predicted</source>
        <translation>%1, comme prédit</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>%1 en entier</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 segment</source>
        <translation>%1 segment</translation>
    </message>
    <message>
        <source>%1 segments</source>
        <translation>%1 segments</translation>
    </message>
    <message>
        <source>Nothing there has the label &quot;%1&quot; now. Open it in Annotate to label it.</source>
        <translation>Plus rien n’y porte l’étiquette «&#xa0;%1&#xa0;». Ouvrez ce son dans Annoter pour l’étiqueter.</translation>
    </message>
    <message>
        <source>%1: relabelled as %2.</source>
        <translation>%1&#xa0;: nouvelle étiquette %2.</translation>
    </message>
    <message>
        <source>The true class has too few groups to be learnt: only %1 to train on.</source>
        <translation>La classe réelle a trop peu de groupes pour être apprise&#xa0;: seulement %1 pour l’entraînement.</translation>
    </message>
    <message>
        <source>A classifier needs several individuals, sites or nights to learn what they share. Record this class in more groups.</source>
        <translation>Un classifieur a besoin de plusieurs individus, sites ou nuits pour apprendre ce qu’ils ont en commun. Enregistrez cette classe dans davantage de groupes.</translation>
    </message>
    <message>
        <source>Behind a cell
Click a cell to see its recordings. Those off the diagonal were named wrongly.</source>
        <translation>Derrière une cellule
Cliquez sur une cellule pour voir ses enregistrements. Ceux hors de la diagonale ont été mal classés.</translation>
    </message>
    <message>
        <source>The test set has no sound of this class.</source>
        <translation>Le jeu de test n’a aucun son de cette classe.</translation>
    </message>
</context>
<context>
    <name>tymbal::CellSoundsModel</name>
    <message>
        <source>%1–%2 s</source>
        <translation>%1–%2 s</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Groupe %1</translation>
    </message>
    <message>
        <source>Confidence %1</source>
        <translation>Confiance %1</translation>
    </message>
    <message>
        <source>Tested in fold %1</source>
        <translation>Testé dans le pli %1</translation>
    </message>
</context>
<context>
    <name>tymbal::ChannelStack</name>
    <message>
        <source>All channels</source>
        <translation>Tous les canaux</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Canal %1</translation>
    </message>
</context>
<context>
    <name>tymbal::CloseUp</name>
    <message>
        <source>Large &amp;View</source>
        <translation>&amp;Grande vue</translation>
    </message>
    <message>
        <source>Detection:</source>
        <translation>Détection&#xa0;:</translation>
    </message>
    <message>
        <source>Drag a box round any song that was missed.</source>
        <translation>Encadrez tout chant manqué.</translation>
    </message>
    <message>
        <source>Nearest species:</source>
        <translation>Espèce la plus proche&#xa0;:</translation>
    </message>
    <message>
        <source>Confirmed:</source>
        <translation>Confirmé&#xa0;:</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>The project has no other confirmed song of “%1” to compare this with. Those that you accept will be shown here.</source>
        <translation>Le projet n’a aucun autre chant confirmé de «&#xa0;%1&#xa0;» auquel comparer celui-ci. Ceux que vous acceptez apparaîtront ici.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Show the Large &amp;View</source>
        <translation>Afficher la &amp;grande vue</translation>
    </message>
    <message>
        <source>&amp;Play What Is in View</source>
        <translation>&amp;Lire la partie visible</translation>
    </message>
    <message>
        <source>Play Only the Singer&apos;s &amp;Band</source>
        <translation>Ne lire que la &amp;bande du chanteur</translation>
    </message>
    <message>
        <source>Play the &amp;Confirmed Song</source>
        <translation>Lire le chant &amp;confirmé</translation>
    </message>
    <message>
        <source>P&amp;revious Confirmed Song</source>
        <translation>Chant confirmé &amp;précédent</translation>
    </message>
    <message>
        <source>&amp;Next Confirmed Song</source>
        <translation>Chant confirmé &amp;suivant</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>Tout &amp;afficher</translation>
    </message>
    <message>
        <source>&amp;Magnify the Singer&apos;s Band</source>
        <translation>Agra&amp;ndir la bande du chanteur</translation>
    </message>
    <message>
        <source>&amp;Add a Second Species in This Box…</source>
        <translation>A&amp;jouter une seconde espèce dans ce cadre…</translation>
    </message>
    <message>
        <source>To add a song that was missed, drag a box round it.</source>
        <translation>Pour ajouter un chant manqué, tracez un cadre autour.</translation>
    </message>
    <message>
        <source>&amp;Take the Added Song Back</source>
        <translation>Re&amp;tirer le chant ajouté</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Band Only</source>
        <translation>Bande seule</translation>
    </message>
    <message>
        <source>Second Species…</source>
        <translation>Seconde espèce…</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Magnify Band</source>
        <translation>Agrandir la bande</translation>
    </message>
    <message>
        <source>Large View (V)</source>
        <translation>Grande vue (V)</translation>
    </message>
</context>
<context>
    <name>tymbal::ColumnsDialog</name>
    <message>
        <source>Choose Columns</source>
        <translation>Choisir les colonnes</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
</context>
<context>
    <name>tymbal::CompareWorkspace</name>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparer</translation>
    </message>
    <message>
        <source>&amp;Run Comparison</source>
        <translation>&amp;Lancer la comparaison</translation>
    </message>
    <message>
        <source>&amp;Cancel Comparison</source>
        <translation>&amp;Annuler la comparaison</translation>
    </message>
    <message>
        <source>Export Re&amp;port as HTML or PDF…</source>
        <translation>Exporter le &amp;rapport en HTML ou PDF…</translation>
    </message>
    <message>
        <source>Export &amp;Figure…</source>
        <translation>Exporter la &amp;figure…</translation>
    </message>
    <message>
        <source>Export All &amp;Tables as CSV…</source>
        <translation>Exporter tous les &amp;tableaux en CSV…</translation>
    </message>
    <message>
        <source>Export One &amp;Matrix as CSV…</source>
        <translation>Exporter une &amp;matrice en CSV…</translation>
    </message>
    <message>
        <source>Export One &amp;Matrix (%1) as CSV…</source>
        <translation>Exporter une &amp;matrice (%1) en CSV…</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exporté vers %1</translation>
    </message>
    <message>
        <source>Exporting tables</source>
        <translation>Export des tableaux</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Configuration</translation>
    </message>
    <message>
        <source>Run Comparison</source>
        <translation>Lancer la comparaison</translation>
    </message>
    <message>
        <source>Label in Annotate</source>
        <translation>Étiqueter dans Annoter</translation>
    </message>
    <message>
        <source>Add Recordings…</source>
        <translation>Ajouter des enregistrements…</translation>
    </message>
    <message>
        <source>Train and test all that is ticked (%1)</source>
        <translation>Entraîner et tester tout ce qui est coché (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1 trial</source>
        <translation>%1 essai</translation>
    </message>
    <message>
        <source>%1 trials</source>
        <translation>%1 essais</translation>
    </message>
    <message>
        <source>Past runs (%1)</source>
        <translation>Historique (%1)</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>En cours…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>The scores will appear here as they come. You can go on working meanwhile.</source>
        <translation>Les scores s’afficheront ici au fur et à mesure. Vous pouvez continuer à travailler.</translation>
    </message>
    <message>
        <source>No recordings yet</source>
        <translation>Pas encore d’enregistrement</translation>
    </message>
    <message>
        <source>Add recordings of two or more species. In a folder, each sub-folder becomes a label.</source>
        <translation>Ajoutez des enregistrements d’au moins deux espèces. Dans un dossier, chaque sous-dossier devient une étiquette.</translation>
    </message>
    <message>
        <source>Nothing could be compared</source>
        <translation>Rien n’a pu être comparé</translation>
    </message>
    <message>
        <source>Nothing is labelled yet</source>
        <translation>Rien n’est encore étiqueté</translation>
    </message>
    <message>
        <source>Give labels to whole recordings or to confirmed segments. A comparison needs two or more classes, each from two or more individuals, sites or nights.</source>
        <translation>Étiquetez des enregistrements entiers ou des segments confirmés. Une comparaison demande au moins deux classes, chacune issue d’au moins deux individus, sites ou nuits.</translation>
    </message>
    <message>
        <source>Which classifier knows your insects best?</source>
        <translation>Quel classifieur connaît le mieux vos insectes&#xa0;?</translation>
    </message>
    <message>
        <source>Each is trained on your labelled sound, and tested on groups of recordings that it has never heard. The settings on the left are a good start.</source>
        <translation>Chacun est entraîné sur votre son étiqueté, puis testé sur des groupes d’enregistrements qu’il n’a jamais entendus. Les réglages à gauche sont un bon point de départ.</translation>
    </message>
    <message>
        <source>The comparison has finished.</source>
        <translation>La comparaison est terminée.</translation>
    </message>
    <message>
        <source>The comparison could not go on.</source>
        <translation>La comparaison n’a pas pu continuer.</translation>
    </message>
    <message>
        <source>Nothing could be compared.</source>
        <translation>Rien n’a pu être comparé.</translation>
    </message>
    <message>
        <source>Nothing could be compared, so these are the earlier results.</source>
        <translation>Rien n’a pu être comparé&#xa0;: voici les résultats précédents.</translation>
    </message>
    <message>
        <source>%1 See Compare.</source>
        <translation>%1 Voir Comparer.</translation>
    </message>
    <message>
        <source>Trai&amp;n This Trial</source>
        <translation>&amp;Entraîner cet essai</translation>
    </message>
    <message>
        <source>Trains a model with all the settings of the chosen trial, for use in Survey.</source>
        <translation>Entraîne un modèle avec tous les réglages de l’essai choisi, à utiliser dans Inventaire.</translation>
    </message>
</context>
<context>
    <name>tymbal::ComparisonRunner</name>
    <message>
        <source>Comparing classifiers</source>
        <translation>Comparaison des classifieurs</translation>
    </message>
</context>
<context>
    <name>tymbal::DataChooser</name>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Train and score at a higher rank of the label tree.</source>
        <translation>Entraîner et évaluer à un rang supérieur de l’arbre des étiquettes.</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>Jeu de test</translation>
    </message>
    <message>
        <source>Test every group in turn, or set some recordings aside, such as those of one site, and train on the rest.</source>
        <translation>Tester chaque groupe à son tour, ou réserver certains enregistrements, comme ceux d’un site, et entraîner sur le reste.</translation>
    </message>
    <message>
        <source>Leave some classes out of the run.</source>
        <translation>Exclure certaines classes de la comparaison.</translation>
    </message>
    <message>
        <source>Nothing is labelled yet.</source>
        <translation>Rien n’est encore étiqueté.</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>%1 class</source>
        <translation>%1 classe</translation>
    </message>
    <message>
        <source>%1 classes</source>
        <translation>%1 classes</translation>
    </message>
    <message>
        <source>%1 recording</source>
        <translation>%1 enregistrement</translation>
    </message>
    <message>
        <source>%1 recordings</source>
        <translation>%1 enregistrements</translation>
    </message>
    <message>
        <source>%1 group</source>
        <translation>%1 groupe</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 groupes</translation>
    </message>
    <message>
        <source>%L1 to train on, %L2 to test</source>
        <translation>%L1 pour l’entraînement, %L2 pour le test</translation>
    </message>
    <message>
        <source>Only one group, so not testable: %1</source>
        <translation>Un seul groupe, donc test impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>All Classes…</source>
        <translation>Toutes les classes…</translation>
    </message>
    <message>
        <source>%L1 of %L2 Classes…</source>
        <translation>%L1 classes sur %L2…</translation>
    </message>
    <message>
        <source>The labels as they are</source>
        <translation>Étiquettes telles quelles</translation>
    </message>
    <message>
        <source>By level %1 of the tree</source>
        <translation>Par niveau %1 de l’arbre</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Test on %1</source>
        <translation>Tester sur %1</translation>
    </message>
    <message>
        <source>Test in folds, without the test split</source>
        <translation>Tester par plis, sans le jeu de test</translation>
    </message>
    <message>
        <source>Test in folds of whole groups</source>
        <translation>Tester par plis de groupes entiers</translation>
    </message>
    <message>
        <source>Test on a chosen %1…</source>
        <translation>Choisir le test selon %1…</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Which classes take part in the run?</source>
        <translation>Quelles classes participent à la comparaison&#xa0;?</translation>
    </message>
    <message>
        <source>Test Set</source>
        <translation>Jeu de test</translation>
    </message>
    <message>
        <source>Which recordings are tested, by their %1? All the others train.</source>
        <translation>Quels enregistrements tester, selon le champ %1&#xa0;? Tous les autres servent à l’entraînement.</translation>
    </message>
</context>
<context>
    <name>tymbal::DetectorPanel</name>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Fit to My Labels</source>
        <translation>Ajuster aux étiquettes</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>In Recording</source>
        <translation>Dans l’enreg.</translation>
    </message>
    <message>
        <source>In Project</source>
        <translation>Dans le projet</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Détecteur</translation>
    </message>
    <message>
        <source>What to find</source>
        <translation>À trouver</translation>
    </message>
    <message>
        <source>Syllables</source>
        <translation>Syllabes</translation>
    </message>
    <message>
        <source>Echemes</source>
        <translation>Échèmes</translation>
    </message>
    <message>
        <source>Locked band</source>
        <translation>Bande verrouillée</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Type a band in kHz, such as 4-5.5, to search only there, in every recording. Empty it to let the detector choose.</source>
        <translation>Saisissez une bande en kHz, comme 4-5.5, pour ne chercher que là, dans tous les enregistrements. Videz le champ pour laisser le détecteur choisir.</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>au moins</translation>
    </message>
    <message>
        <source>Least similarity</source>
        <translation>Similarité minimale</translation>
    </message>
    <message>
        <source>How like the selected segments a sound must be. Lower it to find more.</source>
        <translation>À quel point un son doit ressembler aux segments sélectionnés. Baissez-la pour en trouver plus.</translation>
    </message>
    <message>
        <source>Detect in Selection</source>
        <translation>Détecter (sélection)</translation>
    </message>
    <message>
        <source>Detect in Recording</source>
        <translation>Détecter (enreg.)</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Bande</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>Sons similaires</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Structure</translation>
    </message>
    <message>
        <source>Pulses</source>
        <translation>Impulsions</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Séquences</translation>
    </message>
    <message>
        <source>Say once what this species&apos; syllables and echemes are. It holds for all its recordings.</source>
        <translation>Indiquez une fois ce que sont les syllabes et les échèmes de cette espèce. Cela vaut pour tous ses enregistrements.</translation>
    </message>
</context>
<context>
    <name>tymbal::DetectorSetupActions</name>
    <message>
        <source>%L1 of the %L2 found (recall %3%), with %L4 wrong (precision %5%)</source>
        <translation>%L1 sur %L2 retrouvés (rappel %3&#xa0;%), avec %L4 à tort (précision %5&#xa0;%)</translation>
    </message>
    <message>
        <source>Lock a &amp;Band</source>
        <translation>Verrouiller une &amp;bande</translation>
    </message>
    <message>
        <source>P&amp;resets</source>
        <translation>Préré&amp;glages</translation>
    </message>
    <message>
        <source>Fit to My &amp;Labels</source>
        <translation>&amp;Ajuster à mes étiquettes</translation>
    </message>
    <message>
        <source>Tunes the settings and the band to find what you have marked: the selected segments, or else all the confirmed ones in this recording.</source>
        <translation>Optimise les réglages et la bande pour retrouver ce que vous avez marqué&#xa0;: les segments sélectionnés ou, à défaut, tous ceux confirmés dans cet enregistrement.</translation>
    </message>
    <message>
        <source>Lock the Band of the &amp;Singer Found</source>
        <translation>Verrouiller la bande du c&amp;hanteur trouvé</translation>
    </message>
    <message>
        <source>Lock the Band of the Selected &amp;Box</source>
        <translation>Verrouiller la bande du &amp;cadre sélectionné</translation>
    </message>
    <message>
        <source>&amp;Type a Band to Lock</source>
        <translation>&amp;Saisir une bande à verrouiller</translation>
    </message>
    <message>
        <source>&amp;Unlock the Band</source>
        <translation>&amp;Déverrouiller la bande</translation>
    </message>
    <message>
        <source>First select a box around the song on the spectrogram, or a segment that has a band.</source>
        <translation>Sélectionnez d’abord un cadre autour du chant sur le spectrogramme, ou un segment qui a une bande.</translation>
    </message>
    <message>
        <source>The preview shows no singer yet. Bring the song into view, then lock its band.</source>
        <translation>L’aperçu ne montre encore aucun chanteur. Affichez le chant, puis verrouillez sa bande.</translation>
    </message>
    <message>
        <source>Which singer&apos;s band?</source>
        <translation>La bande de quel chanteur&#xa0;?</translation>
    </message>
    <message>
        <source>The detector will search only the band that you lock.</source>
        <translation>Le détecteur ne cherchera que dans la bande verrouillée.</translation>
    </message>
    <message>
        <source>The detector now searches only %1, in every recording.</source>
        <translation>Le détecteur ne cherche plus que dans la bande %1, pour tous les enregistrements.</translation>
    </message>
    <message>
        <source>The detector now chooses the band.</source>
        <translation>Le détecteur choisit désormais la bande.</translation>
    </message>
    <message>
        <source>&amp;Save as a Preset…</source>
        <translation>&amp;Enregistrer comme préréglage…</translation>
    </message>
    <message>
        <source>D&amp;elete a Preset</source>
        <translation>&amp;Supprimer un préréglage</translation>
    </message>
    <message>
        <source>Back to the &amp;Defaults</source>
        <translation>Rétablir les réglages par &amp;défaut</translation>
    </message>
    <message>
        <source>The preset &quot;%1&quot; is deleted.</source>
        <translation>Le préréglage «&#xa0;%1&#xa0;» est supprimé.</translation>
    </message>
    <message>
        <source>Keep It</source>
        <translation>Le garder</translation>
    </message>
    <message>
        <source>Save as a Preset</source>
        <translation>Enregistrer comme préréglage</translation>
    </message>
    <message>
        <source>A name for this method, level, band and settings:</source>
        <translation>Un nom pour cette méthode, ce niveau, cette bande et ces réglages&#xa0;:</translation>
    </message>
    <message>
        <source>Replace the preset &quot;%1&quot;?</source>
        <translation>Remplacer le préréglage «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Saved as the preset &quot;%1&quot;.</source>
        <translation>Préréglage «&#xa0;%1&#xa0;» enregistré.</translation>
    </message>
    <message>
        <source>There is nothing to fit to. Mark or confirm a few echemes in a row first.</source>
        <translation>Aucun exemple pour l’ajustement. Marquez ou confirmez d’abord quelques échèmes consécutifs.</translation>
    </message>
    <message>
        <source>There is nothing to fit to. Mark or confirm ten or so syllables in a row first.</source>
        <translation>Aucun exemple pour l’ajustement. Marquez ou confirmez d’abord une dizaine de syllabes consécutives.</translation>
    </message>
    <message>
        <source>Fitting the detector</source>
        <translation>Ajustement du détecteur</translation>
    </message>
    <message>
        <source>Fitted to %1. Before, with no band locked: %2. Now: %3.</source>
        <translation>Ajusté sur %1. Avant, sans bande verrouillée&#xa0;: %2. Maintenant&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Fitted to %1. Before: %2. Now: %3.</source>
        <translation>Ajusté sur %1. Avant&#xa0;: %2. Maintenant&#xa0;: %3.</translation>
    </message>
    <message>
        <source>On your %1, no settings did better than these with no band locked: %2.</source>
        <translation>Sur %1, aucun réglage n’a fait mieux que ceux-ci sans bande verrouillée&#xa0;: %2.</translation>
    </message>
    <message>
        <source>On your %1, no settings did better than these: %2.</source>
        <translation>Sur %1, aucun réglage n’a fait mieux que ceux-ci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The scores are on those same examples, so other sound may do worse.</source>
        <translation>Les scores portent sur ces mêmes exemples&#xa0;: ils peuvent être moins bons ailleurs.</translation>
    </message>
    <message>
        <source>Restore Settings</source>
        <translation>Rétablir les réglages</translation>
    </message>
    <message>
        <source>There is nothing to fit to. Mark or confirm some segments of the chosen level first.</source>
        <translation>Il n&apos;y a rien sur quoi s&apos;ajuster. Marquez ou confirmez d&apos;abord quelques segments du niveau choisi.</translation>
    </message>
</context>
<context>
    <name>tymbal::DifferenceModel</name>
    <message>
        <source>recording</source>
        <translation>enregistrement</translation>
    </message>
    <message>
        <source>Change to take</source>
        <translation>À reprendre</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Début (s)</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Couche</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Yours → theirs</source>
        <translation>Le vôtre → le sien</translation>
    </message>
</context>
<context>
    <name>tymbal::DifferenceView</name>
    <message>
        <source>There is no difference.</source>
        <translation>Il n’y a aucune différence.</translation>
    </message>
    <message>
        <source>Choose a difference to see it.</source>
        <translation>Choisissez une différence pour la voir.</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Le vôtre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Theirs: %1</source>
        <translation>Le sien&#xa0;: %1</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>sans étiquette</translation>
    </message>
    <message>
        <source>no segment</source>
        <translation>aucun segment</translation>
    </message>
</context>
<context>
    <name>tymbal::DisplayOptions</name>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automatique</translation>
    </message>
    <message>
        <source>&amp;Logarithmic frequency</source>
        <translation>Fréquence &amp;logarithmique</translation>
    </message>
    <message>
        <source>&amp;Flatten steady noise</source>
        <translation>Aplanir le &amp;bruit continu</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Braise</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Lagon</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>Noir sur blanc</translation>
    </message>
    <message>
        <source>White on black</source>
        <translation>Blanc sur noir</translation>
    </message>
    <message>
        <source>Follow the zoom</source>
        <translation>Selon le zoom</translation>
    </message>
    <message>
        <source>%L1 samples</source>
        <translation>%L1 échantillons</translation>
    </message>
    <message>
        <source>A short window shows pulses sharply, and a long one frequencies.</source>
        <translation>Une fenêtre courte montre nettement les impulsions&#xa0;; une longue, les fréquences.</translation>
    </message>
    <message>
        <source>From the recording&apos;s background noise up to its loud sounds.</source>
        <translation>Du bruit de fond de l’enregistrement jusqu’à ses sons forts.</translation>
    </message>
    <message>
        <source>The quietest level shown. A full-scale sine is 0 dB.</source>
        <translation>Le niveau le plus faible affiché. Une sinusoïde à pleine échelle vaut 0 dB.</translation>
    </message>
    <message>
        <source>The loudest level shown. A full-scale sine is 0 dB.</source>
        <translation>Le niveau le plus fort affiché. Une sinusoïde à pleine échelle vaut 0 dB.</translation>
    </message>
    <message>
        <source>Evens out wind, hiss and hum. A song that never stops is dimmed too.</source>
        <translation>Aplanit le vent, le souffle et le ronflement. Un chant ininterrompu est lui aussi atténué.</translation>
    </message>
    <message>
        <source>&amp;Defaults</source>
        <translation>Par &amp;défaut</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Couleurs</translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation>&amp;Forme</translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation>&amp;Plage</translation>
    </message>
    <message>
        <source> dB</source>
        <translation> dB</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <comment>of the FFT</comment>
        <translation>Fe&amp;nêtre</translation>
    </message>
</context>
<context>
    <name>tymbal::Document</name>
    <message>
        <source>There is no label “%1”. Pick “%2” from the list as you type, or add the new one with Labels ▸ New Label.</source>
        <translation>L’étiquette «&#xa0;%1&#xa0;» n’existe pas. Choisissez «&#xa0;%2&#xa0;» dans la liste pendant la saisie, ou créez-la avec Étiquettes ▸ Nouvelle étiquette.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The change was not made. %1</source>
        <translation>La modification n’a pas été faite. %1</translation>
    </message>
    <message>
        <source>The change was not made, because the project changed meanwhile. Try again.</source>
        <translation>La modification n’a pas été faite, car le projet a changé entre-temps. Réessayez.</translation>
    </message>
    <message>
        <source>A segment has one label. Draw a box for each species that sings here.</source>
        <translation>Un segment n’a qu’une étiquette. Tracez un cadre pour chaque espèce qui chante ici.</translation>
    </message>
</context>
<context>
    <name>tymbal::DoubtsPage</name>
    <message>
        <source>Doubted labels</source>
        <translation>Étiquettes suspectes</translation>
    </message>
    <message>
        <source>No label is in doubt. This list is made each time that you train on the project.</source>
        <translation>Aucune étiquette n’est suspecte. Cette liste est établie à chaque entraînement sur le projet.</translation>
    </message>
    <message>
        <source>Your labels that a model took for something else when it had not heard their group, the surest first. Space hears one; Enter opens it in Annotate, to check or mend.</source>
        <translation>Vos étiquettes qu’un modèle a prises pour autre chose sans avoir entendu leur groupe, les cas les plus sûrs d’abord. Espace en fait entendre une&#xa0;; Entrée l’ouvre dans Annoter, pour la vérifier ou la corriger.</translation>
    </message>
    <message>
        <source>Labelled %1</source>
        <translation>Étiqueté %1</translation>
    </message>
    <message>
        <source>%1% %2</source>
        <translation>%1&#xa0;% %2</translation>
    </message>
</context>
<context>
    <name>tymbal::EvaluationDialog</name>
    <message>
        <source>The project&apos;s test set (%1)</source>
        <translation>Le jeu de test du projet (%1)</translation>
    </message>
    <message>
        <source>The project&apos;s test set (it has none)</source>
        <translation>Le jeu de test du projet (il n’en a pas)</translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation>Tout le projet</translation>
    </message>
    <message>
        <source>Other data: a project, a table or a folder</source>
        <translation>Autres données&#xa0;: un projet, un tableau ou un dossier</translation>
    </message>
    <message>
        <source>Segments and boxes mark every song in their recordings</source>
        <translation>Les segments et les cadres marquent tous les chants de leurs enregistrements</translation>
    </message>
    <message>
        <source>Evaluate the Model</source>
        <translation>Évaluer le modèle</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Recordings that are labelled in time are scored in blocks of this length.</source>
        <translation>Les enregistrements étiquetés dans le temps sont évalués par blocs de cette durée.</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Évaluer</translation>
    </message>
    <message>
        <source>Recordings that trained the model are left out.</source>
        <translation>Les enregistrements qui ont servi à entraîner le modèle sont écartés.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Fichier…</translation>
    </message>
    <message>
        <source>Projects and tables (*.tymbal *.csv *.tsv)</source>
        <translation>Projets et tableaux (*.tymbal *.csv *.tsv)</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Dossier…</translation>
    </message>
</context>
<context>
    <name>tymbal::EvaluationPage</name>
    <message>
        <source>&amp;Evaluate the Model…</source>
        <translation>É&amp;valuer le modèle…</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Évaluation</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Rapport…</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>Figure…</translation>
    </message>
    <message>
        <source>All Tables and Figures…</source>
        <translation>Tous les tableaux et figures…</translation>
    </message>
    <message>
        <source>Evaluate the Model…</source>
        <translation>Évaluer le modèle…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Évaluation en cours</translation>
    </message>
    <message>
        <source>The evaluation is ready under Survey.</source>
        <translation>L’évaluation est prête dans Inventaire.</translation>
    </message>
    <message>
        <source>You can go on working meanwhile.</source>
        <translation>Vous pouvez continuer à travailler.</translation>
    </message>
    <message>
        <source>How good is the model in the field?</source>
        <translation>Que vaut le modèle sur le terrain&#xa0;?</translation>
    </message>
    <message>
        <source>Score it on annotated recordings that did not train it: clips with lists of species, or recordings with segments or boxes.</source>
        <translation>Évaluez-le sur des enregistrements annotés qui n’ont pas servi à l’entraîner&#xa0;: des extraits avec des listes d’espèces, ou des enregistrements avec des segments ou des cadres.</translation>
    </message>
</context>
<context>
    <name>tymbal::ExcerptDialog</name>
    <message>
        <source>&amp;Normalise the peak to 1 dB below full scale</source>
        <translation>&amp;Normaliser la crête à 1 dB sous la pleine échelle</translation>
    </message>
    <message>
        <source>Export Sound</source>
        <translation>Exporter le son</translation>
    </message>
    <message>
        <source>The selection: %1</source>
        <translation>La sélection : %1</translation>
    </message>
    <message>
        <source>What is in view: %1</source>
        <translation>La partie visible : %1</translation>
    </message>
    <message>
        <source>%1 channel</source>
        <translation>%1 canal</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 canaux</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Canal %1</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>No fades</source>
        <translation>Sans fondus</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Fade in and out</source>
        <translation>&amp;Fondus d’entrée et de sortie</translation>
    </message>
    <message>
        <source>&amp;Type of file</source>
        <translation>&amp;Type de fichier</translation>
    </message>
    <message>
        <source>It keeps the recording&apos;s sample rate, with no lossy compression.</source>
        <translation>Il garde la fréquence d’échantillonnage, sans compression avec perte.</translation>
    </message>
</context>
<context>
    <name>tymbal::Exchanging</name>
    <message>
        <source>&amp;Figure of the View…</source>
        <translation>&amp;Figure de la vue…</translation>
    </message>
    <message>
        <source>A &amp;Clip for Each Segment…</source>
        <translation>Un &amp;extrait par segment…</translation>
    </message>
    <message>
        <source>&amp;Labels for Audacity, Raven, Praat or a Spreadsheet…</source>
        <translation>Étiquettes pour &amp;Audacity, Raven, Praat ou un tableur…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Label Files</source>
        <translation>Choisir un dossier pour les fichiers d’étiquettes</translation>
    </message>
    <message>
        <source>Export Labels</source>
        <translation>Exporter les étiquettes</translation>
    </message>
    <message>
        <source>Writing labels</source>
        <translation>Écriture des étiquettes</translation>
    </message>
    <message>
        <source>Wrote %1 to %2.</source>
        <translation>Écrit dans %2&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Whole project (%L1)</source>
        <translation>Tout le projet (%L1)</translation>
    </message>
    <message>
        <source>This recording (%L1)</source>
        <translation>Cet enregistrement (%L1)</translation>
    </message>
    <message>
        <source>Selected (%L1)</source>
        <translation>Sélection (%L1)</translation>
    </message>
    <message>
        <source>There are no confirmed segments to export. Draw some, or confirm proposals.</source>
        <translation>Aucun segment confirmé à exporter. Tracez-en, ou confirmez des propositions.</translation>
    </message>
    <message>
        <source>Export clips of which segments?</source>
        <translation>De quels segments exporter des extraits&#xa0;?</translation>
    </message>
    <message>
        <source>Each becomes a WAV file in a folder named for its label, and remembers the recording that it was cut from. Proposals count only where you have selected them.</source>
        <translation>Chacun devient un fichier WAV dans un dossier au nom de son étiquette, et garde la trace de son enregistrement d’origine. Les propositions ne comptent que si vous les avez sélectionnées.</translation>
    </message>
    <message>
        <source>Choose a New or Empty Folder for the Clips</source>
        <translation>Choisir un dossier nouveau ou vide pour les extraits</translation>
    </message>
    <message>
        <source>Writing clips</source>
        <translation>Écriture des extraits</translation>
    </message>
    <message>
        <source>Wrote %1 and their manifest to %2.</source>
        <translation>%1 et le manifeste ont été écrits dans %2.</translation>
    </message>
    <message>
        <source>%1 clip</source>
        <translation>%1 extrait</translation>
    </message>
    <message>
        <source>%1 clips</source>
        <translation>%1 extraits</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Écrit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Save Figure</source>
        <translation>Enregistrer la figure</translation>
    </message>
    <message>
        <source>A &amp;Deposit for an Archive…</source>
        <translation>Dépô&amp;t pour une archive…</translation>
    </message>
</context>
<context>
    <name>tymbal::ExploreWorkspace</name>
    <message>
        <source>E&amp;xplore</source>
        <translation>E&amp;xplorer</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Draw Map</source>
        <translation>&amp;Tracer la carte</translation>
    </message>
    <message>
        <source>Select &amp;All Highlighted Points</source>
        <translation>&amp;Sélectionner tous les points en surbrillance</translation>
    </message>
    <message>
        <source>&amp;Clear the Selection, or the Highlight</source>
        <translation>&amp;Effacer la sélection ou la surbrillance</translation>
    </message>
    <message>
        <source>&amp;Type a Label for the Selection</source>
        <translation>Saisir &amp;une étiquette pour la sélection</translation>
    </message>
    <message>
        <source>&amp;Give the Selection the Label with Key</source>
        <translation>&amp;Donner à la sélection l’étiquette de la touche</translation>
    </message>
    <message>
        <source>Label &amp;%1</source>
        <translation>Étiquette &amp;%1</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Noms</translation>
    </message>
    <message>
        <source>Write each class&apos;s name where its points are densest (N)</source>
        <translation>Écrire le nom de chaque classe là où ses points sont les plus denses (N)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>Tout &amp;afficher</translation>
    </message>
    <message>
        <source>&amp;Export Figure…</source>
        <translation>Exporter la &amp;figure…</translation>
    </message>
    <message>
        <source>Export &amp;Points as CSV…</source>
        <translation>Exporter les &amp;points en CSV…</translation>
    </message>
    <message>
        <source>Draw Map</source>
        <translation>Tracer la carte</translation>
    </message>
    <message>
        <source>Add Recordings…</source>
        <translation>Ajouter des enregistrements…</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Colorer par</translation>
    </message>
    <message>
        <source>Update Map</source>
        <translation>Actualiser la carte</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Recordings or segments have come, gone or moved since this map was drawn.</source>
        <translation>Des enregistrements ou des segments ont été ajoutés, retirés ou déplacés depuis le tracé de cette carte.</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>Analyse…</translation>
    </message>
    <message>
        <source>The map will appear here. You can go on working meanwhile.</source>
        <translation>La carte s’affichera ici. Vous pouvez continuer à travailler.</translation>
    </message>
    <message>
        <source>No recordings yet</source>
        <translation>Pas encore d’enregistrement</translation>
    </message>
    <message>
        <source>Add recordings to see them on a map. They need no labels.</source>
        <translation>Ajoutez des enregistrements pour les voir sur une carte. Les étiquettes sont facultatives.</translation>
    </message>
    <message>
        <source>No map could be drawn</source>
        <translation>Aucune carte n’a pu être tracée</translation>
    </message>
    <message>
        <source>Which of your sounds are alike?</source>
        <translation>Lesquels de vos sons se ressemblent&#xa0;?</translation>
    </message>
    <message>
        <source>On a map, each short piece of sound is a point, and similar ones lie together. Find odd labels, or lasso a cluster and label it all at once.</source>
        <translation>Sur une carte, chaque court fragment de son est un point, et ceux qui se ressemblent sont voisins. Repérez les étiquettes suspectes, ou prenez un amas au lasso pour l’étiqueter d’un coup.</translation>
    </message>
    <message>
        <source>Some recordings of a low sample rate limit this map to %1, which cuts off other songs.</source>
        <translation>Des enregistrements à basse fréquence d’échantillonnage limitent cette carte à %1, ce qui coupe d’autres chants.</translation>
    </message>
    <message>
        <source>Use %1 Without Them</source>
        <translation>Utiliser %1 sans eux</translation>
    </message>
    <message>
        <source>%1 recording could not be read, and is not on the map.</source>
        <translation>%1 enregistrement n’a pas pu être lu et n’est pas sur la carte.</translation>
    </message>
    <message>
        <source>%1 recordings could not be read, and are not on the map.</source>
        <translation>%1 enregistrements n’ont pas pu être lus et ne sont pas sur la carte.</translation>
    </message>
    <message>
        <source>This is the earlier map. %1</source>
        <translation>Voici la carte précédente. %1</translation>
    </message>
    <message>
        <source>This point is an augmented copy. You see and hear its original.</source>
        <translation>Ce point est une copie augmentée. Vous voyez et entendez son original.</translation>
    </message>
    <message>
        <source>Drag a loop round some points first.</source>
        <translation>Entourez d’abord des points au lasso.</translation>
    </message>
    <message>
        <source>No label has key %1.</source>
        <translation>Aucune étiquette n’a la touche %1.</translation>
    </message>
    <message>
        <source>Export the Map&apos;s Points</source>
        <translation>Exporter les points de la carte</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tableau CSV (*.csv)</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exporté vers %1</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Song &amp;Types</source>
        <translation>&amp;Types de chant</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Song Types</source>
        <translation>Types de chant</translation>
    </message>
</context>
<context>
    <name>tymbal::FieldsForm</name>
    <message>
        <source>Several</source>
        <translation>Plusieurs</translation>
    </message>
</context>
<context>
    <name>tymbal::FigureDialog</name>
    <message>
        <source>Spectro&amp;gram</source>
        <translation>Spectro&amp;gramme</translation>
    </message>
    <message>
        <source>&amp;Oscillogram</source>
        <translation>&amp;Oscillogramme</translation>
    </message>
    <message>
        <source>&amp;Power spectrum</source>
        <translation>Spectre de &amp;puissance</translation>
    </message>
    <message>
        <source>S&amp;egments</source>
        <translation>&amp;Segments</translation>
    </message>
    <message>
        <source>In co&amp;lour</source>
        <translation>En &amp;couleur</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> ppp</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Exporter la figure</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largeur</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Hauteur</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>&amp;Résolution</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texte</translation>
    </message>
    <message>
        <source>Reading the sound…</source>
        <translation>Chargement du son…</translation>
    </message>
    <message>
        <source>With a &amp;caption</source>
        <translation>&amp;Avec une légende</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>Pa&amp;nneaux</translation>
    </message>
</context>
<context>
    <name>tymbal::FilterBar</name>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
</context>
<context>
    <name>tymbal::FilterForm</name>
    <message>
        <source>&amp;High-pass: keep above</source>
        <translation>Passe-&amp;haut : garder au-dessus de</translation>
    </message>
    <message>
        <source>&amp;Low-pass: keep below</source>
        <translation>Passe-&amp;bas : garder en dessous de</translation>
    </message>
    <message>
        <source>Lowest frequency kept</source>
        <translation>Fréquence la plus basse gardée</translation>
    </message>
    <message>
        <source>Highest frequency kept</source>
        <translation>Fréquence la plus haute gardée</translation>
    </message>
    <message>
        <source>Keep the Selected &amp;Band</source>
        <translation>&amp;Garder la bande sélectionnée</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
</context>
<context>
    <name>tymbal::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;Help on This Workspace</source>
        <translation>Aide sur cet &amp;espace de travail</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Clavier et souris</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutoriel</translation>
    </message>
    <message>
        <source>&amp;Coming from Audacity</source>
        <translation>Si vous &amp;venez d’Audacity</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel (en anglais)</translation>
    </message>
    <message>
        <source>&amp;About Tymbal</source>
        <translation>À &amp;propos de Tymbal</translation>
    </message>
    <message>
        <source>About Tymbal</source>
        <translation>À propos de Tymbal</translation>
    </message>
    <message>
        <source>A workbench for insect sound.</source>
        <translation>Un atelier pour les sons d’insectes.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>Logiciel libre sous la GNU General Public License, version 3 ou ultérieure, sans garantie.</translation>
    </message>
    <message>
        <source>How to cite it</source>
        <translation>Comment le citer</translation>
    </message>
    <message>
        <source>Copy the Citation</source>
        <translation>Copier la référence</translation>
    </message>
    <message>
        <source>Read the Licence</source>
        <translation>Lire la licence</translation>
    </message>
</context>
<context>
    <name>tymbal::HelpWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Rechercher dans le manuel</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Résultats de la recherche</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← Précédent</translation>
    </message>
    <message>
        <source>Forward →</source>
        <translation>Suivant →</translation>
    </message>
    <message>
        <source>%1 – Tymbal Help</source>
        <translation>%1 – Aide de Tymbal</translation>
    </message>
    <message>
        <source>No section of the manual has all of these words.</source>
        <translation>Aucune section du manuel (en anglais) ne contient tous ces mots.</translation>
    </message>
</context>
<context>
    <name>tymbal::Intake</name>
    <message>
        <source>Your earlier work on these recordings is back. For %L1 of them, the manifest says otherwise.</source>
        <translation>Votre travail précédent sur ces enregistrements est rétabli. Pour %L1 d’entre eux, le manifeste dit autre chose.</translation>
    </message>
    <message>
        <source>Follow the Manifest</source>
        <translation>Suivre le manifeste</translation>
    </message>
    <message>
        <source>Add Recordings</source>
        <translation>Ajouter des enregistrements</translation>
    </message>
    <message>
        <source>Added %1 recording.</source>
        <translation>%1 enregistrement ajouté.</translation>
    </message>
    <message>
        <source>Added %1 recordings.</source>
        <translation>%1 enregistrements ajoutés.</translation>
    </message>
    <message>
        <source>Updated from the manifest: %L1.</source>
        <translation>Mis à jour d’après le manifeste&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>In the project already: %L1.</source>
        <translation>Déjà dans le projet&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>%1. Other files with a flaw: %2.</source>
        <translation>%1. Autres fichiers défectueux&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Group Them</source>
        <translation>Les regrouper</translation>
    </message>
    <message>
        <source>Group by Name</source>
        <translation>Regrouper par nom</translation>
    </message>
    <message>
        <source>Choose Columns…</source>
        <translation>Choisir les colonnes…</translation>
    </message>
</context>
<context>
    <name>tymbal::JobBar</name>
    <message>
        <source>about %1 left</source>
        <translation>encore %1 environ</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1 more running</source>
        <translation>%1 de plus en cours</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Annulation</translation>
    </message>
</context>
<context>
    <name>tymbal::LabelColumnsDialog</name>
    <message>
        <source>Only the start is needed: without an end or a duration, each row is a point. Other columns are kept, and come back when you export a table.</source>
        <translation>Seul le début est requis&#xa0;: sans fin ni durée, chaque ligne est un point. Les autres colonnes sont conservées et reviennent à l’export d’un tableau.</translation>
    </message>
    <message>
        <source>&amp;Times in</source>
        <translation>&amp;Temps en</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>secondes</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>millisecondes</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>échantillons</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutes</translation>
    </message>
    <message>
        <source>&amp;Frequencies in</source>
        <translation>&amp;Fréquences en</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>kHz</source>
        <translation>kHz</translation>
    </message>
    <message>
        <source>&amp;Labels in</source>
        <translation>Éti&amp;quettes dans</translation>
    </message>
    <message>
        <source>the headings</source>
        <translation>les en-têtes</translation>
    </message>
    <message>
        <source>one column</source>
        <translation>une colonne</translation>
    </message>
</context>
<context>
    <name>tymbal::LabelExportDialog</name>
    <message>
        <source>Export Labels</source>
        <translation>Exporter les étiquettes</translation>
    </message>
    <message>
        <source>This recording</source>
        <translation>Cet enregistrement</translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation>Tout le projet</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Segments of</source>
        <translation>&amp;Segments de</translation>
    </message>
    <message>
        <source>With the &amp;proposals (%L1)</source>
        <translation>Avec les &amp;propositions (%L1)</translation>
    </message>
    <message>
        <source>&amp;Export %1 Segment…</source>
        <translation>&amp;Exporter %1 segment…</translation>
    </message>
    <message>
        <source>&amp;Export %1 Segments…</source>
        <translation>&amp;Exporter %1 segments…</translation>
    </message>
    <message>
        <source>The table holds all that is known of each segment.</source>
        <translation>Le tableau contient tout ce qui est connu de chaque segment.</translation>
    </message>
    <message>
        <source>This format holds times, bands and labels.</source>
        <translation>Ce format contient les temps, les bandes et les étiquettes.</translation>
    </message>
    <message>
        <source>Nothing in it tells proposals from confirmed segments.</source>
        <translation>Rien n’y distingue les propositions des segments confirmés.</translation>
    </message>
    <message>
        <source>Each recording gets a file of its own, in a folder that you choose.</source>
        <translation>Chaque enregistrement a son propre fichier, dans un dossier de votre choix.</translation>
    </message>
</context>
<context>
    <name>tymbal::LabelImporting</name>
    <message>
        <source>&amp;Import Labels…</source>
        <translation>&amp;Importer des étiquettes…</translation>
    </message>
    <message>
        <source>Import Labels, Choosing Col&amp;umns…</source>
        <translation>Importer des étiquettes en choisissant &amp;les colonnes…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>Importer des étiquettes</translation>
    </message>
    <message>
        <source>holds labels at most; open their recording first</source>
        <translation>contient tout au plus des étiquettes&#xa0;; ouvrez d’abord leur enregistrement</translation>
    </message>
    <message>
        <source>Which recording are these labels for?</source>
        <translation>À quel enregistrement vont ces étiquettes&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is named for another than the one that you are looking at.</source>
        <translation>%1 porte le nom d’un autre enregistrement que celui affiché.</translation>
    </message>
    <message>
        <source>This One (%1)</source>
        <translation>Celui-ci (%1)</translation>
    </message>
    <message>
        <source>There are labels for this audio in %1.</source>
        <translation>%1 contient des étiquettes pour cet audio.</translation>
    </message>
    <message>
        <source>There are labels for this audio in %L1 files.</source>
        <translation>%L1 fichiers contiennent des étiquettes pour cet audio.</translation>
    </message>
    <message>
        <source>Import Them</source>
        <translation>Les importer</translation>
    </message>
    <message>
        <source>Reading labels</source>
        <translation>Lecture des étiquettes</translation>
    </message>
    <message>
        <source>Importing labels</source>
        <translation>Import des étiquettes</translation>
    </message>
    <message>
        <source>%1 file</source>
        <translation>%1 fichier</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 fichiers</translation>
    </message>
    <message>
        <source>Imported %1 into %2 recordings from %3.</source>
        <translation>Import de %1 dans %2 enregistrements depuis %3.</translation>
    </message>
    <message>
        <source>Imported %1 from %2.</source>
        <translation>Import de %1 depuis %2.</translation>
    </message>
    <message>
        <source>Proposals, for you to review: %L1.</source>
        <translation>Propositions à vérifier&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>There already: %L1.</source>
        <translation>Déjà présentes&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Merge a Colleague&apos;s &amp;Work…</source>
        <translation>Fusionne&amp;r le travail d’un collègue…</translation>
    </message>
    <message>
        <source>Merge a Colleague&apos;s Work</source>
        <translation>Fusionner le travail d’un collègue</translation>
    </message>
    <message>
        <source>Choose one project, or any number of label files.</source>
        <translation>Choisissez un projet, ou un nombre quelconque de fichiers d’étiquettes.</translation>
    </message>
    <message>
        <source>is the project that is open; choose your colleague&apos;s copy</source>
        <translation>est le projet ouvert&#xa0;; choisissez la copie de votre collègue</translation>
    </message>
    <message>
        <source>Comparing labels</source>
        <translation>Comparaison des étiquettes</translation>
    </message>
    <message>
        <source>Projects and labels (*.tymbal *.txt *.TXT *.csv *.CSV *.tsv *.TextGrid *.textgrid *.data *.json *.ta)</source>
        <translation>Projets et étiquettes (*.tymbal *.txt *.TXT *.csv *.CSV *.tsv *.TextGrid *.textgrid *.data *.json *.ta)</translation>
    </message>
    <message>
        <source>Labels and detections (*.txt *.TXT *.csv *.CSV *.tsv *.TextGrid *.textgrid *.data *.json *.ta)</source>
        <translation>Étiquettes et détections (*.txt *.TXT *.csv *.CSV *.tsv *.TextGrid *.textgrid *.data *.json *.ta)</translation>
    </message>
</context>
<context>
    <name>tymbal::LabelPanel</name>
    <message>
        <source>Find or add a label (T)</source>
        <translation>Chercher ou ajouter (T)</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Nb</translation>
    </message>
    <message>
        <source>The number key that gives this label</source>
        <translation>Le chiffre qui donne cette étiquette</translation>
    </message>
    <message>
        <source>Confirmed segments, and whole recordings, that have this label</source>
        <translation>Segments confirmés et enregistrements entiers qui ont cette étiquette</translation>
    </message>
    <message>
        <source>Type a species or class above, and press Enter. It gets a colour and a number key.</source>
        <translation>Saisissez une espèce ou une classe ci-dessus, puis appuyez sur Entrée. Elle reçoit une couleur et un chiffre.</translation>
    </message>
    <message>
        <source>Enter adds “%1”.</source>
        <translation>Entrée ajoute «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Enter takes the marked label; Shift+Enter adds “%1”.</source>
        <translation>Entrée prend l’étiquette active&#xa0;; Maj+Entrée ajoute «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>tymbal::Labelling</name>
    <message>
        <source>&amp;Type a Label</source>
        <translation>&amp;Saisir une étiquette</translation>
    </message>
    <message>
        <source>&amp;Apply the Marked Label to the Selected Segments</source>
        <translation>&amp;Appliquer l’étiquette active aux segments sélectionnés</translation>
    </message>
    <message>
        <source>Click a label first, or press T and type one.</source>
        <translation>Cliquez d’abord sur une étiquette, ou appuyez sur T pour en saisir une.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>New segments get “%1”.</source>
        <translation>Les nouveaux segments reçoivent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>New segments get “%1”. A gives it to the selected ones.</source>
        <translation>Les nouveaux segments reçoivent «&#xa0;%1&#xa0;». La touche A l’applique à la sélection.</translation>
    </message>
    <message>
        <source>&amp;Give the Label with Key</source>
        <translation>Donner l’étiquette de la &amp;touche</translation>
    </message>
    <message>
        <source>Label &amp;%1</source>
        <translation>Étiquette &amp;%1</translation>
    </message>
    <message>
        <source>No label has key %1. Double-click a label to give it one.</source>
        <translation>Aucune étiquette n’a la touche %1. Double-cliquez sur une étiquette pour lui en donner une.</translation>
    </message>
    <message>
        <source>Take the Label &amp;Off</source>
        <translation>R&amp;etirer l’étiquette</translation>
    </message>
    <message>
        <source>&amp;New Label…</source>
        <translation>&amp;Nouvelle étiquette…</translation>
    </message>
    <message>
        <source>New Label &amp;Below This One…</source>
        <translation>Nouvelle étiquette sous &amp;celle-ci…</translation>
    </message>
    <message>
        <source>&amp;Rename, Move or Recolour…</source>
        <translation>&amp;Renommer, déplacer ou recolorer…</translation>
    </message>
    <message>
        <source>&amp;Merge into Another…</source>
        <translation>&amp;Fusionner avec une autre…</translation>
    </message>
    <message>
        <source>&amp;Delete Label</source>
        <translation>Su&amp;pprimer l’étiquette</translation>
    </message>
    <message>
        <source>&amp;Import Label Tree from CSV…</source>
        <translation>&amp;Importer un arbre d’étiquettes CSV…</translation>
    </message>
    <message>
        <source>Add Label</source>
        <translation>Ajouter une étiquette</translation>
    </message>
    <message>
        <source>Edit Label</source>
        <translation>Modifier l’étiquette</translation>
    </message>
    <message>
        <source>There is a label “%1” already.</source>
        <translation>L’étiquette «&#xa0;%1&#xa0;» existe déjà.</translation>
    </message>
    <message>
        <source>Merge “%1” into it?</source>
        <translation>Y fusionner «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Merge Labels</source>
        <translation>Fusionner les étiquettes</translation>
    </message>
    <message>
        <source>Delete Label</source>
        <translation>Supprimer l’étiquette</translation>
    </message>
    <message>
        <source>“%1” is deleted, which leaves %2 and %3 without a label. Ctrl+Z brings it back.</source>
        <translation>L’étiquette «&#xa0;%1&#xa0;» est supprimée, ce qui laisse %2 et %3 sans étiquette. Ctrl+Z la rétablit.</translation>
    </message>
    <message>
        <source>%1 recording</source>
        <translation>%1 enregistrement</translation>
    </message>
    <message>
        <source>%1 recordings</source>
        <translation>%1 enregistrements</translation>
    </message>
    <message>
        <source>Import Label Tree</source>
        <translation>Importer un arbre d’étiquettes</translation>
    </message>
    <message>
        <source>Tables (*.csv *.CSV *.tsv *.txt)</source>
        <translation>Tableaux (*.csv *.CSV *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>Importer des étiquettes</translation>
    </message>
    <message>
        <source>Labels added: %1. Placed in the tree: %2 that were there.</source>
        <translation>Étiquettes ajoutées&#xa0;: %1. Déjà présentes et placées dans l’arbre&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>tymbal::Leaderboard</name>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Train This</source>
        <translation>Entraîner</translation>
    </message>
</context>
<context>
    <name>tymbal::LeaderboardModel</name>
    <message>
        <source>Accuracy</source>
        <translation>Exactitude</translation>
    </message>
    <message>
        <source>The share that was named correctly. Common classes weigh most.</source>
        <translation>La part correctement classée. Les classes fréquentes pèsent le plus.</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>IC à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Leaky split</source>
        <translation>Avec fuite</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Équilibrée</translation>
    </message>
    <message>
        <source>Balanced accuracy: the share of each class that was named correctly, averaged so that every class weighs the same.</source>
        <translation>Exactitude équilibrée&#xa0;: la part correctement classée de chaque classe, moyennée en donnant le même poids à toutes.</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>F1 macro</translation>
    </message>
    <message>
        <source>High only if every class, however rare, is both found and seldom named wrongly.</source>
        <translation>Élevé seulement si chaque classe, même rare, est à la fois retrouvée et rarement prédite à tort.</translation>
    </message>
    <message>
        <source>Top 3</source>
        <translation>Top 3</translation>
    </message>
    <message>
        <source>How often the right class was among the three likeliest.</source>
        <translation>La part des cas où la bonne classe était parmi les trois plus probables.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Of training and testing, summed over the folds.</source>
        <translation>Entraînement et test, cumulés sur les plis.</translation>
    </message>
    <message>
        <source>★ marks the most accurate trial, and ≈ those that it leads by what could be chance.</source>
        <translation>★ marque l’essai le plus exact, et ≈ ceux sur lesquels son avance peut être due au hasard.</translation>
    </message>
    <message>
        <source>95% interval %1</source>
        <translation>IC à 95&#xa0;%&#xa0;: %1</translation>
    </message>
    <message>
        <source>Against the leader, p = %1.</source>
        <translation>Face au meilleur, p = %1.</translation>
    </message>
    <message>
        <source>Click to see it below; with Ctrl, beside the others.</source>
        <translation>Cliquez pour le voir en dessous&#xa0;; avec Ctrl, à côté des autres.</translation>
    </message>
    <message>
        <source>Where the accuracy might lie with other groups of the same kind. The dashed line is the accuracy of always naming the commonest class.</source>
        <translation>Où pourrait se situer l’exactitude avec d’autres groupes du même type. La ligne en tirets est l’exactitude obtenue en prédisant toujours la classe la plus fréquente.</translation>
    </message>
</context>
<context>
    <name>tymbal::LevelMeter</name>
    <message>
        <source>Level meter</source>
        <translation>Indicateur de niveau</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
</context>
<context>
    <name>tymbal::Listening</name>
    <message>
        <source>Play What Is in &amp;View</source>
        <translation>Lire la partie &amp;affichée</translation>
    </message>
    <message>
        <source>Play from &amp;Cursor, or Stop There</source>
        <translation>Lire depuis le &amp;curseur, ou l’y arrêter</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>En &amp;boucle</translation>
    </message>
    <message>
        <source>&amp;Follow the Playhead</source>
        <translation>&amp;Suivre la tête de lecture</translation>
    </message>
    <message>
        <source>&amp;Band, Speed, Heterodyne and Gain</source>
        <translation>Bande, vitesse, &amp;hétérodyne et gain</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Écoute</translation>
    </message>
    <message>
        <source>Stop (Space)</source>
        <translation>Arrêter (Espace)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Lire (Espace)</translation>
    </message>
</context>
<context>
    <name>tymbal::ListeningOptions</name>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>Only the selected &amp;band</source>
        <translation>Seulement la &amp;bande sélectionnée</translation>
    </message>
    <message>
        <source>&amp;Heterodyne, to hear ultrasound</source>
        <translation>&amp;Hétérodyne, pour les ultrasons</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automatique</translation>
    </message>
    <message>
        <source>Silences the frequencies above and below a selected box.</source>
        <translation>Coupe les fréquences au-dessus et en dessous du cadre sélectionné.</translation>
    </message>
    <message>
        <source>× slower</source>
        <translation>× plus lent</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Separates fast pulses, and lowers the pitch by the same factor.</source>
        <translation>Sépare les impulsions rapides, et abaisse la hauteur du même facteur.</translation>
    </message>
    <message>
        <source>Lowers the pitch and keeps the rhythm, as a bat detector does.</source>
        <translation>Abaisse la hauteur en gardant le rythme, comme un détecteur de chauves-souris.</translation>
    </message>
    <message>
        <source>Tunes just below the loudest frequency of what is played.</source>
        <translation>S’accorde juste sous la fréquence la plus forte du son lu.</translation>
    </message>
    <message>
        <source> kHz</source>
        <translation> kHz</translation>
    </message>
    <message>
        <source>A sound 2 kHz above or below this frequency is heard at 2 kHz.</source>
        <translation>Un son situé 2 kHz au-dessus ou en dessous de cette fréquence s’entend à 2 kHz.</translation>
    </message>
    <message>
        <source>What would be too loud is turned down, not clipped.</source>
        <translation>Ce qui serait trop fort est atténué, et non écrêté.</translation>
    </message>
    <message>
        <source>&amp;Gain</source>
        <translation>&amp;Gain</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Vitesse</translation>
    </message>
    <message>
        <source>&amp;Tuning</source>
        <translation>A&amp;ccord</translation>
    </message>
</context>
<context>
    <name>tymbal::MainWindow</name>
    <message>
        <source>&amp;Window</source>
        <translation>Fe&amp;nêtre</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Annoter</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Inventaire</translation>
    </message>
    <message>
        <source>&amp;Play or Stop</source>
        <translation>L&amp;ire ou arrêter</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apparence</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue (Language)</translation>
    </message>
    <message>
        <source>%1 – Tymbal</source>
        <translation>%1 – Tymbal</translation>
    </message>
</context>
<context>
    <name>tymbal::MapLegend</name>
    <message>
        <source>Key to the map</source>
        <translation>Légende de la carte</translation>
    </message>
</context>
<context>
    <name>tymbal::MapPage</name>
    <message>
        <source>Colour by</source>
        <translation>Colorer par</translation>
    </message>
    <message>
        <source>Trustworthiness tells whether points that are close on the map are alike in their features: 1 is perfect, and 0.5 is chance.</source>
        <translation>La fiabilité indique si les points proches sur la carte ont des descripteurs semblables&#xa0;: 1 est parfait, 0,5 correspond au hasard.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Counts and Durations</source>
        <translation>Effectifs et durées</translation>
    </message>
    <message>
        <source>Counts and durations of each class</source>
        <translation>Effectifs et durées de chaque classe</translation>
    </message>
    <message>
        <source>Nothing on the map is labelled yet</source>
        <translation>Rien n’est encore étiqueté sur la carte</translation>
    </message>
    <message>
        <source>Lasso a cluster on the map and label it. Each class&apos;s count of instances, and the durations of its segments, will appear here.</source>
        <translation>Prenez un amas au lasso sur la carte et étiquetez-le. Le nombre d’instances de chaque classe et la durée de ses segments s’afficheront ici.</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Sans étiquette</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 à %2 s</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, d’après %2</translation>
    </message>
    <message>
        <source>%1 (proposed)</source>
        <translation>%1 (proposé)</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Label at level %1</source>
        <translation>Étiquette au niveau %1</translation>
    </message>
    <message>
        <source>Label’s %1</source>
        <translation>Étiquette au rang %1</translation>
    </message>
    <message>
        <source>Labelled or proposed</source>
        <translation>Étiqueté ou proposé</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Original or augmented</source>
        <translation>Original ou augmenté</translation>
    </message>
    <message>
        <source>Settling…</source>
        <translation>Stabilisation…</translation>
    </message>
    <message>
        <source>Stopped before it had settled.</source>
        <translation>Arrêtée avant sa stabilisation.</translation>
    </message>
    <message>
        <source>Across: %1. Up: %2.</source>
        <translation>En abscisse&#xa0;: %1. En ordonnée&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Click to hear, double-click to open, drag to lasso (Shift adds, Ctrl removes), wheel to zoom, right-drag to move.</source>
        <translation>Clic&#xa0;: écouter&#xa0;; double-clic&#xa0;: ouvrir&#xa0;; glisser&#xa0;: lasso (Maj ajoute, Ctrl retire)&#xa0;; molette&#xa0;: zoom&#xa0;; glisser droit&#xa0;: déplacer.</translation>
    </message>
    <message>
        <source>Counts and durations</source>
        <translation>Effectifs et durées</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Effectifs</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>Durées</translation>
    </message>
</context>
<context>
    <name>tymbal::MapRunner</name>
    <message>
        <source>Gathering sound for the map</source>
        <translation>Collecte du son pour la carte</translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation>Tracé de la carte</translation>
    </message>
</context>
<context>
    <name>tymbal::MapSetup</name>
    <message>
        <source>Also unlabelled and proposed</source>
        <translation>Aussi non étiquetés et proposés</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recette</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>Augmentation</translation>
    </message>
    <message>
        <source>Map method</source>
        <translation>Projection</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Segments and recordings</source>
        <translation>Segments et enregistrements</translation>
    </message>
    <message>
        <source>Whole recordings only</source>
        <translation>Enregistrements entiers</translation>
    </message>
    <message>
        <source>Segments and recordings: the outermost segments, and each recording that has none, or that has a label of its own and no labelled segments.</source>
        <translation>Segments et enregistrements&#xa0;: les segments les plus englobants, et chaque enregistrement qui n’en a pas, ou qui a sa propre étiquette et aucun segment étiqueté.</translation>
    </message>
    <message>
        <source>Where there is more sound, the longest recordings are thinned evenly.</source>
        <translation>S’il y a plus de son, les enregistrements les plus longs sont sous-échantillonnés régulièrement.</translation>
    </message>
    <message>
        <source>Decides all that is random. Trust what stays the same for several seeds.</source>
        <translation>Détermine tout ce qui est aléatoire. Fiez-vous à ce qui reste stable d’une graine à l’autre.</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Points max.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Frequency band</source>
        <translation>Bande de fréquences</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Tier: %1</source>
        <translation>Couche&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>tymbal::MapView</name>
    <message>
        <source>Map of sounds</source>
        <translation>Carte des sons</translation>
    </message>
</context>
<context>
    <name>tymbal::MatrixView</name>
    <message>
        <source>Confusion matrices</source>
        <translation>Matrices de confusion</translation>
    </message>
</context>
<context>
    <name>tymbal::MeasurePanel</name>
    <message>
        <source>Measuring…</source>
        <translation>Mesure…</translation>
    </message>
    <message>
        <source>Measurement	Unit	Value	Mean	SD	Lowest	Highest	n	Temperature
</source>
        <translation>Mesure	Unité	Valeur	Moyenne	Écart type	Minimum	Maximum	n	Température
</translation>
    </message>
    <message>
        <source>under each: mean ± SD · range · n</source>
        <translation>dessous&#xa0;: moy. ± écart type · étendue · n</translation>
    </message>
    <message>
        <source>The figure in bold is the one to quote. A rate is 1 over the mean period, and a spectral value comes from the mean spectrum, so they can differ from the mean of the segments&apos; own values.</source>
        <translation>La valeur en gras est celle à citer. Une cadence est l’inverse de la période moyenne, et une valeur spectrale vient du spectre moyen&#xa0;: elles peuvent donc différer de la moyenne des valeurs des segments.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy these figures, to paste into a spreadsheet</source>
        <translation>Copier ces valeurs, pour les coller dans un tableur</translation>
    </message>
    <message>
        <source>Singer</source>
        <translation>Chanteur</translation>
    </message>
    <message>
        <source>temperature unknown</source>
        <translation>température inconnue</translation>
    </message>
    <message>
        <source>%1 · %2 · n = %3</source>
        <translation>%1 · %2 · n = %3</translation>
    </message>
    <message>
        <source>at %1</source>
        <comment>a temperature</comment>
        <translation>à %1</translation>
    </message>
</context>
<context>
    <name>tymbal::MeasuredColumns</name>
    <message>
        <source>Measurements in the Segment &amp;Table</source>
        <translation>Mesures dans le &amp;tableau des segments</translation>
    </message>
    <message>
        <source>Right-click the table&apos;s headings for more measurements.</source>
        <translation>Faites un clic droit sur les en-têtes du tableau pour plus de mesures.</translation>
    </message>
    <message>
        <source>The segments were not measured. %1</source>
        <translation>Les segments n’ont pas été mesurés. %1</translation>
    </message>
</context>
<context>
    <name>tymbal::MeasurementsWindow</name>
    <message>
        <source>No recording has both this rate and a temperature</source>
        <translation>Aucun enregistrement n’a à la fois cette cadence et une température</translation>
    </message>
    <message>
        <source>In Annotate, type each recording&apos;s temperature in the form under the list of recordings. Then press Measure Again.</source>
        <translation>Dans Annoter, saisissez la température de chaque enregistrement dans le formulaire sous la liste des enregistrements. Cliquez ensuite sur Remesurer.</translation>
    </message>
    <message>
        <source>&amp;Measure Again</source>
        <translation>&amp;Remesurer</translation>
    </message>
    <message>
        <source>Song Measurements</source>
        <translation>Mesures des chants</translation>
    </message>
    <message>
        <source>Per &amp;Label</source>
        <translation>Par éti&amp;quette</translation>
    </message>
    <message>
        <source>Per &amp;Recording</source>
        <translation>Par e&amp;nregistrement</translation>
    </message>
    <message>
        <source>Per &amp;Segment</source>
        <translation>Par &amp;segment</translation>
    </message>
    <message>
        <source>Rate and &amp;Temperature</source>
        <translation>Cadence et &amp;température</translation>
    </message>
    <message>
        <source>What the cells show</source>
        <translation>Contenu des cellules</translation>
    </message>
    <message>
        <source>Show values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Show mean ± SD</source>
        <translation>Moyenne ± écart type</translation>
    </message>
    <message>
        <source>Show ranges</source>
        <translation>Étendues</translation>
    </message>
    <message>
        <source>Show n</source>
        <translation>Effectifs (n)</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Taux</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Mesure…</translation>
    </message>
    <message>
        <source>The main window&apos;s status bar shows how far it is, and can cancel it.</source>
        <translation>La barre d’état de la fenêtre principale montre la progression et permet d’annuler.</translation>
    </message>
    <message>
        <source>Measuring songs</source>
        <translation>Mesure des chants</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Non mesuré</translation>
    </message>
    <message>
        <source>Press Measure Again to start afresh.</source>
        <translation>Cliquez sur Remesurer pour recommencer.</translation>
    </message>
    <message>
        <source>%1 recording could not be read, and has its times but no spectrum.</source>
        <translation>%1 enregistrement n’a pas pu être lu&#xa0;: il a ses temps, mais pas de spectre.</translation>
    </message>
    <message>
        <source>%1 recordings could not be read, and have their times but no spectrum.</source>
        <translation>%1 enregistrements n’ont pas pu être lus&#xa0;: ils ont leurs temps, mais pas de spectre.</translation>
    </message>
    <message>
        <source>There are no confirmed segments to measure</source>
        <translation>Aucun segment confirmé à mesurer</translation>
    </message>
    <message>
        <source>In Annotate, detect the syllables with Ctrl+D, select the proposals with P and confirm them with Enter or a label&apos;s number key. Then press Measure Again.</source>
        <translation>Dans Annoter, détectez les syllabes avec Ctrl+D, sélectionnez les propositions avec P et confirmez-les avec Entrée ou le chiffre d’une étiquette. Cliquez ensuite sur Remesurer.</translation>
    </message>
    <message>
        <source>&amp;Export Figure…</source>
        <translation>Exporter la &amp;figure…</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>Exporter en &amp;CSV…</translation>
    </message>
    <message>
        <source>From the confirmed segments in %1 of %2.</source>
        <translation>D’après les segments confirmés de %1 sur %2.</translation>
    </message>
    <message>
        <source>%1 recording</source>
        <translation>%1 enregistrement</translation>
    </message>
    <message>
        <source>%1 recordings</source>
        <translation>%1 enregistrements</translation>
    </message>
    <message>
        <source>The project has changed since these were measured.</source>
        <translation>Le projet a changé depuis ces mesures.</translation>
    </message>
    <message>
        <source>Double-click a label to see its recordings.</source>
        <translation>Double-cliquez sur une étiquette pour voir ses enregistrements.</translation>
    </message>
    <message>
        <source>Double-click a row to open it; Space plays it.</source>
        <translation>Double-cliquez sur une ligne pour l’ouvrir&#xa0;; Espace la fait entendre.</translation>
    </message>
    <message>
        <source>%1 has this rate and a temperature.</source>
        <translation>%1 a cette cadence et une température.</translation>
    </message>
    <message>
        <source>%1 have this rate and a temperature.</source>
        <translation>%1 ont cette cadence et une température.</translation>
    </message>
    <message>
        <source>A fit needs three of one label.</source>
        <translation>Une régression en demande trois de même étiquette.</translation>
    </message>
    <message>
        <source>Export Measurements</source>
        <translation>Exporter les mesures</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tableau CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>The table and its note are copied.</source>
        <translation>Le tableau et sa note sont copiés.</translation>
    </message>
    <message>
        <source>%1 row is copied, with the headings.</source>
        <translation>%1 ligne est copiée, avec les en-têtes.</translation>
    </message>
    <message>
        <source>%1 rows are copied, with the headings.</source>
        <translation>%1 lignes sont copiées, avec les en-têtes.</translation>
    </message>
    <message>
        <source>Export the table in which form?</source>
        <translation>Sous quelle forme exporter le tableau&#xa0;?</translation>
    </message>
    <message>
        <source>As it is shown, it can be a CSV table or a web page that Word opens. As numbers, mean, SD, range and n each have a column, for statistics.</source>
        <translation>Tel qu’affiché, ce peut être un tableau CSV ou une page web que Word ouvre. En nombres, la moyenne, l’ET, l’étendue et n ont chacun leur colonne, pour les statistiques.</translation>
    </message>
    <message>
        <source>As It Is Shown</source>
        <translation>Tel qu’affiché</translation>
    </message>
    <message>
        <source>As Numbers</source>
        <translation>En nombres</translation>
    </message>
    <message>
        <source>Web page, for Word (*.html)</source>
        <translation>Page web, pour Word (*.html)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opier</translation>
    </message>
    <message>
        <source>Table for a &amp;Paper</source>
        <translation>Tableau pour un &amp;article</translation>
    </message>
    <message>
        <source>A label&apos;s figures are over its individuals, and a recording&apos;s over its segments. The CSV file has all of them.</source>
        <translation>Les valeurs d’une étiquette portent sur ses individus, celles d’un enregistrement sur ses segments. Le fichier CSV les contient toutes.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Copy it, and paste it into Word. Click a name to see its recordings.</source>
        <translation>Copiez-le, puis collez-le dans Word. Cliquez sur un nom pour voir ses enregistrements.</translation>
    </message>
</context>
<context>
    <name>tymbal::Measuring</name>
    <message>
        <source>&amp;Measure the Selection or Recording</source>
        <translation>&amp;Mesurer la sélection ou l’enregistrement</translation>
    </message>
    <message>
        <source>&amp;Copy Those Measurements</source>
        <translation>&amp;Copier ces mesures</translation>
    </message>
    <message>
        <source>&amp;Song Measurements of the Project…</source>
        <translation>Mesures des chants du &amp;projet…</translation>
    </message>
    <message>
        <source>The measurements are copied.</source>
        <translation>Les mesures sont copiées.</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Non mesuré</translation>
    </message>
    <message>
        <source>Song Table for a &amp;Paper…</source>
        <translation>Tableau des chants pour un &amp;article…</translation>
    </message>
</context>
<context>
    <name>tymbal::MergeDialog</name>
    <message>
        <source>Merge %1</source>
        <translation>Fusionner %1</translation>
    </message>
    <message>
        <source>Changes that do not say who made them are recorded under this name.</source>
        <translation>Les modifications qui n’indiquent pas leur auteur sont inscrites sous ce nom.</translation>
    </message>
    <message>
        <source>Collea&amp;gue:</source>
        <translation>Collè&amp;gue&#xa0;:</translation>
    </message>
    <message>
        <source>Differences to show</source>
        <translation>Différences à afficher</translation>
    </message>
    <message>
        <source>All differences (%L1)</source>
        <translation>Toutes les différences (%L1)</translation>
    </message>
    <message>
        <source>Take &amp;All</source>
        <translation>&amp;Tout reprendre</translation>
    </message>
    <message>
        <source>&amp;Leave All</source>
        <translation>Tout &amp;laisser</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Éc&amp;outer</translation>
    </message>
    <message>
        <source>Space plays; T takes or leaves the selected rows.</source>
        <translation>Espace fait écouter&#xa0;; T reprend ou laisse les lignes choisies.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>Cop&amp;y the Agreement</source>
        <translation>Co&amp;pier l’accord</translation>
    </message>
    <message>
        <source>&amp;Save the Differences…</source>
        <translation>&amp;Enregistrer les différences…</translation>
    </message>
    <message>
        <source>Add Theirs &amp;Beside Yours</source>
        <translation>A&amp;jouter à côté des vôtres</translation>
    </message>
    <message>
        <source>Imports the file as it is, and changes none of your segments.</source>
        <translation>Importe le fichier tel quel, sans modifier aucun de vos segments.</translation>
    </message>
    <message>
        <source>&amp;Take %1 Change</source>
        <translation>&amp;Reprendre %1 modification</translation>
    </message>
    <message>
        <source>&amp;Take %1 Changes</source>
        <translation>&amp;Reprendre %1 modifications</translation>
    </message>
    <message>
        <source>Save the Differences</source>
        <translation>Enregistrer les différences</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tableau CSV (*.csv)</translation>
    </message>
    <message>
        <source>Changes that replace your own work are not ticked, since yours may be the later. If you have corrected nothing since you sent it, press Take All.</source>
        <translation>Les modifications qui remplacent votre travail ne sont pas cochées, car le vôtre peut être plus récent. Si vous n’avez rien corrigé depuis l’envoi, cliquez sur Tout reprendre.</translation>
    </message>
</context>
<context>
    <name>tymbal::MethodList</name>
    <message>
        <source>Settings of %1</source>
        <translation>Réglages de %1</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Réglages par défaut</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifiés</translation>
    </message>
</context>
<context>
    <name>tymbal::MethodPicker</name>
    <message>
        <source>Settings of %1</source>
        <translation>Réglages de %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifiés</translation>
    </message>
</context>
<context>
    <name>tymbal::ModelPanel</name>
    <message>
        <source>&amp;Load Model…</source>
        <translation>&amp;Charger un modèle…</translation>
    </message>
    <message>
        <source>Load a Model</source>
        <translation>Charger un modèle</translation>
    </message>
    <message>
        <source>&amp;Save Model As…</source>
        <translation>Enregistrer le modèle &amp;sous…</translation>
    </message>
    <message>
        <source>Model &amp;Card</source>
        <translation>&amp;Fiche du modèle</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Charger…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recette</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Classifieur</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Chargement du modèle</translation>
    </message>
    <message>
        <source>Save Model As</source>
        <translation>Enregistrer le modèle sous</translation>
    </message>
    <message>
        <source>Saving the model</source>
        <translation>Enregistrement du modèle</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
    <message>
        <source>The model is trained. Run the survey to apply it.</source>
        <translation>Le modèle est entraîné. Lancez l’inventaire pour l’appliquer.</translation>
    </message>
    <message>
        <source>The model is trained, and ready under Survey.</source>
        <translation>Le modèle est entraîné, et prêt dans Inventaire.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Re&amp;train on the Project</source>
        <translation>Ré&amp;entraîner sur le projet</translation>
    </message>
    <message>
        <source>&amp;Train on the Project</source>
        <translation>&amp;Entraîner sur le projet</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucun pour l’instant</translation>
    </message>
    <message>
        <source>Train one on this project&apos;s labels, or load one.</source>
        <translation>Entraînez-en un sur les étiquettes de ce projet, ou chargez-en un.</translation>
    </message>
    <message>
        <source>%1 new review to learn from</source>
        <translation>%1 nouvelle vérification à apprendre</translation>
    </message>
    <message>
        <source>%1 new reviews to learn from</source>
        <translation>%1 nouvelles vérifications à apprendre</translation>
    </message>
    <message>
        <source>Counting the reviews</source>
        <translation>Comptage des vérifications</translation>
    </message>
    <message>
        <source>Use the Usual Settings</source>
        <translation>Utiliser les réglages habituels</translation>
    </message>
    <message>
        <source>Settings: %1</source>
        <translation>Réglages&#xa0;: %1</translation>
    </message>
    <message>
        <source>Scores are from groups that the model had not heard. Its card tells more.</source>
        <translation>Les scores viennent de groupes que le modèle n’avait pas entendus. Sa fiche en dit plus.</translation>
    </message>
    <message>
        <source>Train &amp;Afresh</source>
        <translation>Entraîner à &amp;neuf</translation>
    </message>
</context>
<context>
    <name>tymbal::NotesView</name>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
</context>
<context>
    <name>tymbal::NumberTicks</name>
    <message>
        <source>Other numbers, with spaces between them</source>
        <translation>Autres nombres, séparés par des espaces</translation>
    </message>
    <message>
        <source>All</source>
        <comment>instances or features</comment>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Other</source>
        <comment>other numbers</comment>
        <translation>Autres</translation>
    </message>
</context>
<context>
    <name>tymbal::OpenTypes</name>
    <message>
        <source>Opening the song types</source>
        <translation>Ouverture des types de chant</translation>
    </message>
    <message>
        <source>Finding song types</source>
        <translation>Recherche des types de chant</translation>
    </message>
    <message>
        <source>Some recordings could not be searched.</source>
        <translation>Certains enregistrements n’ont pas pu être parcourus.</translation>
    </message>
    <message>
        <source>Take Out</source>
        <translation>Sortir</translation>
    </message>
</context>
<context>
    <name>tymbal::PageForm</name>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> ppp</translation>
    </message>
    <message>
        <source>Brackets on enlarged parts</source>
        <translation>Crochets sous les parties agrandies</translation>
    </message>
    <message>
        <source>A bar in each panel</source>
        <translation>Une barre par panneau</translation>
    </message>
    <message>
        <source>A bar in each column</source>
        <translation>Une barre par colonne</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Axes</translation>
    </message>
    <message>
        <source>The height of an oscillogram. Rows with a spectrogram or a spectrum are twice as high.</source>
        <translation>La hauteur d’un oscillogramme. Les rangées à spectrogramme ou à spectre sont deux fois plus hautes.</translation>
    </message>
    <message>
        <source>Of PNG and TIFF</source>
        <translation>Des PNG et des TIFF</translation>
    </message>
    <message>
        <source>One Column</source>
        <translation>Une colonne</translation>
    </message>
    <message>
        <source>Full Width</source>
        <translation>Pleine largeur</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height of rows</source>
        <translation>Hauteur des rangées</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Résolution</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Échelle de temps</translation>
    </message>
</context>
<context>
    <name>tymbal::PageView</name>
    <message>
        <source>Page of the manual</source>
        <translation>Page du manuel</translation>
    </message>
</context>
<context>
    <name>tymbal::PanelForm</name>
    <message>
        <source>Add a Curve</source>
        <translation>Ajouter une courbe</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>La retirer</translation>
    </message>
    <message>
        <source> dB</source>
        <translation> dB</translation>
    </message>
    <message>
        <source>In colour</source>
        <translation>En couleur</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>The same down the column</source>
        <translation>Pareil dans toute la colonne</translation>
    </message>
    <message>
        <source>Oscillogram</source>
        <translation>Oscillogramme</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Spectrogramme</translation>
    </message>
    <message>
        <source>Power spectrum</source>
        <translation>Spectre de puissance</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>From edge to edge. Type it as 2 s or as 250 ms.</source>
        <translation>D’un bord à l’autre. Tapez par exemple 2 s ou 250 ms.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>For every panel of this recording on the plate</source>
        <translation>Pour tous les panneaux de cet enregistrement sur la planche</translation>
    </message>
    <message>
        <source>Type the name in full, with any author. Its italics are set for you.</source>
        <translation>Tapez le nom en entier, avec son auteur s’il y a lieu. L’italique est mis pour vous.</translation>
    </message>
    <message>
        <source>Against the other panels of its row</source>
        <translation>Par rapport aux autres panneaux de sa rangée</translation>
    </message>
    <message>
        <source>As the page&apos;s</source>
        <translation>Comme la page</translation>
    </message>
    <message>
        <source>Whether the settings below change the panels above and beneath this one too</source>
        <translation>Si les réglages ci-dessous changent aussi les panneaux du dessus et du dessous</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Montre</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>High-pass</source>
        <translation>Passe-haut</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Jusqu’à</translation>
    </message>
    <message>
        <source>FFT window</source>
        <translation>Fenêtre FFT</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Share of width</source>
        <translation>Part de largeur</translation>
    </message>
    <message>
        <source>Height of row</source>
        <translation>Hauteur de la rangée</translation>
    </message>
    <message>
        <source>No longer in the project</source>
        <translation>N’est plus dans le projet</translation>
    </message>
    <message>
        <source>All, mixed</source>
        <translation>Tous, mélangés</translation>
    </message>
    <message>
        <source>The recording&apos;s own filter applies too: %1.</source>
        <translation>Le filtre de l’enregistrement s’applique aussi&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>tymbal::PastRuns</name>
    <message>
        <source>Each run is kept in the project, with its settings and its seed.</source>
        <translation>Chaque exécution est conservée dans le projet, avec ses réglages et sa graine.</translation>
    </message>
    <message>
        <source>Past runs</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Use Its Settings</source>
        <translation>Reprendre ses réglages</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>Elle est illisible.</translation>
    </message>
    <message>
        <source>%1 of %2 trials</source>
        <translation>%1 sur %2 essais</translation>
    </message>
    <message>
        <source>%1 trial</source>
        <translation>%1 essai</translation>
    </message>
    <message>
        <source>%1 trials</source>
        <translation>%1 essais</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>rang %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>graine %1</translation>
    </message>
    <message>
        <source>⚠ Labels have changed since</source>
        <translation>⚠ Étiquettes modifiées depuis</translation>
    </message>
    <message>
        <source>Delete this run from the project?</source>
        <translation>Supprimer cette exécution du projet&#xa0;?</translation>
    </message>
    <message>
        <source>%1

That cannot be undone.</source>
        <translation>%1

Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Accuracy %1 per recording</source>
        <translation>Exactitude %1 par enregistrement</translation>
    </message>
</context>
<context>
    <name>tymbal::PlatePreview</name>
    <message>
        <source>Preview of the plate</source>
        <translation>Aperçu de la planche</translation>
    </message>
</context>
<context>
    <name>tymbal::PlateSources</name>
    <message>
        <source>Choosing stretches of song</source>
        <translation>Choix des passages de chant</translation>
    </message>
    <message>
        <source>New Plate</source>
        <translation>Nouvelle planche</translation>
    </message>
    <message>
        <source>Which species get a row?</source>
        <translation>Quelles espèces ont une rangée&#xa0;?</translation>
    </message>
    <message>
        <source>Some recordings were passed over.</source>
        <translation>Certains enregistrements ont été ignorés.</translation>
    </message>
    <message>
        <source>The species fill %1 plates. Choose among them in the list at the top left.</source>
        <translation>Les espèces remplissent %1 planches. Choisissez dans la liste en haut à gauche.</translation>
    </message>
</context>
<context>
    <name>tymbal::PlateToolBar</name>
    <message>
        <source>Plate</source>
        <translation>Planche</translation>
    </message>
    <message>
        <source>&amp;Plates</source>
        <translation>&amp;Planches</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>Pa&amp;nel</source>
        <translation>Pa&amp;nneau</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>New, of &amp;All Species</source>
        <translation>Nouvelle, de &amp;toutes les espèces</translation>
    </message>
    <message>
        <source>New, of &amp;Some Species…</source>
        <translation>Nouvelle, de &amp;certaines espèces…</translation>
    </message>
    <message>
        <source>New and &amp;Empty</source>
        <translation>Nouvelle et &amp;vide</translation>
    </message>
    <message>
        <source>&amp;Duplicate This Plate</source>
        <translation>&amp;Dupliquer cette planche</translation>
    </message>
    <message>
        <source>De&amp;lete This Plate</source>
        <translation>&amp;Supprimer cette planche</translation>
    </message>
    <message>
        <source>A &amp;Row of the Recording in Annotate</source>
        <translation>Une &amp;rangée de l’enregistrement d’Annoter</translation>
    </message>
    <message>
        <source>The Selection or &amp;View in Annotate</source>
        <translation>La sélection ou la &amp;vue d’Annoter</translation>
    </message>
    <message>
        <source>An &amp;Oscillogram Beside This Panel</source>
        <translation>Un &amp;oscillogramme à côté de ce panneau</translation>
    </message>
    <message>
        <source>A Spectro&amp;gram Beside This Panel</source>
        <translation>Un spectro&amp;gramme à côté de ce panneau</translation>
    </message>
    <message>
        <source>A &amp;Spectrum Beside This Panel</source>
        <translation>Un &amp;spectre à côté de ce panneau</translation>
    </message>
    <message>
        <source>Spectrograms &amp;Below This Row</source>
        <translation>&amp;Des spectrogrammes sous cette rangée</translation>
    </message>
    <message>
        <source>A Spectrum in &amp;Every Row</source>
        <translation>Un spectre dans &amp;chaque rangée</translation>
    </message>
    <message>
        <source>The Spectra of All Rows, Over&amp;laid</source>
        <translation>Les spectres de &amp;toutes les rangées, superposés</translation>
    </message>
    <message>
        <source>Move It &amp;Left</source>
        <translation>Le déplacer à &amp;gauche</translation>
    </message>
    <message>
        <source>Move It &amp;Right</source>
        <translation>Le déplacer à &amp;droite</translation>
    </message>
    <message>
        <source>Give It a Row of Its &amp;Own</source>
        <translation>Lui donner sa &amp;propre rangée</translation>
    </message>
    <message>
        <source>Move Its Row &amp;Up</source>
        <translation>&amp;Monter sa rangée</translation>
    </message>
    <message>
        <source>Move Its Row &amp;Down</source>
        <translation>De&amp;scendre sa rangée</translation>
    </message>
    <message>
        <source>Re&amp;move It</source>
        <translation>Le &amp;retirer</translation>
    </message>
    <message>
        <source>Remove Its Ro&amp;w</source>
        <translation>Re&amp;tirer sa rangée</translation>
    </message>
</context>
<context>
    <name>tymbal::PlateWindow</name>
    <message>
        <source>&amp;Copy Caption</source>
        <translation>&amp;Copier la légende</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>Plates</source>
        <translation>Planches</translation>
    </message>
    <message>
        <source>Make the Usual Plate</source>
        <translation>Faire la planche habituelle</translation>
    </message>
    <message>
        <source>Choose the Species…</source>
        <translation>Choisir les espèces…</translation>
    </message>
    <message>
        <source>Add the Recording in Annotate</source>
        <translation>Ajouter l’enregistrement d’Annoter</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Drag a panel or a bracket to move it in time.</source>
        <translation>Faites glisser un panneau ou un crochet pour le déplacer dans le temps.</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panneau</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>&amp;Play It</source>
        <translation>L’&amp;écouter</translation>
    </message>
    <message>
        <source>&amp;Choose Its Row&apos;s Stretches Again</source>
        <translation>&amp;Choisir à nouveau les passages de sa rangée</translation>
    </message>
    <message>
        <source>Show It in &amp;Annotate</source>
        <translation>Le montrer dans &amp;Annoter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Choosing stretches of song…</source>
        <translation>Choix des passages de chant…</translation>
    </message>
    <message>
        <source>This plate is empty</source>
        <translation>Cette planche est vide</translation>
    </message>
    <message>
        <source>This project has no plate yet</source>
        <translation>Ce projet n’a pas encore de planche</translation>
    </message>
    <message>
        <source>The usual plate has a row for each species, with oscillograms at three time scales. You can then change anything on it.</source>
        <translation>La planche habituelle a une rangée par espèce, avec des oscillogrammes à trois échelles de temps. Vous pouvez ensuite tout y changer.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dessin en cours…</translation>
    </message>
    <message>
        <source>%1 × %2 mm, which is higher than most journals&apos; pages</source>
        <translation>%1 × %2 mm, soit plus haut que la page de la plupart des revues</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>The caption is copied, with its italics.</source>
        <translation>La légende est copiée, avec son italique.</translation>
    </message>
    <message>
        <source>Save Plate</source>
        <translation>Enregistrer la planche</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Écrit&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>tymbal::PlotExportDialog</name>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> ppp</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Exporter la figure</translation>
    </message>
    <message>
        <source>&amp;Figure</source>
        <translation>&amp;Figure</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largeur</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texte</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>PDF and SVG stay sharp at any size.</source>
        <translation>PDF et SVG restent nets à toute taille.</translation>
    </message>
    <message>
        <source>It is wider than you asked, to stay legible.</source>
        <translation>Elle est plus large que demandé, pour rester lisible.</translation>
    </message>
    <message>
        <source>Save Figure</source>
        <translation>Enregistrer la figure</translation>
    </message>
    <message>
        <source>With a &amp;caption</source>
        <translation>&amp;Avec une légende</translation>
    </message>
    <message>
        <source>C&amp;opy Caption</source>
        <translation>C&amp;opier la légende</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>&amp;Résolution</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Panneaux</translation>
    </message>
    <message>
        <source>%1 × %2 pixels as PNG or TIFF</source>
        <translation>%1 × %2 pixels en PNG ou TIFF</translation>
    </message>
    <message>
        <source>The text is %1 pt, so that the figure fits a page.</source>
        <translation>Le texte est en %1 pt, pour que la figure tienne sur une page.</translation>
    </message>
</context>
<context>
    <name>tymbal::PreviewView</name>
    <message>
        <source>Time (ms)</source>
        <translation>Temps (ms)</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Temps (s)</translation>
    </message>
</context>
<context>
    <name>tymbal::Previewing</name>
    <message>
        <source>Show the Detector&apos;s Se&amp;ttings</source>
        <translation>Afficher les &amp;réglages du détecteur</translation>
    </message>
    <message>
        <source>Pre&amp;view While the Settings Show</source>
        <translation>Aperçu &amp;quand les réglages sont affichés</translation>
    </message>
    <message>
        <source>The preview is turned off in the Detect menu.</source>
        <translation>L’aperçu est désactivé dans le menu Détection.</translation>
    </message>
    <message>
        <source>Zoom in to preview: to %1 or less.</source>
        <translation>Pour l’aperçu, zoomez à %1 ou moins.</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>Analyse…</translation>
    </message>
    <message>
        <source>No preview. %1</source>
        <translation>Pas d’aperçu. %1</translation>
    </message>
    <message>
        <source>Nothing found in view. Lock the song&apos;s band, or change the settings.</source>
        <translation>Rien dans la vue. Verrouillez la bande du chant, ou modifiez les réglages.</translation>
    </message>
    <message>
        <source>%1 in view, %2</source>
        <translation>%1 dans la vue, %2</translation>
    </message>
</context>
<context>
    <name>tymbal::Projects</name>
    <message>
        <source>Open a project by itself, then add recordings to it.</source>
        <translation>Ouvrez un projet seul, puis ajoutez-y des enregistrements.</translation>
    </message>
    <message>
        <source>Adding recordings</source>
        <translation>Ajout des enregistrements</translation>
    </message>
    <message>
        <source>Making the demo</source>
        <translation>Création de la démo</translation>
    </message>
    <message>
        <source>These songs are synthetic. Drag across a sound to mark it, press Space to hear it, or go to Compare and press Run. File ▸ Open takes your own recordings.</source>
        <translation>Ces chants sont synthétiques. Faites glisser sur un son pour le marquer, appuyez sur Espace pour l’écouter, ou allez dans Comparer et lancez la comparaison. Fichier ▸ Ouvrir accepte vos propres enregistrements.</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Nouveau projet</translation>
    </message>
    <message>
        <source>Insects</source>
        <translation>Insectes</translation>
    </message>
    <message>
        <source>%1 exists, and a new project would lose its labels. Choose another name.</source>
        <translation>%1 existe, et un nouveau projet en effacerait les étiquettes. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Open a Folder of Recordings</source>
        <translation>Ouvrir un dossier d’enregistrements</translation>
    </message>
    <message>
        <source>Add Recordings</source>
        <translation>Ajouter des enregistrements</translation>
    </message>
    <message>
        <source>Add a Folder of Recordings</source>
        <translation>Ajouter un dossier d’enregistrements</translation>
    </message>
    <message>
        <source>Save Project As</source>
        <translation>Enregistrer le projet sous</translation>
    </message>
    <message>
        <source>“%1” is still running.</source>
        <translation>La tâche «&#xa0;%1&#xa0;» n’est pas terminée.</translation>
    </message>
    <message>
        <source>Leaving the project stops it.</source>
        <translation>Quitter le projet l’arrête.</translation>
    </message>
    <message>
        <source>Stop It</source>
        <translation>L’arrêter</translation>
    </message>
    <message>
        <source>Give this project a name and a place?</source>
        <translation>Donner un nom et un emplacement à ce projet&#xa0;?</translation>
    </message>
    <message>
        <source>Your work is saved either way. Unfiled, it stays under File ▸ Recent, and comes back when you open the same audio.</source>
        <translation>Votre travail est enregistré dans les deux cas. En brouillon, il reste dans Fichier ▸ Récents et revient quand vous ouvrez le même audio.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Leave Unfiled</source>
        <translation>Laisser en brouillon</translation>
    </message>
    <message>
        <source>Opening recordings</source>
        <translation>Ouverture des enregistrements</translation>
    </message>
    <message>
        <source>Nothing was opened.</source>
        <translation>Rien n’a été ouvert.</translation>
    </message>
    <message>
        <source>Your earlier work on these recordings is in %1.</source>
        <translation>Votre travail précédent sur ces enregistrements est dans %1.</translation>
    </message>
    <message>
        <source>Open That Project</source>
        <translation>Ouvrir ce projet</translation>
    </message>
    <message>
        <source>%1 exists. To replace it, choose it by its full name.</source>
        <translation>%1 existe. Pour le remplacer, choisissez-le par son nom complet.</translation>
    </message>
    <message>
        <source>What do the columns of %1 hold?</source>
        <translation>Que contiennent les colonnes de %1&#xa0;?</translation>
    </message>
</context>
<context>
    <name>tymbal::Proposing</name>
    <message>
        <source>Detect in the &amp;Selected Recordings</source>
        <translation>Détecter dans les enregistrements &amp;sélectionnés</translation>
    </message>
    <message>
        <source>Detect in the &amp;Whole Project</source>
        <translation>Détecter dans &amp;tout le projet</translation>
    </message>
    <message>
        <source>&amp;Find Similar in This Recording</source>
        <translation>&amp;Chercher des sons similaires dans cet enregistrement</translation>
    </message>
    <message>
        <source>Find Similar in the Whole &amp;Project</source>
        <translation>Chercher des sons similaires dans tout le &amp;projet</translation>
    </message>
    <message>
        <source>Only the locked band, %1, was searched.</source>
        <translation>Seule la bande verrouillée, %1, a été analysée.</translation>
    </message>
    <message>
        <source>Detecting</source>
        <translation>Détection</translation>
    </message>
    <message>
        <source>Select the song&apos;s band with a box and detect again, or change the settings under Detect.</source>
        <translation>Sélectionnez la bande du chant avec un cadre et relancez la détection, ou modifiez les réglages dans Détection.</translation>
    </message>
    <message>
        <source>Finding similar sounds</source>
        <translation>Recherche de sons similaires</translation>
    </message>
    <message>
        <source>Find Similar</source>
        <translation>Chercher des sons similaires</translation>
    </message>
    <message>
        <source>Select more examples, or lower the similarity under Detect.</source>
        <translation>Sélectionnez plus d’exemples, ou baissez la similarité dans Détection.</translation>
    </message>
    <message>
        <source>%1 proposal.</source>
        <translation>%1 proposition.</translation>
    </message>
    <message>
        <source>%1 proposals.</source>
        <translation>%1 propositions.</translation>
    </message>
    <message>
        <source>Tab goes to the next; Enter or a number key confirms it, Delete rejects it, P selects them all.</source>
        <translation>Tab passe à la suivante&#xa0;; Entrée ou un chiffre la confirme, Suppr la rejette, P les sélectionne toutes.</translation>
    </message>
    <message>
        <source>Nothing new: all that was found is marked already.</source>
        <translation>Rien de nouveau&#xa0;: tout ce qui a été trouvé est déjà marqué.</translation>
    </message>
    <message>
        <source>Nothing was found. %1</source>
        <translation>Rien n’a été trouvé. %1</translation>
    </message>
    <message>
        <source>Detect</source>
        <comment>a step to undo</comment>
        <translation>Détecter</translation>
    </message>
    <message>
        <source>Detect in T&amp;his Recording or Selection</source>
        <translation>&amp;Détecter dans cet enregistrement ou la sélection</translation>
    </message>
</context>
<context>
    <name>tymbal::RecordingPane</name>
    <message>
        <source>Search recordings</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Non terminés</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminés</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Sans étiquette</translation>
    </message>
    <message>
        <source>Finished: every song is labelled</source>
        <translation>Terminé&#xa0;: tout est étiqueté</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>No recording matches the search.</source>
        <translation>Aucun enregistrement ne correspond à la recherche.</translation>
    </message>
    <message>
        <source>In a finished recording, the sound between segments counts as background when classifiers are compared.</source>
        <translation>Dans un enregistrement terminé, le son entre les segments compte comme bruit de fond pour comparer les classifieurs.</translation>
    </message>
    <message>
        <source>Mark as Finished</source>
        <translation>Marquer comme terminé</translation>
    </message>
    <message>
        <source>Mark as Unfinished</source>
        <translation>Marquer comme non terminé</translation>
    </message>
    <message>
        <source>%L1 recordings</source>
        <translation>%L1 enregistrements</translation>
    </message>
    <message>
        <source>%L1 of %L2 finished</source>
        <translation>Terminés&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>%1 shown</source>
        <comment>one recording</comment>
        <translation>%1 affiché</translation>
    </message>
    <message>
        <source>%1 shown</source>
        <comment>recordings</comment>
        <translation>%1 affichés</translation>
    </message>
</context>
<context>
    <name>tymbal::ReportTable</name>
    <message>
        <source>Recording</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Couche</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Début (s)</translation>
    </message>
    <message>
        <source>Syllables</source>
        <translation>Syllabes</translation>
    </message>
    <message>
        <source>Echemes</source>
        <translation>Échèmes</translation>
    </message>
    <message>
        <source>Mean temperature</source>
        <translation>Température moyenne</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Température</translation>
    </message>
    <message>
        <source>Song type</source>
        <translation>Type de chant</translation>
    </message>
    <message>
        <source>%1, doubtful</source>
        <translation>%1, douteux</translation>
    </message>
    <message>
        <source>Individuals</source>
        <translation>Individus</translation>
    </message>
</context>
<context>
    <name>tymbal::ResultsPage</name>
    <message>
        <source>Labels have changed since</source>
        <translation>Étiquettes modifiées depuis</translation>
    </message>
    <message>
        <source>Per recording</source>
        <translation>Par enregistrement</translation>
    </message>
    <message>
        <source>Per instance</source>
        <translation>Par instance</translation>
    </message>
    <message>
        <source>Count each recording once, or each of the short pieces that were cut from it.</source>
        <translation>Compter chaque enregistrement une fois, ou chacun des courts fragments qui en sont tirés.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Effectifs</translation>
    </message>
    <message>
        <source>Row percentages</source>
        <translation>% par ligne</translation>
    </message>
    <message>
        <source>Percentages of each true class let rare classes be compared with common ones.</source>
        <translation>Les pourcentages de chaque classe réelle permettent de comparer les classes rares aux classes fréquentes.</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>The labelled sound or its groups are no longer what was tested. Run again.</source>
        <translation>Le son étiqueté ou ses groupes ne sont plus ceux qui ont été testés. Relancez la comparaison.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Confusion</translation>
    </message>
    <message>
        <source>Hides the leaderboard; Esc brings it back. A double click on a matrix shows that one alone.</source>
        <translation>Masque le classement&#xa0;; Échap le rétablit. Un double-clic sur une matrice l’affiche seule.</translation>
    </message>
    <message>
        <source>%1 of %2 trials so far.</source>
        <translation>%1 sur %2 essais pour l’instant.</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 trials.</source>
        <translation>Arrêt après %1 sur %2 essais.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Ce qui est compté</translation>
    </message>
    <message>
        <source>What the cells show</source>
        <translation>Contenu des cellules</translation>
    </message>
    <message>
        <source>Shrinks the matrices to show their whole pattern, with as many names as fit.</source>
        <translation>Réduit les matrices pour les montrer en entier, avec autant de noms que la place le permet.</translation>
    </message>
</context>
<context>
    <name>tymbal::ReviewFilter</name>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Reviewed or not</source>
        <translation>Vérifiées ou non</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Vérifiées</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Most informative first</source>
        <translation>Les plus informatives</translation>
    </message>
    <message>
        <source>Surest first</source>
        <translation>Les plus sûres</translation>
    </message>
    <message>
        <source>Earliest first</source>
        <translation>Les plus anciennes</translation>
    </message>
    <message>
        <source>The most informative are those that the model is least sure of, from as many recordings as can be. It learns most from them.</source>
        <translation>Les plus informatives sont celles dont le modèle est le moins sûr, prises dans le plus d’enregistrements possible. Ce sont elles qui lui apprennent le plus.</translation>
    </message>
    <message>
        <source>Least confidence</source>
        <translation>Confiance minimale</translation>
    </message>
    <message>
        <source>Most confidence</source>
        <translation>Confiance maximale</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>Every label</source>
        <translation>Toutes les étiquettes</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>%L1; %L2 reviewed</source>
        <translation>%L1 ; %L2 vérifiées</translation>
    </message>
</context>
<context>
    <name>tymbal::ReviewPage</name>
    <message>
        <source>Detections</source>
        <translation>Détections</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Accepter</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>&amp;Reject: No Insect Sings Here</source>
        <translation>&amp;Rejeter&#xa0;: aucun insecte ne chante ici</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>&amp;Set Aside: Neither Count nor Learn It</source>
        <translation>&amp;Mettre de côté&#xa0;: ni compter ni apprendre</translation>
    </message>
    <message>
        <source>Set Aside</source>
        <translation>Mettre de côté</translation>
    </message>
    <message>
        <source>Re&amp;label…</source>
        <translation>Rééti&amp;queter…</translation>
    </message>
    <message>
        <source>Label as Candidate &amp;%1</source>
        <translation>Donner l’étiquette candidate &amp;%1</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Réétiqueter</translation>
    </message>
    <message>
        <source>&amp;Take the Review Back</source>
        <translation>A&amp;nnuler la vérification</translation>
    </message>
    <message>
        <source>Take Review Back</source>
        <translation>Annuler la vérification</translation>
    </message>
    <message>
        <source>&amp;Open in Annotate</source>
        <translation>&amp;Ouvrir dans Annoter</translation>
    </message>
    <message>
        <source>&amp;Hear the Next After Each Review</source>
        <translation>Écouter la &amp;suivante après chaque vérification</translation>
    </message>
    <message>
        <source>Re&amp;fresh the Tiles</source>
        <translation>Actualiser les &amp;vignettes</translation>
    </message>
    <message>
        <source>Accept (A)</source>
        <translation>Accepter (A)</translation>
    </message>
    <message>
        <source>Reject (R)</source>
        <translation>Rejeter (R)</translation>
    </message>
    <message>
        <source>Relabel (L)</source>
        <translation>Réétiqueter (L)</translation>
    </message>
    <message>
        <source>The model found no song that it knows. Lower the threshold, or label some of these recordings and retrain.</source>
        <translation>Le modèle n’a trouvé aucun chant connu. Baissez le seuil, ou étiquetez certains de ces enregistrements et réentraînez-le.</translation>
    </message>
    <message>
        <source>Detections appear here as recordings are finished.</source>
        <translation>Les détections s’affichent ici à mesure que les enregistrements sont analysés.</translation>
    </message>
    <message>
        <source>Choose a label, or type a new one:</source>
        <translation>Choisissez une étiquette, ou saisissez-en une nouvelle&#xa0;:</translation>
    </message>
    <message>
        <source>That was the last tile. F5 brings those that are left; Ctrl+T retrains.</source>
        <translation>C’était la dernière vignette. F5 affiche celles qui restent&#xa0;; Ctrl+T réentraîne le modèle.</translation>
    </message>
    <message>
        <source>Add Recording</source>
        <translation>Ajouter un enregistrement</translation>
    </message>
    <message>
        <source>%L1 detections are selected.</source>
        <translation>%L1 détections sont sélectionnées.</translation>
    </message>
    <message>
        <source>%L1 of %L2: More</source>
        <translation>%L1 sur %L2&#xa0;: suite</translation>
    </message>
    <message>
        <source>%L1 shown: Refresh</source>
        <translation>%L1 à l’écran&#xa0;: actualiser</translation>
    </message>
    <message>
        <source>Is the label right? A: yes. R: no. L: no, and I can name it. S: I cannot tell.</source>
        <translation>L’étiquette est-elle juste ? A : oui. R : non. L : non, et je peux la nommer. S : je ne sais pas.</translation>
    </message>
    <message>
        <source>This sample has no detections.</source>
        <translation>Cet échantillon n’a aucune détection.</translation>
    </message>
    <message>
        <source>Nothing is left to show. Widen the choice above, or retrain and run the survey again. A sample&apos;s detections are under Validate.</source>
        <translation>Il ne reste rien à montrer. Élargissez le choix ci-dessus, ou réentraînez et relancez l’inventaire. Les détections d’un échantillon sont sous Valider.</translation>
    </message>
</context>
<context>
    <name>tymbal::Reviewing</name>
    <message>
        <source>&amp;Next Segment</source>
        <translation>Segment &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Previous Segment</source>
        <translation>Segment &amp;précédent</translation>
    </message>
    <message>
        <source>&amp;Hear Each Segment on Arrival</source>
        <translation>Écouter c&amp;haque segment atteint</translation>
    </message>
    <message>
        <source>Each segment plays as you come to it.</source>
        <translation>Chaque segment est lu quand vous y arrivez.</translation>
    </message>
    <message>
        <source>&amp;Confirm</source>
        <translation>Conf&amp;irmer</translation>
    </message>
    <message>
        <source>&amp;Delete or Reject</source>
        <translation>Supprimer ou &amp;rejeter</translation>
    </message>
    <message>
        <source>Delete &amp;Without Teaching the Model</source>
        <translation>Supprimer sans l’apprendre au &amp;modèle</translation>
    </message>
    <message>
        <source>Select &amp;All in the Table</source>
        <translation>&amp;Tout sélectionner dans le tableau</translation>
    </message>
    <message>
        <source>Select the P&amp;roposals</source>
        <translation>Sélectionner &amp;les propositions</translation>
    </message>
    <message>
        <source>Select N&amp;one</source>
        <translation>Tout &amp;désélectionner</translation>
    </message>
    <message>
        <source>Add Label</source>
        <translation>Ajouter une étiquette</translation>
    </message>
    <message>
        <source>Label Segments</source>
        <translation>Étiqueter des segments</translation>
    </message>
    <message>
        <source>Labelled %1 as “%2”.</source>
        <translation>Étiquette «&#xa0;%2&#xa0;» donnée à %1.</translation>
    </message>
    <message>
        <source>No proposal follows. Ctrl+Enter marks the recording as finished, and opens the next.</source>
        <translation>Aucune proposition ne suit. Ctrl+Entrée marque l’enregistrement comme terminé et ouvre le suivant.</translation>
    </message>
    <message>
        <source>There is no later segment. N opens the next unfinished recording.</source>
        <translation>Il n’y a pas de segment suivant. N ouvre le prochain enregistrement non terminé.</translation>
    </message>
    <message>
        <source>There is no earlier segment.</source>
        <translation>Il n’y a pas de segment précédent.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmer</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>Delete %1 Segment</source>
        <translation>Supprimer %1 segment</translation>
    </message>
    <message>
        <source>Delete %1 Segments</source>
        <translation>Supprimer %1 segments</translation>
    </message>
    <message>
        <source>Kept %1 as background, for the model to learn from. Shift+Delete would discard instead.</source>
        <translation>Gardé comme bruit de fond pour entraîner le modèle&#xa0;: %1. Maj+Suppr supprime sans rien garder.</translation>
    </message>
</context>
<context>
    <name>tymbal::RunPanel</name>
    <message>
        <source>Add a &amp;Folder to Survey…</source>
        <translation>Ajouter un &amp;dossier à inventorier…</translation>
    </message>
    <message>
        <source>Add a Folder to Survey</source>
        <translation>Ajouter un dossier à inventorier</translation>
    </message>
    <message>
        <source>&amp;Pause Survey</source>
        <translation>Mettre l’inventaire en &amp;pause</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Ignoré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Folders to survey</source>
        <translation>Dossiers à inventorier</translation>
    </message>
    <message>
        <source>The least confidence of a detection. A lower one finds more songs, and makes more mistakes.</source>
        <translation>La confiance minimale d’une détection. Plus basse, elle trouve plus de chants, mais fait plus d’erreurs.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Drop the detections in %1?</source>
        <translation>Abandonner les détections de %1&#xa0;?</translation>
    </message>
    <message>
        <source>A survey holds only the folders in the list. Your reviews stay in the project.</source>
        <translation>Un inventaire ne contient que les dossiers de la liste. Vos vérifications restent dans le projet.</translation>
    </message>
    <message>
        <source>Drop Them</source>
        <translation>Les abandonner</translation>
    </message>
    <message>
        <source>Keep the Survey As</source>
        <translation>Enregistrer l’inventaire sous</translation>
    </message>
    <message>
        <source>Tymbal surveys (*%1)</source>
        <translation>Inventaires Tymbal (*%1)</translation>
    </message>
    <message>
        <source>Surveying</source>
        <translation>Inventaire en cours</translation>
    </message>
    <message>
        <source>The survey is paused. What it has finished is kept.</source>
        <translation>L’inventaire est en pause. Ce qui est terminé est conservé.</translation>
    </message>
    <message>
        <source>Heard: %1, %2</source>
        <translation>Analysé&#xa0;: %1, %2</translation>
    </message>
    <message>
        <source>To do: %1, %2</source>
        <translation>À faire&#xa0;: %1, %2</translation>
    </message>
    <message>
        <source>This is only shard %1/%2.</source>
        <translation>Ce n’est que le lot %1/%2.</translation>
    </message>
    <message>
        <source>It was made with %1, so a run starts a new survey.</source>
        <translation>Il a été fait avec %1&#xa0;: le relancer crée un nouvel inventaire.</translation>
    </message>
    <message>
        <source>&amp;Run Survey</source>
        <translation>&amp;Lancer l’inventaire</translation>
    </message>
    <message>
        <source>Su&amp;rvey New Files</source>
        <translation>Ana&amp;lyser les nouveaux fichiers</translation>
    </message>
    <message>
        <source>&amp;Resume Survey</source>
        <translation>&amp;Reprendre l’inventaire</translation>
    </message>
    <message>
        <source>Show %1 Skipped File</source>
        <translation>Voir %1 fichier ignoré</translation>
    </message>
    <message>
        <source>Show %1 Skipped Files</source>
        <translation>Voir %1 fichiers ignorés</translation>
    </message>
    <message>
        <source>Survey</source>
        <comment>a file&apos;s name</comment>
        <translation>Inventaire</translation>
    </message>
    <message>
        <source>Files play this many times slower than life, unless their metadata gives another factor.</source>
        <translation>Facteur de ralenti des fichiers par rapport au réel, sauf si leurs métadonnées en donnent un autre.</translation>
    </message>
    <message>
        <source>Time expansion</source>
        <translation>Expansion de temps</translation>
    </message>
    <message>
        <source>Making the demo</source>
        <translation>Création de la démo</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Les écarter</translation>
    </message>
</context>
<context>
    <name>tymbal::SaveTrouble</name>
    <message>
        <source>Your last edits never reached this file, and it has been replaced since. The project as you left it is beside it, as “%1”.</source>
        <translation>Vos dernières modifications n’ont jamais atteint ce fichier, qui a été remplacé depuis. Le projet tel que vous l’avez laissé est à côté, sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Open My Version</source>
        <translation>Ouvrir ma version</translation>
    </message>
    <message>
        <source>%1 was moved or deleted while it was open, so Tymbal has saved it there again. Your edits go into this file, and not into one that was moved. To move a project, use File ▸ Save As.</source>
        <translation>%1 a été déplacé ou supprimé pendant qu’il était ouvert&#xa0;; Tymbal l’a donc enregistré de nouveau à cet endroit. Vos modifications vont dans ce fichier, et non dans celui qui a été déplacé. Pour déplacer un projet, utilisez Fichier ▸ Enregistrer sous.</translation>
    </message>
    <message>
        <source>Another version has taken the place of “%1”, perhaps from a colleague or a sync program. It is untouched. All of your work carries on beside it, in “%2”.</source>
        <translation>Une autre version a pris la place de «&#xa0;%1&#xa0;», venant peut-être d’un collègue ou d’un logiciel de synchronisation. Elle reste intacte. Tout votre travail continue à côté, dans «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Open the Other Version</source>
        <translation>Ouvrir l’autre version</translation>
    </message>
    <message>
        <source>The project&apos;s file cannot be saved. %1. Your edits are kept on this computer, and Tymbal keeps trying.</source>
        <translation>Le fichier du projet ne peut pas être enregistré. %1. Vos modifications sont gardées sur cet ordinateur, et Tymbal continue d’essayer.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>The project&apos;s file can be saved again, and has all of your edits.</source>
        <translation>Le fichier du projet peut de nouveau être enregistré, et contient toutes vos modifications.</translation>
    </message>
    <message>
        <source>Every edit is saved as you make it, in %1.</source>
        <translation>Chaque modification est enregistrée aussitôt, dans %1.</translation>
    </message>
    <message>
        <source>The project&apos;s file cannot be saved. %1.</source>
        <translation>Le fichier du projet ne peut pas être enregistré. %1.</translation>
    </message>
    <message>
        <source>Save the project elsewhere, or keep it on this computer, under File ▸ Recent.</source>
        <translation>Enregistrez le projet ailleurs, ou gardez-le sur cet ordinateur, sous Fichier ▸ Récents.</translation>
    </message>
    <message>
        <source>Keep Unfiled</source>
        <translation>Garder en brouillon</translation>
    </message>
</context>
<context>
    <name>tymbal::ScoredSounds</name>
    <message>
        <source>The sound behind the chosen row, curve or cell</source>
        <translation>Le son derrière la ligne, la courbe ou la case choisie</translation>
    </message>
    <message>
        <source>Space hears one; Enter opens it in Annotate.</source>
        <translation>Espace en fait entendre un&#xa0;; Entrée l’ouvre dans Annoter.</translation>
    </message>
    <message>
        <source>Click a row, a curve or a cell to see its sound.</source>
        <translation>Cliquez sur une ligne, une courbe ou une case pour voir son contenu sonore.</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Manqué&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 is not in this project. To see it in Annotate, open those data.</source>
        <translation>%1 n’est pas dans ce projet. Pour le voir dans Annoter, ouvrez ces données.</translation>
    </message>
</context>
<context>
    <name>tymbal::SecondRecording</name>
    <message>
        <source>Second recording</source>
        <translation>Second enregistrement</translation>
    </message>
    <message>
        <source>Play the second recording&apos;s selection, or what is in view</source>
        <translation>Lire la sélection du second enregistrement, ou sa partie visible</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>tymbal::SegmentEditing</name>
    <message>
        <source>&amp;Add at Selection and Type Its Label</source>
        <translation>&amp;Ajouter sur la sélection et saisir l’étiquette</translation>
    </message>
    <message>
        <source>Add at &amp;Playhead and Type Its Label</source>
        <translation>A&amp;jouter à la tête de lecture et saisir l’étiquette</translation>
    </message>
    <message>
        <source>Sp&amp;lit at Cursor</source>
        <translation>Sci&amp;nder au curseur</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionner</translation>
    </message>
    <message>
        <source>Fit &amp;Edges to the Sound</source>
        <translation>Ajuster les &amp;bords au son</translation>
    </message>
    <message>
        <source>The tier of the segments that you draw</source>
        <translation>La couche des segments que vous tracez</translation>
    </message>
    <message>
        <source>Move or Resize</source>
        <translation>Déplacer ou redimensionner</translation>
    </message>
    <message>
        <source>&amp;Draw Time Spans</source>
        <translation>&amp;Tracer des plages de temps</translation>
    </message>
    <message>
        <source>Draw Time-Frequency &amp;Boxes</source>
        <translation>Tracer des &amp;cadres temps-fréquence</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Sélectionner</translation>
    </message>
    <message>
        <source>S&amp;nap to the Sound while Drawing</source>
        <translation>Ai&amp;manter le tracé au son</translation>
    </message>
    <message>
        <source>Draw on the Next &amp;Tier</source>
        <translation>Tracer sur la couche sui&amp;vante</translation>
    </message>
    <message>
        <source>Add Segment</source>
        <translation>Ajouter un segment</translation>
    </message>
    <message>
        <source>Click inside a segment, where it is to be split.</source>
        <translation>Cliquez dans un segment, là où il doit être scindé.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Scinder</translation>
    </message>
    <message>
        <source>Select two or more segments of one tier to merge.</source>
        <translation>Sélectionnez au moins deux segments d’une même couche pour les fusionner.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Fitting edges</source>
        <translation>Ajustement des bords</translation>
    </message>
    <message>
        <source>Fit Edges</source>
        <translation>Ajuster les bords</translation>
    </message>
    <message>
        <source>Edges moved: %1 of %2 segments.</source>
        <translation>Bords déplacés&#xa0;: %1 sur %2 segments.</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Grouper</translation>
    </message>
    <message>
        <source>Ung&amp;roup</source>
        <translation>Dégro&amp;uper</translation>
    </message>
    <message>
        <source>Group</source>
        <comment>a step to undo</comment>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Select a syllable, echeme or sequence that has finer segments in it.</source>
        <translation>Sélectionnez une syllabe, un échème ou une séquence qui contient des segments plus fins.</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Dégrouper</translation>
    </message>
</context>
<context>
    <name>tymbal::SegmentPane</name>
    <message>
        <source>Search segments</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Proposés</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confirmés</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Sans étiquette</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segments</translation>
    </message>
    <message>
        <source>No segment matches the search.</source>
        <translation>Aucun segment ne correspond à la recherche.</translation>
    </message>
    <message>
        <source>Drag across a sound to mark it, or press Ctrl+D to detect the syllables.</source>
        <translation>Faites glisser sur un son pour le marquer, ou appuyez sur Ctrl+D pour détecter les syllabes.</translation>
    </message>
    <message>
        <source>%1 proposed</source>
        <comment>one segment</comment>
        <translation>%1 proposé</translation>
    </message>
    <message>
        <source>%1 proposed</source>
        <comment>segments</comment>
        <translation>%1 proposés</translation>
    </message>
    <message>
        <source>%1 shown</source>
        <comment>one segment</comment>
        <translation>%1 affiché</translation>
    </message>
    <message>
        <source>%1 shown</source>
        <comment>segments</comment>
        <translation>%1 affichés</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <comment>one segment</comment>
        <translation>%1 sélectionné</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <comment>segments</comment>
        <translation>%1 sélectionnés</translation>
    </message>
</context>
<context>
    <name>tymbal::SelectionPanel</name>
    <message>
        <source>Label All</source>
        <translation>Tout étiqueter</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>Selected sounds</source>
        <translation>Sons sélectionnés</translation>
    </message>
    <message>
        <source>Drag a loop round some points to see their spectrograms here, and to label them all at once.</source>
        <translation>Entourez des points au lasso pour voir ici leurs spectrogrammes et les étiqueter d’un coup.</translation>
    </message>
    <message>
        <source>Take the marked tiles out of the selection (Delete). No sound is deleted.</source>
        <translation>Retirer de la sélection les vignettes marquées (Suppr). Aucun son n’est supprimé.</translation>
    </message>
    <message>
        <source>Label for the selection</source>
        <translation>Étiquette de la sélection</translation>
    </message>
    <message>
        <source>Choose or type a label</source>
        <translation>Choisir ou saisir</translation>
    </message>
    <message>
        <source>Give this label to the segments, or whole recordings, of all these tiles. You are asked before any confirmed label is replaced.</source>
        <translation>Donner cette étiquette aux segments, ou aux enregistrements entiers, de toutes ces vignettes. Aucune étiquette confirmée n’est remplacée sans votre accord.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 point</source>
        <translation>%1 point</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
    <message>
        <source>%1 file</source>
        <translation>%1 fichier</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 fichiers</translation>
    </message>
</context>
<context>
    <name>tymbal::SettingsForm</name>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
</context>
<context>
    <name>tymbal::SetupPanel</name>
    <message>
        <source>What suits each recipe</source>
        <translation>Selon la recette</translation>
    </message>
    <message>
        <source>Added noise for the song recipe, and none for the others.</source>
        <translation>Du bruit ajouté pour la recette Chant, et rien pour les autres.</translation>
    </message>
    <message>
        <source>Quick comparison</source>
        <translation>Comparaison rapide</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Each LFCC family apart</source>
        <translation>Chaque famille LFCC à part</translation>
    </message>
    <message>
        <source>Tries the dominant harmonic alone, with duration, the cepstrum alone, and all.</source>
        <translation>Essaie l’harmonique dominante seule, avec la durée, le cepstre seul, puis le tout.</translation>
    </message>
    <message>
        <source>Tune the classifiers</source>
        <translation>Optimiser les classifieurs</translation>
    </message>
    <message>
        <source>Searches for the best of each classifier&apos;s unchanged settings, within each training fold. It takes many times as long.</source>
        <translation>Cherche les meilleures valeurs des réglages non modifiés de chaque classifieur, dans chaque pli d’entraînement. C’est bien plus long.</translation>
    </message>
    <message>
        <source>One group of each class a fold</source>
        <translation>Un groupe par classe et par pli</translation>
    </message>
    <message>
        <source>Makes as many folds as the best recorded class has groups.</source>
        <translation>Crée autant de plis que la classe la mieux représentée a de groupes.</translation>
    </message>
    <message>
        <source>Show the leak of a random split</source>
        <translation>Fuite d’un partage aléatoire</translation>
    </message>
    <message>
        <source>Beside each score, shows what a random 80/20 split of the instances would claim. That is a demonstration, and no score.</source>
        <translation>Montre, à côté de chaque score, ce qu’annoncerait un partage aléatoire 80/20 des instances. C’est une démonstration, pas un score.</translation>
    </message>
    <message>
        <source>To learn from</source>
        <translation>Données d’entraînement</translation>
    </message>
    <message>
        <source>Confirmed, labelled segments, and labelled recordings that have none. A group is an individual, a site or a night; by default, one recording.</source>
        <translation>Les segments confirmés et étiquetés, et les enregistrements étiquetés qui n’en ont pas. Un groupe est un individu, un site ou une nuit&#xa0;; par défaut, un enregistrement.</translation>
    </message>
    <message>
        <source>Sets up all that is below, as for a published experiment.</source>
        <translation>Règle tout ce qui suit comme dans une expérience publiée.</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recettes</translation>
    </message>
    <message>
        <source>How sound is turned into numbers. Each is tried with each classifier.</source>
        <translation>Comment le son est converti en nombres. Chaque recette est essayée avec chaque classifieur.</translation>
    </message>
    <message>
        <source>Classifiers</source>
        <translation>Classifieurs</translation>
    </message>
    <message>
        <source>Ways of learning the classes from those numbers.</source>
        <translation>Les façons d’apprendre les classes à partir de ces nombres.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Plis</translation>
    </message>
    <message>
        <source>The groups are dealt into this many parts. Each part is tested by models trained on the others.</source>
        <translation>Les groupes sont répartis en ce nombre de parts. Chacune sert à tester des modèles entraînés sur les autres.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Decides the folds and all else that is random. The same seed gives the same scores.</source>
        <translation>Détermine les plis et tout ce qui est aléatoire. La même graine donne les mêmes scores.</translation>
    </message>
    <message>
        <source>Instances per recording</source>
        <translation>Instances par enreg.</translation>
    </message>
    <message>
        <source>The most short pieces of sound to take from one recording, evenly spaced. Automatic keeps a run quick, and long recordings from outweighing short ones.</source>
        <translation>Le nombre maximal de courts fragments pris dans un enregistrement, régulièrement espacés. Automatique garde l’exécution rapide et évite que les longs enregistrements ne pèsent plus que les courts.</translation>
    </message>
    <message>
        <source>See and Hear Variants…</source>
        <translation>Voir et écouter les variantes…</translation>
    </message>
    <message>
        <source>Augmentations</source>
        <translation>Augmentations</translation>
    </message>
    <message>
        <source>Altered copies to train on as well. They are never tested.</source>
        <translation>Des copies altérées, ajoutées à l’entraînement. Elles ne sont jamais testées.</translation>
    </message>
    <message>
        <source>Windows, in seconds</source>
        <translation>Fenêtres, en secondes</translation>
    </message>
    <message>
        <source>For the recipes that have a window. With none ticked, each keeps its own.</source>
        <translation>Pour les recettes qui ont une fenêtre. Si rien n’est coché, chacune garde la sienne.</translation>
    </message>
    <message>
        <source>Training instances per class</source>
        <translation>Instances d’entraînement par classe</translation>
    </message>
    <message>
        <source>Drawn at random within each training fold, before augmentation.</source>
        <translation>Tirées au hasard dans chaque pli d’entraînement, avant l’augmentation.</translation>
    </message>
    <message>
        <source>Top features</source>
        <translation>Meilleurs descripteurs</translation>
    </message>
    <message>
        <source>The most important, as judged within each training fold.</source>
        <translation>Les plus importants, évalués dans chaque pli d’entraînement.</translation>
    </message>
    <message>
        <source>Frequency band</source>
        <translation>Bande de fréquences</translation>
    </message>
    <message>
        <source>The only frequencies that the classifiers hear.</source>
        <translation>Les seules fréquences qu’entendent les classifieurs.</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>No model is tested on a group that it was trained on.</source>
        <translation>Aucun modèle n’est testé sur un groupe qui a servi à l’entraîner.</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Plus d’options</translation>
    </message>
    <message>
        <source>More options: changed</source>
        <translation>Plus d’options&#xa0;: modifiées</translation>
    </message>
    <message>
        <source>My own</source>
        <comment>an experiment</comment>
        <translation>Personnalisée</translation>
    </message>
</context>
<context>
    <name>tymbal::ShortcutSheet</name>
    <message>
        <source>  or  </source>
        <translation>  ou  </translation>
    </message>
    <message>
        <source>Make a segment with the marked label</source>
        <translation>Créer un segment avec l’étiquette active</translation>
    </message>
    <message>
        <source>Drag on the sound</source>
        <translation>Glisser sur le son</translation>
    </message>
    <message>
        <source>Select sound, and the segments in it</source>
        <translation>Sélectionner du son et ses segments</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Maj+glisser</translation>
    </message>
    <message>
        <source>Extend the selection</source>
        <translation>Étendre la sélection</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Maj+clic</translation>
    </message>
    <message>
        <source>Add a segment to the selection</source>
        <translation>Ajouter un segment à la sélection</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+clic</translation>
    </message>
    <message>
        <source>Move or resize a segment</source>
        <translation>Déplacer ou redimensionner un segment</translation>
    </message>
    <message>
        <source>Drag its bar or its edge</source>
        <translation>Glisser sa barre ou son bord</translation>
    </message>
    <message>
        <source>Hear a segment</source>
        <translation>Écouter un segment</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Double-clic</translation>
    </message>
    <message>
        <source>Zoom in time</source>
        <translation>Zoomer en temps</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+molette</translation>
    </message>
    <message>
        <source>Zoom in frequency</source>
        <translation>Zoomer en fréquence</translation>
    </message>
    <message>
        <source>Ctrl+Shift+wheel</source>
        <translation>Ctrl+Maj+molette</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Faire défiler</translation>
    </message>
    <message>
        <source>Wheel  or  Shift+wheel</source>
        <translation>Molette  ou  Maj+molette</translation>
    </message>
    <message>
        <source>Select points on the map</source>
        <translation>Sélectionner des points sur la carte</translation>
    </message>
    <message>
        <source>Drag a loop; Shift adds, Ctrl removes</source>
        <translation>Tracer un lasso&#xa0;; Maj ajoute, Ctrl retire</translation>
    </message>
    <message>
        <source>Move the map</source>
        <translation>Déplacer la carte</translation>
    </message>
    <message>
        <source>Drag with the right button</source>
        <translation>Glisser avec le bouton droit</translation>
    </message>
    <message>
        <source>Choose a table&apos;s columns</source>
        <translation>Choisir les colonnes d’un tableau</translation>
    </message>
    <message>
        <source>Right-click its header</source>
        <translation>Clic droit sur son en-tête</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>Clavier et souris</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>Rechercher une commande ou une touche</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
</context>
<context>
    <name>tymbal::SiteKeeper</name>
    <message>
        <source>Some recordings are in UTC, at a site with no time zone. Their nights share one group until you give it one under Sites, in Survey.</source>
        <translation>Certains enregistrements sont en UTC, sur un site sans fuseau horaire. Leurs nuits forment un seul groupe tant que vous n’en indiquez pas un dans Sites, sous Inventaire.</translation>
    </message>
    <message>
        <source>Recordings that moved to the group of their local night: %L1.</source>
        <translation>Enregistrements passés dans le groupe de leur nuit locale&#xa0;: %L1.</translation>
    </message>
</context>
<context>
    <name>tymbal::SitesDialog</name>
    <message>
        <source>Sites</source>
        <translation>Sites</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Fuseau horaire</translation>
    </message>
    <message>
        <source>Recorders&apos; clocks</source>
        <translation>Horloges</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Latitude</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Longitude</translation>
    </message>
    <message>
        <source>Read a Table…</source>
        <translation>Lire un tableau…</translation>
    </message>
    <message>
        <source>Save as a Table…</source>
        <translation>Enregistrer en tableau…</translation>
    </message>
    <message>
        <source>Nights and hours go by each site&apos;s local time. Select one site or several to edit them. Values in italics come from the surveyed files.</source>
        <translation>Les nuits et les heures suivent l’heure locale de chaque site. Sélectionnez un ou plusieurs sites pour les modifier. Les valeurs en italique viennent des fichiers inventoriés.</translation>
    </message>
    <message>
        <source>Type a city, such as Brisbane, or an offset, such as +10:00.</source>
        <translation>Saisissez une ville, comme Brisbane, ou un décalage, comme +10:00.</translation>
    </message>
    <message>
        <source>What the recorders&apos; clocks were set to, for times that have no offset of their own. A recorder does not change to or from summer time.</source>
        <translation>Le réglage des horloges des enregistreurs, pour les heures sans décalage propre. Un enregistreur ne suit pas l’heure d’été.</translation>
    </message>
    <message>
        <source>Time &amp;zone:</source>
        <translation>&amp;Fuseau horaire&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Recorders&apos; clocks:</source>
        <translation>&amp;Horloges des enregistreurs&#xa0;:</translation>
    </message>
    <message>
        <source>L&amp;atitude:</source>
        <translation>La&amp;titude&#xa0;:</translation>
    </message>
    <message>
        <source>Lo&amp;ngitude:</source>
        <translation>Lo&amp;ngitude&#xa0;:</translation>
    </message>
    <message>
        <source>In the files</source>
        <translation>Dans les fichiers</translation>
    </message>
    <message>
        <source>Selected sites: %L1</source>
        <translation>Sites sélectionnés&#xa0;: %L1</translation>
    </message>
    <message>
        <source>A city, or an offset</source>
        <translation>Une ville ou un décalage</translation>
    </message>
    <message>
        <source>Select one site</source>
        <translation>Sélectionnez un seul site</translation>
    </message>
    <message>
        <source>Read a Table of Sites</source>
        <translation>Lire un tableau de sites</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tableaux (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Save the Sites</source>
        <translation>Enregistrer les sites</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tableau CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>tymbal::SongTablePage</name>
    <message>
        <source>These are the first %L1 of %L2. Copy and Export give them all.</source>
        <translation>Voici les %L1 premiers sur %L2. Copier et Exporter les donnent tous.</translation>
    </message>
    <message>
        <source>Swap rows and columns</source>
        <translation>Permuter lignes et colonnes</translation>
    </message>
    <message>
        <source>Rows of the table</source>
        <translation>Lignes du tableau</translation>
    </message>
    <message>
        <source>Song table</source>
        <translation>Tableau des chants</translation>
    </message>
    <message>
        <source>By:</source>
        <translation>Par&#xa0;:</translation>
    </message>
    <message>
        <source>Population:</source>
        <translation>Population&#xa0;:</translation>
    </message>
    <message>
        <source>Song type:</source>
        <translation>Type de chant&#xa0;:</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Espèce</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Individu</translation>
    </message>
    <message>
        <source>The field of the recordings that names their population.</source>
        <translation>Le champ des enregistrements qui nomme leur population.</translation>
    </message>
    <message>
        <source>Each apart</source>
        <translation>Chacun à part</translation>
    </message>
    <message>
        <source>There is no song for the table: all that was measured is doubtful or background.</source>
        <translation>Il n’y a aucun chant pour le tableau&#xa0;: tout ce qui a été mesuré est douteux ou du fond sonore.</translation>
    </message>
    <message>
        <source>Choose Pulses in the Detect tab, then detect and confirm them.</source>
        <translation>Choisissez Impulsions dans l’onglet Détection, puis détectez-les et confirmez-les.</translation>
    </message>
    <message>
        <source>Type it in the form under the list of recordings.</source>
        <translation>Saisissez-le dans le formulaire sous la liste des enregistrements.</translation>
    </message>
    <message>
        <source>No confirmed song has this measurement.</source>
        <translation>Aucun chant confirmé n’a cette mesure.</translation>
    </message>
    <message>
        <source>Tick the rows, and drag them into order. Grey ones have nothing to show yet.</source>
        <translation>Cochez les lignes et faites-les glisser pour les ordonner. Les grises sont encore vides.</translation>
    </message>
</context>
<context>
    <name>tymbal::SpeciesLevels</name>
    <message>
        <source>Syllables every %1, echemes of %2</source>
        <translation>Syllabes toutes les %1, échèmes de %2</translation>
    </message>
    <message>
        <source>Syllables every %1</source>
        <translation>Syllabes toutes les %1</translation>
    </message>
    <message>
        <source>Echemes of %1</source>
        <translation>Échèmes de %1</translation>
    </message>
    <message>
        <source>Levels chosen from the sound</source>
        <translation>Structure déduite du son</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Syllable period</source>
        <translation>Période des syllabes</translation>
    </message>
    <message>
        <source>About how long it is from one syllable&apos;s onset to the next.</source>
        <translation>Le temps approximatif du début d&apos;une syllabe à celui de la suivante.</translation>
    </message>
    <message>
        <source>Echeme duration</source>
        <translation>Durée des échèmes</translation>
    </message>
    <message>
        <source>About how long an echeme lasts.</source>
        <translation>La durée approximative d&apos;un échème.</translation>
    </message>
    <message>
        <source>L&amp;evels of This Species</source>
        <translation>Str&amp;ucture de cette espèce</translation>
    </message>
    <message>
        <source>The Selected Segments Are Its &amp;Syllables</source>
        <translation>Les segments sélectionnés sont ses &amp;syllabes</translation>
    </message>
    <message>
        <source>The Selected Segments Are Its &amp;Echemes</source>
        <translation>Les segments sélectionnés sont ses éc&amp;hèmes</translation>
    </message>
    <message>
        <source>&amp;Type Their Times…</source>
        <translation>Saisir leurs &amp;temps…</translation>
    </message>
    <message>
        <source>&amp;Choose Them from the Sound</source>
        <translation>La &amp;déduire du son</translation>
    </message>
    <message>
        <source>Levels are kept for a species. Give this recording or its segments a label first.</source>
        <translation>La structure est gardée par espèce. Donnez d&apos;abord une étiquette à cet enregistrement ou à ses segments.</translation>
    </message>
    <message>
        <source>Select segments of one tier only.</source>
        <translation>Sélectionnez des segments sans changer de couche.</translation>
    </message>
    <message>
        <source>Select two or more syllables in a row, so that they have a period.</source>
        <translation>Sélectionnez au moins deux syllabes de suite, pour qu&apos;elles aient une période.</translation>
    </message>
    <message>
        <source>Levels of This Species</source>
        <translation>Structure de cette espèce</translation>
    </message>
    <message>
        <source>In every recording of %1, the rhythms nearest to these times are taken as syllables and echemes. Rough figures will do.</source>
        <translation>Dans chaque enregistrement de %1, les rythmes les plus proches de ces temps sont pris pour syllabes et échèmes. Des valeurs approchées suffisent.</translation>
    </message>
    <message>
        <source>%1, in every recording of %2. Detect again to use this.</source>
        <translation>%1, dans chaque enregistrement de %2. Relancez la détection pour l&apos;appliquer.</translation>
    </message>
</context>
<context>
    <name>tymbal::SpectrumView</name>
    <message>
        <source>Power spectrum</source>
        <translation>Spectre de puissance</translation>
    </message>
    <message>
        <source>Select some sound to see its spectrum.</source>
        <translation>Sélectionnez un son pour voir son spectre.</translation>
    </message>
    <message>
        <source>%1, %2 dB</source>
        <translation>%1, %2 dB</translation>
    </message>
    <message>
        <source>Peak %1, %2 dB (from samples)</source>
        <translation>Pic %1, %2 dB (sur extraits)</translation>
    </message>
    <message>
        <source>Peak %1, %2 dB</source>
        <translation>Pic %1, %2 dB</translation>
    </message>
</context>
<context>
    <name>tymbal::SurveyWorkspace</name>
    <message>
        <source>&amp;Survey</source>
        <translation>Inven&amp;taire</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Vérification</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>&amp;Open a Survey…</source>
        <translation>&amp;Ouvrir un inventaire…</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>Détections</translation>
    </message>
    <message>
        <source>Doubted Labels</source>
        <translation>Étiquettes suspectes</translation>
    </message>
    <message>
        <source>Reviews and recordings are kept in a project, and none is open.</source>
        <translation>Les vérifications et les enregistrements sont conservés dans un projet, or aucun n’est ouvert.</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Nouveau projet…</translation>
    </message>
    <message>
        <source>Train on the Project</source>
        <translation>Entraîner sur le projet</translation>
    </message>
    <message>
        <source>Load a Model…</source>
        <translation>Charger un modèle…</translation>
    </message>
    <message>
        <source>Add a Folder…</source>
        <translation>Ajouter un dossier…</translation>
    </message>
    <message>
        <source>Run Survey</source>
        <translation>Lancer l’inventaire</translation>
    </message>
    <message>
        <source>Open a Survey…</source>
        <translation>Ouvrir un inventaire…</translation>
    </message>
    <message>
        <source>Open a Survey</source>
        <translation>Ouvrir un inventaire</translation>
    </message>
    <message>
        <source>Tymbal surveys (*%1)</source>
        <translation>Inventaires Tymbal (*%1)</translation>
    </message>
    <message>
        <source>Where Is That Folder Now?</source>
        <translation>Où est ce dossier à présent&#xa0;?</translation>
    </message>
    <message>
        <source>The surveyed recordings are not in %1, so they cannot be seen or heard.</source>
        <translation>Les enregistrements inventoriés ne sont pas dans %1&#xa0;: impossible de les voir ou de les écouter.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localiser…</translation>
    </message>
    <message>
        <source>Doubted Labels (%L1)</source>
        <translation>Étiquettes suspectes (%L1)</translation>
    </message>
    <message>
        <source>Surveying…</source>
        <translation>Inventaire en cours…</translation>
    </message>
    <message>
        <source>Getting the model ready…</source>
        <translation>Préparation du modèle…</translation>
    </message>
    <message>
        <source>Opening the survey…</source>
        <translation>Ouverture de l’inventaire…</translation>
    </message>
    <message>
        <source>You can go on working meanwhile.</source>
        <translation>Vous pouvez continuer à travailler.</translation>
    </message>
    <message>
        <source>First, a model</source>
        <translation>D’abord, un modèle</translation>
    </message>
    <message>
        <source>Train one on this project&apos;s labels. It can then find and name those insects in a season of field recordings.</source>
        <translation>Entraînez-en un sur les étiquettes de ce projet. Il pourra ensuite trouver et nommer ces insectes dans une saison d’enregistrements de terrain.</translation>
    </message>
    <message>
        <source>Label some recordings in Annotate and train on them, or load a model that a colleague has trained.</source>
        <translation>Étiquetez des enregistrements dans Annoter pour entraîner un modèle, ou chargez celui d’un collègue.</translation>
    </message>
    <message>
        <source>Which recordings?</source>
        <translation>Quels enregistrements&#xa0;?</translation>
    </message>
    <message>
        <source>Add a folder of any size. Its sub-folders are searched too, and their names become the sites.</source>
        <translation>Ajoutez un dossier, quelle que soit sa taille. Ses sous-dossiers sont aussi parcourus, et leurs noms deviennent les sites.</translation>
    </message>
    <message>
        <source>Ready to survey</source>
        <translation>Prêt pour l’inventaire</translation>
    </message>
    <message>
        <source>You can review while it runs, pause it, and resume it another day.</source>
        <translation>Vous pouvez vérifier pendant qu’il tourne, le mettre en pause et le reprendre un autre jour.</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Évaluation</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>Valider</translation>
    </message>
</context>
<context>
    <name>tymbal::TimelineView</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Sans étiquette</translation>
    </message>
    <message>
        <source>%1 (proposed), %2</source>
        <translation>%1 (proposé), %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Waveform and spectrogram</source>
        <translation>Oscillogramme et spectrogramme</translation>
    </message>
</context>
<context>
    <name>tymbal::TypeCard</name>
    <message>
        <source>Hidden.</source>
        <translation>Masqué.</translation>
    </message>
    <message>
        <source>%1 song is confirmed.</source>
        <translation>%1 chant est confirmé.</translation>
    </message>
    <message>
        <source>%1 songs are confirmed.</source>
        <translation>%1 chants sont confirmés.</translation>
    </message>
    <message>
        <source>Too few of them are alike to make a type, or you took them out.</source>
        <translation>Trop peu se ressemblent pour former un type, ou vous les avez sortis.</translation>
    </message>
    <message>
        <source>Not an insect</source>
        <translation>Pas un insecte</translation>
    </message>
    <message>
        <source>Carrier %1</source>
        <translation>Porteuse %1</translation>
    </message>
    <message>
        <source>Medians of its songs. Their boxes span about %1.</source>
        <translation>Médianes de ses chants. Leurs cadres couvrent environ %1.</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 dans %2</translation>
    </message>
    <message>
        <source>%1 song</source>
        <translation>%1 chant</translation>
    </message>
    <message>
        <source>%1 songs</source>
        <translation>%1 chants</translation>
    </message>
    <message>
        <source>%1 file</source>
        <translation>%1 fichier</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 fichiers</translation>
    </message>
    <message>
        <source>%1 of song</source>
        <translation>%1 de chant</translation>
    </message>
    <message>
        <source>%1 site:</source>
        <translation>%1 site&#xa0;:</translation>
    </message>
    <message>
        <source>%1 sites:</source>
        <translation>%1 sites&#xa0;:</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>tymbal::TypesPage</name>
    <message>
        <source>&amp;Find Song Types</source>
        <translation>&amp;Chercher les types de chant</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Name the Type…</source>
        <translation>&amp;Nommer le type…</translation>
    </message>
    <message>
        <source>Name…</source>
        <comment>a verb</comment>
        <translation>Nommer…</translation>
    </message>
    <message>
        <source>&amp;Merge It with Another…</source>
        <translation>Le &amp;fusionner avec un autre…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Fusionner…</translation>
    </message>
    <message>
        <source>&amp;Split It into Its Two Most Unlike Parts</source>
        <translation>Le &amp;scinder en ses deux parties les plus différentes</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Scinder</translation>
    </message>
    <message>
        <source>Make a Ne&amp;w Type of the Selected Songs</source>
        <translation>Faire un nouveau &amp;type des chants sélectionnés</translation>
    </message>
    <message>
        <source>New Type</source>
        <translation>Nouveau type</translation>
    </message>
    <message>
        <source>Take the Selected Songs &amp;Out</source>
        <translation>S&amp;ortir les chants sélectionnés</translation>
    </message>
    <message>
        <source>Take Out</source>
        <translation>Sortir</translation>
    </message>
    <message>
        <source>Dismiss It as Not an &amp;Insect…</source>
        <translation>Le rejeter&#xa0;: ce n’est pas un &amp;insecte…</translation>
    </message>
    <message>
        <source>Not an Insect…</source>
        <translation>Pas un insecte…</translation>
    </message>
    <message>
        <source>&amp;Hide It, and Teach Nothing</source>
        <translation>Le &amp;masquer, sans rien enseigner</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Take Its Name or Dismissal &amp;Back</source>
        <translation>&amp;Retirer son nom ou son rejet</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>More or Fewer &amp;Examples</source>
        <translation>&amp;Plus ou moins d’exemples</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Time &amp;Zones…</source>
        <translation>F&amp;useaux horaires…</translation>
    </message>
    <message>
        <source>&amp;Train a Model in Survey</source>
        <translation>&amp;Entraîner un modèle dans Inventaire</translation>
    </message>
    <message>
        <source>&amp;Undo Sorting</source>
        <translation>&amp;Annuler le tri</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>Find the song types again?</source>
        <translation>Chercher de nouveau les types de chant&#xa0;?</translation>
    </message>
    <message>
        <source>The songs that you confirmed stay in the project, and give their names to the new types. What you merged, split, took out or hid is sorted anew.</source>
        <translation>Les chants confirmés restent dans le projet et donnent leur nom aux nouveaux types. Ce que vous avez fusionné, scindé, sorti ou masqué est trié de nouveau.</translation>
    </message>
    <message>
        <source>Find Again</source>
        <translation>Chercher de nouveau</translation>
    </message>
    <message>
        <source>The new type is %1.</source>
        <translation>Le nouveau type est&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Take Songs Out</source>
        <translation>Sortir des chants</translation>
    </message>
    <message>
        <source>Take Name Back</source>
        <translation>Retirer le nom</translation>
    </message>
    <message>
        <source>Hide this type instead?</source>
        <translation>Masquer plutôt ce type&#xa0;?</translation>
    </message>
    <message>
        <source>A song of another type lies in each of its boxes, so they cannot teach background.</source>
        <translation>Chacun de ses cadres contient un chant d’un autre type&#xa0;: ils ne peuvent donc pas servir de bruit de fond.</translation>
    </message>
    <message>
        <source>Dismiss Song Type</source>
        <translation>Rejeter le type de chant</translation>
    </message>
    <message>
        <source>Name Song Type</source>
        <translation>Nommer le type de chant</translation>
    </message>
    <message>
        <source>%1, the most alike: %2</source>
        <translation>%1, le plus semblable&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Add Recording</source>
        <translation>Ajouter un enregistrement</translation>
    </message>
    <message>
        <source>Songs to sort</source>
        <translation>Chants à trier</translation>
    </message>
    <message>
        <source>All songs in the project</source>
        <translation>Tous les chants du projet</translation>
    </message>
    <message>
        <source>The survey&apos;s unknown songs</source>
        <translation>Chants inconnus de l’inventaire</translation>
    </message>
    <message>
        <source>Find Again…</source>
        <translation>Chercher de nouveau…</translation>
    </message>
    <message>
        <source>Find Song Types</source>
        <translation>Chercher les types de chant</translation>
    </message>
    <message>
        <source>Add Recordings…</source>
        <translation>Ajouter des enregistrements…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Listening for singers…</source>
        <translation>Recherche des chanteurs…</translation>
    </message>
    <message>
        <source>Opening the song types…</source>
        <translation>Ouverture des types de chant…</translation>
    </message>
    <message>
        <source>You can go on working meanwhile.</source>
        <translation>Vous pouvez continuer à travailler.</translation>
    </message>
    <message>
        <source>No recordings yet</source>
        <translation>Pas encore d’enregistrement</translation>
    </message>
    <message>
        <source>Add a folder of recordings to find who sings in it. They need no labels.</source>
        <translation>Ajoutez un dossier d’enregistrements pour savoir qui y chante. Aucune étiquette n’est nécessaire.</translation>
    </message>
    <message>
        <source>No songs were found</source>
        <translation>Aucun chant n’a été trouvé</translation>
    </message>
    <message>
        <source>The survey has no unknown songs that stand out from the noise.</source>
        <translation>L’inventaire n’a aucun chant inconnu qui ressorte du bruit.</translation>
    </message>
    <message>
        <source>Nothing in these recordings stands out from the noise as a song does.</source>
        <translation>Rien dans ces enregistrements ne ressort du bruit comme un chant.</translation>
    </message>
    <message>
        <source>Who are the unknown singers?</source>
        <translation>Qui sont les chanteurs inconnus&#xa0;?</translation>
    </message>
    <message>
        <source>Tymbal sorts the songs that the model could not name into types. Name those, and the model can learn them.</source>
        <translation>Tymbal trie par type les chants que le modèle n’a pas su nommer. Nommez ces types, et le modèle pourra les apprendre.</translation>
    </message>
    <message>
        <source>Who sings in these recordings?</source>
        <translation>Qui chante dans ces enregistrements&#xa0;?</translation>
    </message>
    <message>
        <source>Tymbal finds every singer, in a chorus too, and sorts the songs into types. Name those, and you have a training set. It needs no labels.</source>
        <translation>Tymbal trouve chaque chanteur, même dans un chœur, et trie les chants par type. Nommez ces types, et vous avez un jeu d’entraînement. Aucune étiquette n’est nécessaire.</translation>
    </message>
    <message>
        <source>Types: %L1. Songs: %L2. Recordings searched: %L3, %4.</source>
        <translation>Types&#xa0;: %L1. Chants&#xa0;: %L2. Enregistrements parcourus&#xa0;: %L3, %4.</translation>
    </message>
    <message>
        <source>Not searched: %L1.</source>
        <translation>Non parcourus&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Show dismissed (%L1)</source>
        <translation>Afficher les rejetés (%L1)</translation>
    </message>
    <message>
        <source>Click a song to hear it. Name each type that is an insect: a working name will do.</source>
        <translation>Cliquez sur un chant pour l’entendre. Nommez chaque type qui est un insecte&#xa0;: un nom provisoire suffit.</translation>
    </message>
    <message>
        <source>Names given: %L1. Types left to name or dismiss: %L2.</source>
        <translation>Noms donnés&#xa0;: %L1. Types restant à nommer ou à rejeter&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>Every type is named or dismissed. Next, train a model on them and survey your folders.</source>
        <translation>Chaque type est nommé ou rejeté. Entraînez maintenant un modèle, puis inventoriez vos dossiers.</translation>
    </message>
</context>
<context>
    <name>tymbal::ValidationPage</name>
    <message>
        <source>Draw a Sample</source>
        <translation>Tirer un échantillon</translation>
    </message>
    <message>
        <source>A larger sample keeps the detections that you have judged, and gives narrower intervals.</source>
        <translation>Un échantillon plus grand garde les détections que vous avez jugées, et donne des intervalles plus étroits.</translation>
    </message>
    <message>
        <source>A threshold is the confidence at which a detection has this chance of being right.</source>
        <translation>Un seuil est la confiance à laquelle une détection a cette probabilité d’être juste.</translation>
    </message>
    <message>
        <source>The validated thresholds do not hold for the new model. Run the survey with it, and validate that.</source>
        <translation>Les seuils validés ne valent pas pour le nouveau modèle. Lancez l’inventaire avec lui, puis validez-le.</translation>
    </message>
    <message>
        <source>Draw Again</source>
        <translation>Nouveau tirage</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Forgets the sample and its thresholds, and gives its detections back to ordinary review. Your verdicts stay.</source>
        <translation>Oublie l’échantillon et ses seuils, et rend ses détections à la vérification ordinaire. Vos verdicts restent.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Once they are set, the survey&apos;s results count an unreviewed detection only from its label&apos;s threshold up. They follow any further verdicts on the sample.</source>
        <translation>Une fois fixés, les résultats de l’inventaire ne comptent une détection non vérifiée qu’à partir du seuil de son étiquette. Ils suivent tout nouveau verdict sur l’échantillon.</translation>
    </message>
    <message>
        <source>Sample of each label</source>
        <translation>Échantillon par étiquette</translation>
    </message>
    <message>
        <source>Wanted precision</source>
        <translation>Précision voulue</translation>
    </message>
    <message>
        <source>Next is the sample of %1.</source>
        <translation>Voici l’échantillon de %1.</translation>
    </message>
    <message>
        <source>That was the last tile of the sample.</source>
        <translation>C’était la dernière vignette de l’échantillon.</translation>
    </message>
    <message>
        <source>How often is the model right?</source>
        <translation>À quelle fréquence le modèle a-t-il raison ?</translation>
    </message>
    <message>
        <source>Judge a random sample of %1 detections of each species, without seeing their scores. That gives each a threshold, and a precision to publish. The sample never trains.</source>
        <translation>Jugez un échantillon aléatoire de %1 détections de chaque espèce, sans voir leurs scores. Chacune reçoit ainsi un seuil, et une précision à publier. L’échantillon ne sert jamais à l’entraînement.</translation>
    </message>
    <message>
        <source>Run a survey first. A sample of its detections then gives each species a threshold, and a precision to publish.</source>
        <translation>Lancez d’abord un inventaire. Un échantillon de ses détections donnera ensuite à chaque espèce un seuil, et une précision à publier.</translation>
    </message>
    <message>
        <source>Clear Thresholds</source>
        <translation>Retirer les seuils</translation>
    </message>
    <message>
        <source>Set Thresholds</source>
        <translation>Fixer les seuils</translation>
    </message>
    <message>
        <source>These figures are of the model that made this survey. They do not hold for the present one: run the survey with it, and validate that.</source>
        <translation>Ces chiffres sont ceux du modèle qui a fait cet inventaire. Ils ne valent pas pour le modèle actuel : lancez l’inventaire avec lui, puis validez-le.</translation>
    </message>
</context>
<context>
    <name>tymbal::ValidationTable</name>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>Détections</translation>
    </message>
    <message>
        <source>Those that the sample was drawn from: they have no ordinary review, and are in no recording that trained the model.</source>
        <translation>Celles parmi lesquelles l’échantillon a été tiré : elles n’ont pas de vérification ordinaire, et ne sont dans aucun enregistrement qui a entraîné le modèle.</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Vérifiées</translation>
    </message>
    <message>
        <source>How much of the sample you have judged.</source>
        <translation>La part de l’échantillon que vous avez jugée.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Fausses</translation>
    </message>
    <message>
        <source>Rejected or relabelled. A species within the model&apos;s genus or family is right.</source>
        <translation>Rejetées ou réétiquetées. Une espèce du genre ou de la famille donnés par le modèle est juste.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>The confidence at which the curve reaches the wanted precision.</source>
        <translation>La confiance à laquelle la courbe atteint la précision voulue.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Of the detections that pass the threshold, or without one of all, with its 95% interval.</source>
        <translation>Des détections qui passent le seuil, ou de toutes en son absence, avec son intervalle à 95 %.</translation>
    </message>
    <message>
        <source>Precision by label</source>
        <translation>Précision par étiquette</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>trop peu</translation>
    </message>
</context>
<context>
    <name>tymbal::VariantsDialog</name>
    <message>
        <source>&amp;Augmentation</source>
        <translation>&amp;Augmentation</translation>
    </message>
    <message>
        <source>&amp;Pad shorter files with silence</source>
        <translation>&amp;Compléter les fichiers courts par du silence</translation>
    </message>
    <message>
        <source>%1 of %2.</source>
        <translation>%1 de %2.</translation>
    </message>
    <message>
        <source>The first %1 of the chosen sound in %2.</source>
        <translation>Le début (%1) du son choisi dans %2.</translation>
    </message>
    <message>
        <source>Variants only train; scores always come from the sound as it was recorded.</source>
        <translation>Les variantes ne servent qu’à l’entraînement&#xa0;; les scores viennent toujours du son tel qu’il a été enregistré.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Export in &amp;windows of</source>
        <translation>Exporter en &amp;fenêtres de</translation>
    </message>
    <message>
        <source>&amp;Export Set…</source>
        <translation>&amp;Exporter le jeu…</translation>
    </message>
    <message>
        <source>Cuts all of the project&apos;s labelled sound into windows, and writes each and its variants as WAV files.</source>
        <translation>Découpe tout le son étiqueté du projet en fenêtres, et écrit chacune avec ses variantes en fichiers WAV.</translation>
    </message>
    <message>
        <source>Play &amp;Original</source>
        <translation>Lire l’&amp;original</translation>
    </message>
    <message>
        <source>Play &amp;Variant</source>
        <translation>Lire la &amp;variante</translation>
    </message>
</context>
<context>
    <name>tymbal::Viewing</name>
    <message>
        <source>The channel that you see, hear and label</source>
        <translation>Le canal que vous voyez, écoutez et étiquetez</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Rendu</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Normal</source>
        <translation>Zoom &amp;normal</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>Zoom to &amp;Selection</source>
        <translation>&amp;Zoom sur la sélection</translation>
    </message>
    <message>
        <source>Select a segment, or some sound, to zoom to.</source>
        <translation>Sélectionnez un segment ou un son sur lequel zoomer.</translation>
    </message>
    <message>
        <source>&amp;Fit Whole Recording</source>
        <translation>&amp;Tout l’enregistrement</translation>
    </message>
    <message>
        <source>Zoom In on Frequency</source>
        <translation>Zoom avant en fréquence</translation>
    </message>
    <message>
        <source>Zoom Out on Frequency</source>
        <translation>Zoom arrière en fréquence</translation>
    </message>
    <message>
        <source>Fit Whole &amp;Band</source>
        <translation>Toute la &amp;bande</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Aller</translation>
    </message>
    <message>
        <source>To &amp;Start</source>
        <translation>Au &amp;début</translation>
    </message>
    <message>
        <source>To &amp;End</source>
        <translation>À la &amp;fin</translation>
    </message>
    <message>
        <source>Select to Start</source>
        <translation>Sélectionner jusqu’au début</translation>
    </message>
    <message>
        <source>Select to End</source>
        <translation>Sélectionner jusqu’à la fin</translation>
    </message>
    <message>
        <source>Cursor &amp;Left</source>
        <translation>Curseur à &amp;gauche</translation>
    </message>
    <message>
        <source>Cursor &amp;Right</source>
        <translation>Curseur à d&amp;roite</translation>
    </message>
    <message>
        <source>Page &amp;Back</source>
        <translation>Page &amp;précédente</translation>
    </message>
    <message>
        <source>Page &amp;On</source>
        <translation>Page &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Logarithmic Frequency</source>
        <translation>Fréquence &amp;logarithmique</translation>
    </message>
    <message>
        <source>Fla&amp;tten Noise</source>
        <translation>Aplanir le br&amp;uit</translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <translation>Ren&amp;du</translation>
    </message>
    <message>
        <source>Next &amp;Channel</source>
        <translation>&amp;Canal suivant</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Tous les canaux</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Canal %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Zoom In on Amplitude</source>
        <translation>Zoom avant sur l’amplitude</translation>
    </message>
    <message>
        <source>Zoom Out on Amplitude</source>
        <translation>Zoom arrière sur l’amplitude</translation>
    </message>
    <message>
        <source>Fit &amp;Amplitude</source>
        <translation>Ajuster l’a&amp;mplitude</translation>
    </message>
    <message>
        <source>&amp;Waveform Only</source>
        <translation>&amp;Forme d’onde seule</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Onde</translation>
    </message>
    <message>
        <source>O&amp;utlines on the Spectrogram</source>
        <translation>C&amp;ontours sur le spectrogramme</translation>
    </message>
    <message>
        <source>Stac&amp;k Channels</source>
        <translation>Empiler le&amp;s canaux</translation>
    </message>
    <message>
        <source>S&amp;econd Recording Beneath</source>
        <translation>S&amp;econd enregistrement en dessous</translation>
    </message>
</context>
<context>
    <name>tymbal::Welcome</name>
    <message>
        <source>Double-click a recent project to open it:</source>
        <translation>Double-cliquez sur un projet récent pour l’ouvrir&#xa0;:</translation>
    </message>
    <message>
        <source>Open Files…</source>
        <translation>Ouvrir des fichiers…</translation>
    </message>
    <message>
        <source>Open a Folder…</source>
        <translation>Ouvrir un dossier…</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>Essayer la démo</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Projets récents</translation>
    </message>
    <message>
        <source>This project has no recordings yet</source>
        <translation>Ce projet n’a pas encore d’enregistrement</translation>
    </message>
    <message>
        <source>Open some recordings</source>
        <translation>Ouvrez des enregistrements</translation>
    </message>
    <message>
        <source>Read the Tutorial</source>
        <translation>Lire le tutoriel</translation>
    </message>
    <message>
        <source>Choose audio files, a project or a CSV manifest, or a folder. Its sub-folders may be species or sites. You can also drop them on this window.</source>
        <translation>Choisissez des fichiers audio, un projet, un manifeste CSV ou un dossier. Ses sous-dossiers peuvent être des espèces ou des sites. Vous pouvez aussi les déposer sur cette fenêtre.</translation>
    </message>
</context>
<context>
    <name>tymbal::Workspace</name>
    <message>
        <source>Gathering labelled sound</source>
        <translation>Collecte du son étiqueté</translation>
    </message>
    <message>
        <source>%1 WAV file</source>
        <translation>%1 fichier WAV</translation>
    </message>
    <message>
        <source>%1 WAV files</source>
        <translation>%1 fichiers WAV</translation>
    </message>
    <message>
        <source>Each class gets a folder, with files named recording#segment#window#variant#copy.wav. Each file remembers its recording, so that importing the set keeps a sound and its variants in one group.</source>
        <translation>Chaque classe a son dossier, avec des fichiers nommés recording#segment#window#variant#copy.wav. Chaque fichier garde la trace de son enregistrement&#xa0;: à l’import du jeu, un son et ses variantes restent dans le même groupe.</translation>
    </message>
    <message>
        <source>Write %1?</source>
        <translation>Écrire %1&#xa0;?</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Choisir un dossier…</translation>
    </message>
    <message>
        <source>Choose a New or Empty Folder for the Set</source>
        <translation>Choisir un dossier nouveau ou vide pour le jeu</translation>
    </message>
    <message>
        <source>Writing variants</source>
        <translation>Écriture des variantes</translation>
    </message>
    <message>
        <source>Wrote %1 and their manifest to %2.</source>
        <translation>%1 et le manifeste ont été écrits dans %2.</translation>
    </message>
    <message>
        <source>Export Features</source>
        <translation>Exporter les descripteurs</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>&amp;Recette</translation>
    </message>
    <message>
        <source>&amp;Augmentation</source>
        <translation>&amp;Augmentation</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>The table gets a row for each instance of the project&apos;s labelled sound.</source>
        <translation>Le tableau a une ligne par instance du son étiqueté du projet.</translation>
    </message>
    <message>
        <source>There is no sound to alter. Add a recording first.</source>
        <translation>Aucun son à altérer. Ajoutez d’abord un enregistrement.</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tableau (*.csv)</translation>
    </message>
    <message>
        <source>Writing features</source>
        <translation>Écriture des descripteurs</translation>
    </message>
    <message>
        <source>Wrote %1 of features to %2.</source>
        <translation>Écrit dans %2&#xa0;: %1 de descripteurs.</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 ligne</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 lignes</translation>
    </message>
</context>
</TS>
