<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<!-- Model-translated: written by a language model, and not checked by a native speaker. -->
<context>
    <name>QObject</name>
    <message>
        <source>%1: holds only silence; every sample is zero</source>
        <translation>%1: enthält nur Stille; jedes Sample ist null</translation>
    </message>
    <message>
        <source>%1: was cut short or never finished; all the audio that is there, %2, is used</source>
        <translation>%1: wurde abgeschnitten oder nie abgeschlossen; alles vorhandene Audio, %2, wird verwendet</translation>
    </message>
    <message>
        <source>has another sample rate or other channels than when it was added</source>
        <translation>hat eine andere Abtastrate oder andere Kanäle als beim Hinzufügen</translation>
    </message>
    <message>
        <source>has no channel %1</source>
        <translation>hat keinen Kanal %1</translation>
    </message>
    <message>
        <source>cannot hold a comment of more than %1 bytes</source>
        <translation>kann keinen Kommentar über %1 Byte aufnehmen</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>kann nicht geschrieben werden (%1)</translation>
    </message>
    <message>
        <source>would hold no audio</source>
        <translation>würde kein Audio enthalten</translation>
    </message>
    <message>
        <source>has a header but no audio</source>
        <translation>hat einen Header, aber kein Audio</translation>
    </message>
    <message>
        <source>is a damaged triggered file, whose silences add up to over a day</source>
        <translation>ist eine beschädigte getriggerte Datei, deren Pausen zusammen über einen Tag dauern</translation>
    </message>
    <message>
        <source>is damaged or cannot be read, about %1 from its start</source>
        <translation>ist etwa %1 nach dem Anfang beschädigt oder nicht lesbar</translation>
    </message>
    <message>
        <source>can have a time expansion only from 1 to %1</source>
        <translation>kann nur eine Zeitdehnung von 1 bis %1 haben</translation>
    </message>
    <message>
        <source>would have a true rate of %L1 Hz; Tymbal reads up to %L2 Hz</source>
        <translation>hätte eine echte Abtastrate von %L1 Hz; Tymbal liest bis %L2 Hz</translation>
    </message>
    <message>
        <source>A sample rate must be above zero.</source>
        <translation>Eine Abtastrate muss über null liegen.</translation>
    </message>
    <message>
        <source>The sample rate cannot be changed (%1).</source>
        <translation>Die Abtastrate lässt sich nicht ändern (%1).</translation>
    </message>
    <message>
        <source>the song&apos;s carrier is too high for a sample rate of %1 Hz</source>
        <translation>die Trägerfrequenz des Gesangs ist für eine Abtastrate von %1 Hz zu hoch</translation>
    </message>
    <message>
        <source>a song needs syllables, and gaps between them</source>
        <translation>ein Gesang braucht Silben und Pausen dazwischen</translation>
    </message>
    <message>
        <source>has a sample rate of %1 Hz; Tymbal reads %2 to %3 Hz</source>
        <translation>hat eine Abtastrate von %1 Hz; Tymbal liest %2 bis %3 Hz</translation>
    </message>
    <message>
        <source>has %1 channels; Tymbal reads 1 to %2</source>
        <translation>hat %1 Kanäle; Tymbal liest 1 bis %2</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>existiert nicht</translation>
    </message>
    <message>
        <source>is a folder, not an audio file</source>
        <translation>ist ein Ordner, keine Audiodatei</translation>
    </message>
    <message>
        <source>is not an ordinary file</source>
        <translation>ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>kann nicht gelesen werden (%1)</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>has a WAV header that is damaged or cut short</source>
        <translation>hat einen beschädigten oder abgeschnittenen WAV-Header</translation>
    </message>
    <message>
        <source>is a WAV file in an encoding that Tymbal cannot read; convert it to plain WAV or FLAC</source>
        <translation>ist eine WAV-Datei in einer Kodierung, die Tymbal nicht lesen kann; wandeln Sie sie in einfaches WAV oder FLAC um</translation>
    </message>
    <message>
        <source>holds %1 audio, which Tymbal cannot read; convert it to WAV or FLAC</source>
        <translation>enthält %1-Audio, das Tymbal nicht lesen kann; wandeln Sie es in WAV oder FLAC um</translation>
    </message>
    <message>
        <source>has only zeros where its header should be; the recorder may never have written it</source>
        <translation>hat nur Nullen anstelle des Headers; der Rekorder hat ihn womöglich nie geschrieben</translation>
    </message>
    <message>
        <source>is damaged, cut short, or in an encoding that Tymbal cannot read</source>
        <translation>ist beschädigt, abgeschnitten oder in einer Kodierung, die Tymbal nicht lesen kann</translation>
    </message>
    <message>
        <source>cannot be written; the disk may be full, failing or unplugged</source>
        <translation>kann nicht geschrieben werden; der Datenträger ist womöglich voll, defekt oder getrennt</translation>
    </message>
    <message>
        <source>%1.%2 must be a whole number from %3 to %4, not %5</source>
        <translation>%1.%2 muss eine ganze Zahl von %3 bis %4 sein, nicht %5</translation>
    </message>
    <message>
        <source>%1.%2 must be a number from %3 to %4, not %5</source>
        <translation>%1.%2 muss eine Zahl von %3 bis %4 sein, nicht %5</translation>
    </message>
    <message>
        <source>%1 has no setting &quot;%2&quot;; it has: %3</source>
        <translation>%1 hat keine Einstellung „%2“; es gibt: %3</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; choose from: %3</source>
        <translation>%1 „%2“ ist unbekannt; zur Wahl stehen: %3</translation>
    </message>
    <message>
        <source>syllable</source>
        <comment>a tier</comment>
        <translation>Silbe</translation>
    </message>
    <message>
        <source>echeme</source>
        <comment>a tier</comment>
        <translation>Echem</translation>
    </message>
    <message>
        <source>region</source>
        <comment>a tier</comment>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>calling</source>
        <comment>a song type</comment>
        <translation>Lockgesang</translation>
    </message>
    <message>
        <source>courtship</source>
        <comment>a song type</comment>
        <translation>Werbegesang</translation>
    </message>
    <message>
        <source>rivalry</source>
        <comment>a song type</comment>
        <translation>Rivalengesang</translation>
    </message>
    <message>
        <source>disturbance</source>
        <comment>a song type</comment>
        <translation>Störlaut</translation>
    </message>
    <message>
        <source>response</source>
        <comment>a song type</comment>
        <translation>Antwortgesang</translation>
    </message>
    <message>
        <source>flight</source>
        <comment>a song type</comment>
        <translation>Fluglaut</translation>
    </message>
    <message>
        <source>order</source>
        <comment>a taxonomic rank</comment>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>suborder</source>
        <comment>a taxonomic rank</comment>
        <translation>Unterordnung</translation>
    </message>
    <message>
        <source>superfamily</source>
        <comment>a taxonomic rank</comment>
        <translation>Überfamilie</translation>
    </message>
    <message>
        <source>family</source>
        <comment>a taxonomic rank</comment>
        <translation>Familie</translation>
    </message>
    <message>
        <source>subfamily</source>
        <comment>a taxonomic rank</comment>
        <translation>Unterfamilie</translation>
    </message>
    <message>
        <source>tribe</source>
        <comment>a taxonomic rank</comment>
        <translation>Tribus</translation>
    </message>
    <message>
        <source>genus</source>
        <comment>a taxonomic rank</comment>
        <translation>Gattung</translation>
    </message>
    <message>
        <source>species</source>
        <comment>a taxonomic rank</comment>
        <translation>Art</translation>
    </message>
    <message>
        <source>subspecies</source>
        <comment>a taxonomic rank</comment>
        <translation>Unterart</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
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
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>Finds each singer&apos;s band, background and rhythm by itself, and marks its syllables.</source>
        <translation>Findet Band, Hintergrund und Rhythmus jedes Sängers selbst und markiert seine Silben.</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>Raise it to find fainter syllables and singers; lower it if noise or echoes are marked.</source>
        <translation>Erhöhen, um leisere Silben und Sänger zu finden; senken, wenn Rauschen oder Echos markiert werden.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>The time over which the sound is averaged to tell syllables apart. Raise it where they fall into tooth impacts; lower it where they run together.</source>
        <translation>Die Zeit, über die das Signal gemittelt wird, um Silben zu trennen. Erhöhen, wenn sie in Zahnanschläge zerfallen; senken, wenn sie verschmelzen.</translation>
    </message>
    <message>
        <source>Shortest gap</source>
        <translation>Kürzeste Pause</translation>
    </message>
    <message>
        <source>Sounds closer together than this are one syllable.</source>
        <translation>Laute mit geringerem Abstand sind eine Silbe.</translation>
    </message>
    <message>
        <source>Shortest syllable</source>
        <translation>Kürzeste Silbe</translation>
    </message>
    <message>
        <source>Shorter sounds are dropped.</source>
        <translation>Kürzere Laute werden verworfen.</translation>
    </message>
    <message>
        <source>detector</source>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Marks every burst that stands out from the background, after Potamitis and others (2006).</source>
        <translation>Markiert jeden Schallstoß, der sich vom Hintergrund abhebt, nach Potamitis et al. (2006).</translation>
    </message>
    <message>
        <source>Above background</source>
        <translation>Über Hintergrund</translation>
    </message>
    <message>
        <source>How far a syllable must rise above the background. Lower it to find fainter song, or to 0 for a song that never pauses.</source>
        <translation>Wie weit eine Silbe über dem Hintergrund liegen muss. Senken, um leiseren Gesang zu finden; 0 für Gesang ohne Pausen.</translation>
    </message>
    <message>
        <source>Below peak</source>
        <translation>Unter Maximum</translation>
    </message>
    <message>
        <source>How far below the loudest sound nearby a syllable may be. Lower it to part syllables that run together; raise it to keep soft ones.</source>
        <translation>Wie weit eine Silbe unter dem lautesten Laut in der Nähe liegen darf. Senken, um verschmolzene Silben zu trennen; erhöhen, um leise zu behalten.</translation>
    </message>
    <message>
        <source>The time over which energy is averaged. Raise it where syllables fall apart into tooth impacts.</source>
        <translation>Die Zeit, über die die Energie gemittelt wird. Erhöhen, wenn Silben in Zahnanschläge zerfallen.</translation>
    </message>
    <message>
        <source>Ignore below</source>
        <translation>Ignorieren unter</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Wind, traffic and hum below this frequency are filtered out. A selection&apos;s own band takes its place.</source>
        <translation>Wind, Verkehr und Brummen unter dieser Frequenz werden herausgefiltert. Hat die Auswahl ein eigenes Band, gilt dieses.</translation>
    </message>
    <message>
        <source>Syllable rate</source>
        <translation>Silbenrate</translation>
    </message>
    <message>
        <source>Syllables a second within echemes: 1 over the mean syllable period.</source>
        <translation>Silben pro Sekunde innerhalb von Echemen: Kehrwert der mittleren Silbenperiode.</translation>
    </message>
    <message>
        <source>Syllable period</source>
        <translation>Silbenperiode</translation>
    </message>
    <message>
        <source>From a syllable&apos;s onset to the next onset in the same echeme.</source>
        <translation>Vom Beginn einer Silbe bis zum Beginn der nächsten im selben Echem.</translation>
    </message>
    <message>
        <source>Syllable duration</source>
        <translation>Silbendauer</translation>
    </message>
    <message>
        <source>From a syllable&apos;s onset to its offset.</source>
        <translation>Vom Beginn einer Silbe bis zu ihrem Ende.</translation>
    </message>
    <message>
        <source>Syllable gap</source>
        <translation>Silbenpause</translation>
    </message>
    <message>
        <source>From a syllable&apos;s offset to the next onset in the same echeme.</source>
        <translation>Vom Ende einer Silbe bis zum Beginn der nächsten im selben Echem.</translation>
    </message>
    <message>
        <source>Syllable duty cycle</source>
        <translation>Silbentastgrad</translation>
    </message>
    <message>
        <source>The share of the syllable period that sounds, from 0 to 1.</source>
        <translation>Der klingende Anteil der Silbenperiode (Duty Cycle), von 0 bis 1.</translation>
    </message>
    <message>
        <source>Syllables per echeme</source>
        <translation>Silben je Echem</translation>
    </message>
    <message>
        <source>How many syllables have their middle in an echeme.</source>
        <translation>Wie viele Silben mit ihrer Mitte in einem Echem liegen.</translation>
    </message>
    <message>
        <source>Echeme rate</source>
        <translation>Echemrate</translation>
    </message>
    <message>
        <source>Echeme period</source>
        <translation>Echemperiode</translation>
    </message>
    <message>
        <source>Echeme duration</source>
        <translation>Echemdauer</translation>
    </message>
    <message>
        <source>From an echeme&apos;s onset to its offset.</source>
        <translation>Vom Beginn eines Echems bis zu seinem Ende.</translation>
    </message>
    <message>
        <source>Echeme gap</source>
        <translation>Echempause</translation>
    </message>
    <message>
        <source>Echeme duty cycle</source>
        <translation>Echemtastgrad</translation>
    </message>
    <message>
        <source>The share of the echeme period that the echeme fills, from 0 to 1.</source>
        <translation>Der Anteil der Echemperiode, den das Echem füllt (Duty Cycle), von 0 bis 1.</translation>
    </message>
    <message>
        <source>Peak frequency</source>
        <translation>Peakfrequenz</translation>
    </message>
    <message>
        <source>Where the song has most power, once the background is taken away.</source>
        <translation>Wo der Gesang nach Abzug des Hintergrunds die meiste Leistung hat.</translation>
    </message>
    <message>
        <source>Bandwidth at −3 dB</source>
        <translation>Bandbreite bei −3 dB</translation>
    </message>
    <message>
        <source>The width of the spectrum&apos;s peak, 3 dB below its top.</source>
        <translation>Die Breite des spektralen Peaks, 3 dB unter seiner Spitze.</translation>
    </message>
    <message>
        <source>Bandwidth at −10 dB</source>
        <translation>Bandbreite bei −10 dB</translation>
    </message>
    <message>
        <source>The width of the spectrum&apos;s peak, 10 dB below its top.</source>
        <translation>Die Breite des spektralen Peaks, 10 dB unter seiner Spitze.</translation>
    </message>
    <message>
        <source>Q at −3 dB</source>
        <translation>Q bei −3 dB</translation>
    </message>
    <message>
        <source>Peak frequency over the bandwidth at −3 dB.</source>
        <translation>Peakfrequenz geteilt durch die Bandbreite bei −3 dB.</translation>
    </message>
    <message>
        <source>Q at −10 dB</source>
        <translation>Q bei −10 dB</translation>
    </message>
    <message>
        <source>Peak frequency over the bandwidth at −10 dB.</source>
        <translation>Peakfrequenz geteilt durch die Bandbreite bei −10 dB.</translation>
    </message>
    <message>
        <source>Second harmonic</source>
        <translation>2. Harmonische</translation>
    </message>
    <message>
        <source>The power around twice the peak frequency, against that around the peak.</source>
        <translation>Die Leistung um die doppelte Peakfrequenz, relativ zu der um den Peak.</translation>
    </message>
    <message>
        <source>Third harmonic</source>
        <translation>3. Harmonische</translation>
    </message>
    <message>
        <source>The power around three times the peak frequency, against that around the peak.</source>
        <translation>Die Leistung um die dreifache Peakfrequenz, relativ zu der um den Peak.</translation>
    </message>
    <message>
        <source>Fourth harmonic</source>
        <translation>4. Harmonische</translation>
    </message>
    <message>
        <source>The power around four times the peak frequency, against that around the peak.</source>
        <translation>Die Leistung um die vierfache Peakfrequenz, relativ zu der um den Peak.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Trains on the sound as it is.</source>
        <translation>Trainiert mit dem unveränderten Audio.</translation>
    </message>
    <message>
        <source>Noisy copies</source>
        <translation>Verrauschte Kopien</translation>
    </message>
    <message>
        <source>How many noisy copies of each instance.</source>
        <translation>Wie viele verrauschte Kopien je Instanz.</translation>
    </message>
    <message>
        <source>Signal to noise</source>
        <translation>Rauschabstand</translation>
    </message>
    <message>
        <source>How far the noise lies below the sound, on average.</source>
        <translation>Wie weit das Rauschen im Mittel unter dem Signal liegt.</translation>
    </message>
    <message>
        <source>Added noise</source>
        <translation>Zugefügtes Rauschen</translation>
    </message>
    <message>
        <source>Also trains on copies mixed with synthesised wind, rain and engine noise.</source>
        <translation>Trainiert auch mit Kopien, denen synthetische Wind-, Regen- und Motorgeräusche beigemischt sind.</translation>
    </message>
    <message>
        <source>Pitch and speed, narrow</source>
        <translation>Tonhöhe und Tempo, eng</translation>
    </message>
    <message>
        <source>Also trains on 6 copies: 1 and 2 semitones up and down, and at half and double speed.</source>
        <translation>Trainiert auch mit 6 Kopien: 1 und 2 Halbtöne höher und tiefer sowie mit halbem und doppeltem Tempo.</translation>
    </message>
    <message>
        <source>Pitch and speed, wide</source>
        <translation>Tonhöhe und Tempo, weit</translation>
    </message>
    <message>
        <source>Also trains on 21 copies: up to 3.5 semitones up and down in halves, and from a quarter to double speed in quarters.</source>
        <translation>Trainiert auch mit 21 Kopien: bis 3,5 Halbtöne höher und tiefer in halben Schritten sowie von einem Viertel bis zum doppelten Tempo in Viertelschritten.</translation>
    </message>
    <message>
        <source>semitones</source>
        <translation>Halbtöne</translation>
    </message>
    <message>
        <source>Pitch shift</source>
        <translation>Tonhöhenverschiebung</translation>
    </message>
    <message>
        <source>Also trains on higher and lower copies with the same timing, as from smaller and larger singers.</source>
        <translation>Trainiert auch mit höheren und tieferen Kopien im selben Zeitmuster, wie von kleineren und größeren Sängern.</translation>
    </message>
    <message>
        <source>Widest shift</source>
        <translation>Max. Verschiebung</translation>
    </message>
    <message>
        <source>How far up and down the copies go. A semitone is 6%.</source>
        <translation>Wie weit die Kopien nach oben und unten reichen. Ein Halbton sind 6 %.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>How far apart the copies are.</source>
        <translation>Der Abstand zwischen den Kopien.</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Time stretch</source>
        <translation>Zeitstreckung</translation>
    </message>
    <message>
        <source>Also trains on slower and faster copies at the same pitch, as on colder and warmer nights.</source>
        <translation>Trainiert auch mit langsameren und schnelleren Kopien gleicher Tonhöhe, wie in kälteren und wärmeren Nächten.</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Langsamste</translation>
    </message>
    <message>
        <source>The speed of the slowest copy.</source>
        <translation>Das Tempo der langsamsten Kopie.</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Schnellste</translation>
    </message>
    <message>
        <source>The speed of the fastest copy.</source>
        <translation>Das Tempo der schnellsten Kopie.</translation>
    </message>
    <message>
        <source>How far apart the copies&apos; speeds are.</source>
        <translation>Der Tempoabstand zwischen den Kopien.</translation>
    </message>
    <message>
        <source>Pitch %1%L2 semitone</source>
        <translation>Tonhöhe %1%L2 Halbton</translation>
    </message>
    <message>
        <source>Pitch %1%L2 semitones</source>
        <translation>Tonhöhe %1%L2 Halbtöne</translation>
    </message>
    <message>
        <source>Speed %L1×</source>
        <translation>Tempo %L1×</translation>
    </message>
    <message>
        <source>Noise %L1 dB below</source>
        <translation>Rauschen %L1 dB leiser</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>augmentation</source>
        <translation>Augmentierung</translation>
    </message>
    <message>
        <source>the analysis band must lie between 0 Hz and half of the sample rate</source>
        <translation>das Analyseband muss zwischen 0 Hz und der halben Abtastrate liegen</translation>
    </message>
    <message>
        <source>Lowest frequency</source>
        <translation>Tiefste Frequenz</translation>
    </message>
    <message>
        <source>Where the 80 filters start. The paper&apos;s start at 2,000 Hz.</source>
        <translation>Wo die 80 Filter beginnen. Im Artikel beginnen sie bei 2000 Hz.</translation>
    </message>
    <message>
        <source>Highest frequency</source>
        <translation>Höchste Frequenz</translation>
    </message>
    <message>
        <source>Where the 80 filters end: by default, at the top of the analysis band. The paper&apos;s end at 10,000 Hz.</source>
        <translation>Wo die 80 Filter enden: standardmäßig am oberen Rand des Analysebands. Im Artikel enden sie bei 10.000 Hz.</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>Koeffizienten</translation>
    </message>
    <message>
        <source>More describe the spectrum in finer detail. The paper has 23.</source>
        <translation>Mehr beschreiben das Spektrum feiner. Der Artikel verwendet 23.</translation>
    </message>
    <message>
        <source>Cepstrum</source>
        <translation>Cepstrum</translation>
    </message>
    <message>
        <source>Use the shape of the spectrum.</source>
        <translation>Die Form des Spektrums verwenden.</translation>
    </message>
    <message>
        <source>Dominant harmonic</source>
        <translation>Dominante Harmonische</translation>
    </message>
    <message>
        <source>Use the strongest frequency.</source>
        <translation>Die stärkste Frequenz verwenden.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Use the length of each frame.</source>
        <translation>Die Länge jedes Frames verwenden.</translation>
    </message>
    <message>
        <source>Filter the log spectrum</source>
        <translation>Log-Spektrum filtern</translation>
    </message>
    <message>
        <source>The filters average decibels, as the paper says, and not powers.</source>
        <translation>Die Filter mitteln Dezibel, wie im Artikel beschrieben, statt Leistungen.</translation>
    </message>
    <message>
        <source>Mean subtraction</source>
        <translation>Mittelwertabzug</translation>
    </message>
    <message>
        <source>Take each recording&apos;s mean cepstrum away, as the paper does. That removes the microphone&apos;s colour, and with it most of a steady song.</source>
        <translation>Das mittlere Cepstrum jeder Aufnahme abziehen, wie im Artikel. Das entfernt die Klangfärbung des Mikrofons und mit ihr den Großteil eines gleichförmigen Gesangs.</translation>
    </message>
    <message>
        <source>Range normalisation</source>
        <translation>Bereichsnormierung</translation>
    </message>
    <message>
        <source>Scale each coefficient to a range of 1 within each recording. Features are scaled over the training recordings in any case.</source>
        <translation>Jeden Koeffizienten je Aufnahme auf eine Spannweite von 1 skalieren. Über die Trainingsaufnahmen werden die Merkmale ohnehin skaliert.</translation>
    </message>
    <message>
        <source>Adaptive detector</source>
        <translation>Adaptiver Detektor</translation>
    </message>
    <message>
        <source>Find the pulses with the adaptive detector, and not with the paper&apos;s energy detector.</source>
        <translation>Die Pulse mit dem adaptiven Detektor statt mit dem Energiedetektor des Artikels finden.</translation>
    </message>
    <message>
        <source>LFCC per pulse</source>
        <translation>LFCC je Puls</translation>
    </message>
    <message>
        <source>The spectrum, dominant harmonic and duration of each pulse, after Potamitis and others (2006).</source>
        <translation>Spektrum, dominante Harmonische und Dauer jedes Pulses, nach Potamitis et al. (2006).</translation>
    </message>
    <message>
        <source>an LFCC recipe needs at least one of cepstrum, dominant and duration</source>
        <translation>ein LFCC-Rezept braucht mindestens eines von cepstrum, dominant und duration</translation>
    </message>
    <message>
        <source>an LFCC recipe&apos;s highest frequency must lie above its lowest</source>
        <translation>die höchste Frequenz eines LFCC-Rezepts muss über der tiefsten liegen</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>The length of sound that makes one instance.</source>
        <translation>Die Audiolänge, die eine Instanz bildet.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>How much of a frame the next one shares.</source>
        <translation>Wie viel ein Frame mit dem nächsten teilt.</translation>
    </message>
    <message>
        <source>LFCC, fixed frames</source>
        <translation>LFCC, feste Frames</translation>
    </message>
    <message>
        <source>The spectrum and dominant harmonic of overlapping frames of the song, after Potamitis and others (2006).</source>
        <translation>Spektrum und dominante Harmonische überlappender Frames des Gesangs, nach Potamitis et al. (2006).</translation>
    </message>
    <message>
        <source>cannot hold a temporary file (%1)</source>
        <translation>kann keine temporäre Datei aufnehmen (%1)</translation>
    </message>
    <message>
        <source>MFCC</source>
        <translation>MFCC</translation>
    </message>
    <message>
        <source>The shape of the spectrum in short windows, as 40 mel-frequency cepstral coefficients.</source>
        <translation>Die Form des Spektrums in kurzen Fenstern, als 40 Mel-Frequenz-Cepstrum-Koeffizienten.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Pad with silence</source>
        <translation>Mit Stille auffüllen</translation>
    </message>
    <message>
        <source>Bring shorter sounds to the window&apos;s length with silence, as the paper does.</source>
        <translation>Kürzere Laute mit Stille auf die Fensterlänge auffüllen, wie im Artikel.</translation>
    </message>
    <message>
        <source>recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Gesang</translation>
    </message>
    <message>
        <source>Spectrum, rhythm and the form of the pulses, in windows of a few seconds.</source>
        <translation>Spektrum, Rhythmus und Pulsform, in Fenstern von wenigen Sekunden.</translation>
    </message>
    <message>
        <source>The length of sound that makes one instance. Automatic is 3 s, or less where the labelled sounds are short.</source>
        <translation>Die Audiolänge, die eine Instanz bildet. „Automatisch“ sind 3 s, bei kurzen gelabelten Lauten weniger.</translation>
    </message>
    <message>
        <source>Lower sound is ignored. Automatic lies well below the lowest song.</source>
        <translation>Tieferes wird ignoriert. „Automatisch“ liegt deutlich unter dem tiefsten Gesang.</translation>
    </message>
    <message>
        <source>Higher sound is ignored. Automatic lies well above the highest song.</source>
        <translation>Höheres wird ignoriert. „Automatisch“ liegt deutlich über dem höchsten Gesang.</translation>
    </message>
    <message>
        <source>XGBoost</source>
        <translation>XGBoost</translation>
    </message>
    <message>
        <source>Grows small trees one after another, each correcting the mistakes so far; slow with many classes.</source>
        <translation>Erzeugt nacheinander kleine Bäume, die jeweils die bisherigen Fehler korrigieren; langsam bei vielen Klassen.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Each round adds one tree for each class.</source>
        <translation>Jede Runde fügt einen Baum je Klasse hinzu.</translation>
    </message>
    <message>
        <source>Greatest depth</source>
        <translation>Max. Tiefe</translation>
    </message>
    <message>
        <source>The most questions that a tree asks about an instance.</source>
        <translation>Wie viele Fragen ein Baum höchstens zu einer Instanz stellt.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>The share of each tree&apos;s correction that is applied. A lower rate needs more rounds.</source>
        <translation>Der Anteil der Korrektur jedes Baums, der angewendet wird. Eine niedrigere Rate braucht mehr Runden.</translation>
    </message>
    <message>
        <source>XGBoost failed: %1</source>
        <translation>XGBoost ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>These groups cannot be dealt into %1 folds so that every class is always in the training part. Use more folds.</source>
        <translation>Diese Gruppen lassen sich nicht so auf %1 Folds verteilen, dass jede Klasse immer im Trainingsteil ist. Verwenden Sie mehr Folds.</translation>
    </message>
    <message>
        <source>Gaussian mixtures</source>
        <translation>Gauß-Mischmodelle</translation>
    </message>
    <message>
        <source>Describes each class on its own as a few typical sounds and their spread, and picks the class under which a recording is likeliest.</source>
        <translation>Beschreibt jede Klasse für sich durch einige typische Laute und deren Streuung und wählt die Klasse, unter der eine Aufnahme am wahrscheinlichsten ist.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>The most typical sounds in a class. With 0, each class gets as many, from %1 to %2, as its instances justify. It never gets more than one for every %3 of them.</source>
        <translation>Höchstzahl typischer Laute je Klasse. Bei 0 erhält jede Klasse so viele, von %1 bis %2, wie ihre Instanzen rechtfertigen. Sie erhält nie mehr als eine Komponente je %3 Instanzen.</translation>
    </message>
    <message>
        <source>Variance floor</source>
        <translation>Mindestvarianz</translation>
    </message>
    <message>
        <source>Spread added to every component, as a share of each feature&apos;s variance over all classes. It keeps a component from fitting only one recording.</source>
        <translation>Streuung, die jeder Komponente zugeschlagen wird, als Anteil der Varianz jedes Merkmals über alle Klassen. Sie verhindert, dass eine Komponente nur zu einer Aufnahme passt.</translation>
    </message>
    <message>
        <source>there is nothing to learn from: no instances, or no features</source>
        <translation>es gibt nichts zu lernen: keine Instanzen oder keine Merkmale</translation>
    </message>
    <message>
        <source>the model was saved by another version of Tymbal</source>
        <translation>das Modell wurde mit einer anderen Version von Tymbal gespeichert</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Logistische Regression</translation>
    </message>
    <message>
        <source>Adds up each feature&apos;s evidence for each class; quick, and often the most accurate when there are many features.</source>
        <translation>Summiert die Evidenz jedes Merkmals für jede Klasse; schnell und bei vielen Merkmalen oft am genauesten.</translation>
    </message>
    <message>
        <source>Freedom (C)</source>
        <translation>Freiheit (C)</translation>
    </message>
    <message>
        <source>How closely the weights may fit the training instances. Lower it if there are few recordings or some labels are wrong.</source>
        <translation>Wie eng sich die Gewichte den Trainingsinstanzen anpassen dürfen. Senken, wenn es wenige Aufnahmen gibt oder manche Labels falsch sind.</translation>
    </message>
    <message>
        <source>Steadiness</source>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>How strongly it prefers features that vary little within a class. With 0 it is plain logistic regression.</source>
        <translation>Wie stark Merkmale bevorzugt werden, die innerhalb einer Klasse wenig variieren. Bei 0 ist es die gewöhnliche logistische Regression.</translation>
    </message>
    <message>
        <source>map method</source>
        <translation>Kartenmethode</translation>
    </message>
    <message>
        <source>the model is damaged</source>
        <translation>das Modell ist beschädigt</translation>
    </message>
    <message>
        <source>k-NN</source>
        <translation>k-NN</translation>
    </message>
    <message>
        <source>Names a sound after the training instances that are most like it; learns at once, but keeps them all.</source>
        <translation>Bestimmt einen Laut nach den ihm ähnlichsten Trainingsinstanzen; lernt sofort, behält aber alle.</translation>
    </message>
    <message>
        <source>Neighbours (k)</source>
        <translation>Nachbarn (k)</translation>
    </message>
    <message>
        <source>How many of the nearest training instances vote. Raise it if some labels are wrong.</source>
        <translation>Wie viele der nächsten Trainingsinstanzen abstimmen. Erhöhen, wenn manche Labels falsch sind.</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>The two directions in which the sounds differ most. Distances are true, but classes overlap.</source>
        <translation>Die zwei Richtungen, in denen sich die Laute am meisten unterscheiden. Die Abstände stimmen, aber Klassen überlappen.</translation>
    </message>
    <message>
        <source>the model was trained on %1 features, not %2</source>
        <translation>das Modell wurde mit %1 Merkmalen trainiert, nicht mit %2</translation>
    </message>
    <message>
        <source>feature %1 of an instance is not a finite number</source>
        <translation>Merkmal %1 einer Instanz ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>Draws a smooth boundary between each pair of classes; often the most accurate, but slow on very many instances.</source>
        <translation>Zieht eine glatte Grenze zwischen je zwei Klassen; oft am genauesten, aber langsam bei sehr vielen Instanzen.</translation>
    </message>
    <message>
        <source>Cost (C)</source>
        <translation>Kosten (C)</translation>
    </message>
    <message>
        <source>The penalty for a training instance on the wrong side of a boundary. Lower it if some labels are wrong.</source>
        <translation>Die Strafe für eine Trainingsinstanz auf der falschen Seite einer Grenze. Senken, wenn manche Labels falsch sind.</translation>
    </message>
    <message>
        <source>Detail (gamma)</source>
        <translation>Detail (Gamma)</translation>
    </message>
    <message>
        <source>/ features</source>
        <translation>/ Merkmale</translation>
    </message>
    <message>
        <source>How tightly a boundary may bend. The kernel&apos;s gamma is this value divided by the number of features.</source>
        <translation>Wie eng sich eine Grenze krümmen darf. Das Gamma des Kernels ist dieser Wert geteilt durch die Zahl der Merkmale.</translation>
    </message>
    <message>
        <source>The most questions that a tree asks about an instance. With 0, it asks as many as it takes to tell the training instances apart.</source>
        <translation>Wie viele Fragen ein Baum höchstens zu einer Instanz stellt. Bei 0 stellt er so viele, wie nötig sind, um die Trainingsinstanzen zu trennen.</translation>
    </message>
    <message>
        <source>Smallest leaf</source>
        <translation>Kleinstes Blatt</translation>
    </message>
    <message>
        <source>The fewest training instances that an answer may rest on. Raise it if some labels are wrong.</source>
        <translation>Auf wie vielen Trainingsinstanzen eine Antwort mindestens beruhen muss. Erhöhen, wenn manche Labels falsch sind.</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>Entscheidungsbaum</translation>
    </message>
    <message>
        <source>Works like an identification key, with one question about one feature at each step; quick, but seldom the most accurate.</source>
        <translation>Arbeitet wie ein Bestimmungsschlüssel, mit einer Frage zu einem Merkmal je Schritt; schnell, aber selten am genauesten.</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Random Forest</translation>
    </message>
    <message>
        <source>Takes a vote among many decision trees, each grown on a different sample of the data; dependable without tuning.</source>
        <translation>Lässt viele Entscheidungsbäume abstimmen, jeder aus einer anderen Stichprobe der Daten; auch ohne Optimierung verlässlich.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>More trees give steadier scores and take longer.</source>
        <translation>Mehr Bäume liefern stabilere Scores und brauchen länger.</translation>
    </message>
    <message>
        <source>Features tried</source>
        <translation>Merkmale je Frage</translation>
    </message>
    <message>
        <source>How many features, drawn at random, compete for each question. With 0, it is the square root of the number of features.</source>
        <translation>Wie viele zufällig gezogene Merkmale um jede Frage konkurrieren. Bei 0 ist es die Quadratwurzel aus der Zahl der Merkmale.</translation>
    </message>
    <message>
        <source>t-SNE</source>
        <translation>t-SNE</translation>
    </message>
    <message>
        <source>Keeps each sound&apos;s closest neighbours best. The gaps between clusters mean little.</source>
        <translation>Erhält die nächsten Nachbarn jedes Lauts am besten. Die Abstände zwischen Clustern sagen wenig aus.</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>Perplexität</translation>
    </message>
    <message>
        <source>About how many neighbours each point is kept close to.</source>
        <translation>Bei etwa wie vielen Nachbarn jeder Punkt gehalten wird.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>How long the map is given to settle.</source>
        <translation>Wie lange die Karte konvergieren darf.</translation>
    </message>
    <message>
        <source>UMAP</source>
        <translation>UMAP</translation>
    </message>
    <message>
        <source>Draws similar sounds into tight clusters, which are easy to lasso.</source>
        <translation>Zieht ähnliche Laute zu dichten Clustern zusammen, die sich leicht mit dem Lasso fassen lassen.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Few show fine detail, and many the broad arrangement.</source>
        <translation>Wenige zeigen feine Details, viele die grobe Anordnung.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>How far apart the points of a cluster are kept: UMAP&apos;s minimum distance.</source>
        <translation>Wie weit die Punkte eines Clusters auseinandergehalten werden: die Mindestdistanz von UMAP.</translation>
    </message>
    <message>
        <source>is over the limit of %L1 labels</source>
        <translation>überschreitet die Grenze von %L1 Labels</translation>
    </message>
    <message>
        <source>%1 must end in .txt for Audacity, .selections.txt for Raven, .TextGrid for Praat, or .csv</source>
        <translation>%1 muss auf .txt (Audacity), .selections.txt (Raven), .TextGrid (Praat) oder .csv enden</translation>
    </message>
    <message>
        <source>Audacity labels</source>
        <translation>Audacity-Labels</translation>
    </message>
    <message>
        <source>BirdNET results</source>
        <translation>BirdNET-Ergebnisse</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Low frequency</source>
        <translation>Untere Frequenz</translation>
    </message>
    <message>
        <source>High frequency</source>
        <translation>Obere Frequenz</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Audio file</source>
        <translation>Audiodatei</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Song type</source>
        <translation>Gesangstyp</translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Kaleidoscope results</source>
        <translation>Kaleidoscope-Ergebnisse</translation>
    </message>
    <message>
        <source>text in quotation marks</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a time within a recording</source>
        <translation>eine Zeit innerhalb einer Aufnahme</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>eine Anzahl</translation>
    </message>
    <message>
        <source>nothing more, by the sizes of its tiers</source>
        <translation>nach den Größen der Ebenen nichts mehr</translation>
    </message>
    <message>
        <source>is cut short: it ends where there should be %1</source>
        <translation>ist abgeschnitten und endet, wo %1 stehen sollte</translation>
    </message>
    <message>
        <source>should have %1 on line %2</source>
        <translation>hat einen Fehler in Zeile %2, wo %1 stehen sollte</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a closing quotation mark for the text</source>
        <translation>ein schließendes Anführungszeichen für den Text</translation>
    </message>
    <message>
        <source>Raven selection table</source>
        <translation>Raven-Auswahltabelle</translation>
    </message>
    <message>
        <source>covers several files with no &quot;File Offset (s)&quot; column, so its times may run on from one file to the next; add that measurement in Raven, or choose the start column if they do not</source>
        <translation>umfasst mehrere Dateien ohne Spalte „File Offset (s)“, daher laufen die Zeiten womöglich von Datei zu Datei weiter; fügen Sie diesen Messwert in Raven hinzu, oder wählen Sie andernfalls die Spalte für den Beginn</translation>
    </message>
    <message>
        <source>%1 has no column %2; its columns are: %3</source>
        <translation>%1 hat keine Spalte %2; die Spalten sind: %3</translation>
    </message>
    <message>
        <source>The labels are taken from %1, and not from %2.</source>
        <translation>Die Labels stammen aus %1, nicht aus %2.</translation>
    </message>
    <message>
        <source>The labels are taken from %1, the only column of words.</source>
        <translation>Die Labels stammen aus %1, der einzigen Spalte mit Wörtern.</translation>
    </message>
    <message>
        <source>has no heading that names the start times</source>
        <translation>hat keine Überschrift für die Anfangszeiten</translation>
    </message>
    <message>
        <source>has no header row to say what its columns are</source>
        <translation>hat keine Kopfzeile, die die Spalten benennt</translation>
    </message>
    <message>
        <source>has no heading that names the end times or the durations</source>
        <translation>hat keine Überschrift für die Endzeiten oder Dauern</translation>
    </message>
    <message>
        <source>does not say whether its frequencies, which reach only %L1, are in Hz or in kHz</source>
        <translation>gibt nicht an, ob die Frequenzen, die nur bis %L1 reichen, in Hz oder kHz sind</translation>
    </message>
    <message>
        <source>has both points and commas in its numbers, so %1 on line %2 can be read in two ways; save it with no separator for thousands</source>
        <translation>hat Punkte und Kommas in den Zahlen, daher ist %1 in Zeile %2 zweideutig; speichern Sie die Datei ohne Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>The comma in %1 is taken for a decimal mark.</source>
        <translation>Das Komma in %1 wird als Dezimalzeichen gelesen.</translation>
    </message>
    <message>
        <source>Rows with no end, as on line %1, are taken for points.</source>
        <translation>Zeilen ohne Ende, wie Zeile %1, gelten als Zeitpunkte.</translation>
    </message>
    <message>
        <source>a start time</source>
        <translation>eine Anfangszeit</translation>
    </message>
    <message>
        <source>has an end before its start on line %1</source>
        <translation>hat in Zeile %1 ein Ende vor dem Beginn</translation>
    </message>
    <message>
        <source>gives times in samples, and the sample rate is not known</source>
        <translation>gibt Zeiten in Samples an, und die Abtastrate ist unbekannt</translation>
    </message>
    <message>
        <source>line %1, under %2</source>
        <translation>Zeile %1 unter %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>has %1 on %2, where there should be %3</source>
        <translation>enthält %1 in %2, wo %3 stehen sollte</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Sonic Visualiser layer</source>
        <translation>Sonic-Visualiser-Layer</translation>
    </message>
    <message>
        <source>Praat TextGrid</source>
        <translation>Praat-TextGrid</translation>
    </message>
    <message>
        <source>is a Praat file, but not a TextGrid as &quot;Save as text file&quot; writes it</source>
        <translation>ist eine Praat-Datei, aber kein TextGrid, wie „Save as text file“ es schreibt</translation>
    </message>
    <message>
        <source>&quot;IntervalTier&quot; or &quot;TextTier&quot;</source>
        <translation>„IntervalTier“ oder „TextTier“</translation>
    </message>
    <message>
        <source>an end after its start</source>
        <translation>ein Ende nach dem Beginn</translation>
    </message>
    <message>
        <source>has no column &quot;%1&quot;</source>
        <translation>hat keine Spalte „%1“</translation>
    </message>
    <message>
        <source>has no temperatures below its header</source>
        <translation>hat unter der Kopfzeile keine Temperaturen</translation>
    </message>
    <message>
        <source>has no date that can be read on line %1; write it as 2024-06-30 21:15</source>
        <translation>hat in Zeile %1 kein lesbares Datum; schreiben Sie es als 2024-06-30 21:15</translation>
    </message>
    <message>
        <source>Readings that are no believable temperature were left out: %L1, the first on line %2.</source>
        <translation>Unplausible Temperaturwerte wurden ausgelassen: %L1, der erste in Zeile %2.</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; on line %2, which is no date and time; write it as 2024-06-30 21:15</source>
        <translation>enthält in Zeile %2 „%1“, was kein Datum mit Uhrzeit ist; schreiben Sie es als 2024-06-30 21:15</translation>
    </message>
    <message>
        <source>has no row with both a time and a temperature</source>
        <translation>hat keine Zeile mit Zeit und Temperatur</translation>
    </message>
    <message>
        <source>has dates but no times of day</source>
        <translation>hat Datumsangaben, aber keine Uhrzeiten</translation>
    </message>
    <message>
        <source>does not say whether its temperatures are in °C or °F</source>
        <translation>gibt nicht an, ob die Temperaturen in °C oder °F sind</translation>
    </message>
    <message>
        <source>The table names no unit, and its temperatures were taken as °C.</source>
        <translation>Die Tabelle nennt keine Einheit; ihre Temperaturen wurden als °C gelesen.</translation>
    </message>
    <message>
        <source>has no believable temperature in the column &quot;%1&quot;</source>
        <translation>hat in der Spalte „%1“ keine plausible Temperatur</translation>
    </message>
    <message>
        <source>gives a time zone on only one of lines %1 and %2</source>
        <translation>nennt nur in einer der Zeilen %1 und %2 eine Zeitzone</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; on line %2, which is no date in the order of the others</source>
        <translation>enthält in Zeile %2 „%1“, was kein Datum im Format der übrigen ist</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; on line %2, which could be more than one date</source>
        <translation>enthält in Zeile %2 „%1“, was als Datum mehrdeutig ist</translation>
    </message>
    <message>
        <source>has different temperatures for one time, on lines %1 and %2; give each logger a file of its own</source>
        <translation>hat in den Zeilen %1 und %2 verschiedene Temperaturen für dieselbe Zeit; verwenden Sie je Logger eine eigene Datei</translation>
    </message>
    <message>
        <source>names no file on line %1</source>
        <translation>nennt in Zeile %1 keine Datei</translation>
    </message>
    <message>
        <source>lists no files</source>
        <translation>nennt keine Dateien</translation>
    </message>
    <message>
        <source>lists no labels</source>
        <translation>nennt keine Labels</translation>
    </message>
    <message>
        <source>cannot be written, because its folder is missing, read-only or full</source>
        <translation>kann nicht geschrieben werden, weil der Ordner fehlt, schreibgeschützt oder voll ist</translation>
    </message>
    <message>
        <source>is open on the computer %1; close it there, or if it is not, delete %2</source>
        <translation>ist auf dem Computer %1 geöffnet; schließen Sie das Projekt dort, oder löschen Sie %2, falls es nicht offen ist</translation>
    </message>
    <message>
        <source>is open in another Tymbal window; close it there first</source>
        <translation>ist in einem anderen Tymbal-Fenster geöffnet; schließen Sie das Projekt zuerst dort</translation>
    </message>
    <message>
        <source>cannot be made, because it exists</source>
        <translation>existiert schon und kann daher nicht angelegt werden</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>ist beschädigt</translation>
    </message>
    <message>
        <source>no longer holds that comparison</source>
        <translation>enthält diesen Vergleich nicht mehr</translation>
    </message>
    <message>
        <source>is not a Tymbal project</source>
        <translation>ist kein Tymbal-Projekt</translation>
    </message>
    <message>
        <source>was saved by a newer Tymbal; update this one to open it</source>
        <translation>wurde mit einem neueren Tymbal gespeichert; aktualisieren Sie dieses zum Öffnen</translation>
    </message>
    <message>
        <source>is not a Tymbal survey</source>
        <translation>ist keine Tymbal-Erfassung</translation>
    </message>
    <message>
        <source>cannot be written, because the disk is full</source>
        <translation>kann nicht geschrieben werden, weil der Datenträger voll ist</translation>
    </message>
    <message>
        <source>cannot be written, because it or its folder is read-only</source>
        <translation>kann nicht geschrieben werden, weil die Datei oder ihr Ordner schreibgeschützt ist</translation>
    </message>
    <message>
        <source>cannot be read or written; the disk may be full, failing or unplugged</source>
        <translation>kann nicht gelesen oder geschrieben werden; der Datenträger ist womöglich voll, defekt oder getrennt</translation>
    </message>
    <message>
        <source>is in use by another program</source>
        <translation>wird von einem anderen Programm verwendet</translation>
    </message>
    <message>
        <source>cannot be used as a project (%1)</source>
        <translation>kann nicht als Projekt verwendet werden (%1)</translation>
    </message>
    <message>
        <source>cannot be used as a survey (%1)</source>
        <translation>kann nicht als Erfassung verwendet werden (%1)</translation>
    </message>
    <message>
        <source>is over the limit of %L1 lines for a table</source>
        <translation>überschreitet die Grenze von %L1 Zeilen für eine Tabelle</translation>
    </message>
    <message>
        <source>is over the limit of %L1 cells for a table</source>
        <translation>überschreitet die Grenze von %L1 Zellen für eine Tabelle</translation>
    </message>
    <message>
        <source>has a quotation mark on line %1 that is never closed</source>
        <translation>hat in Zeile %1 ein Anführungszeichen, das nie geschlossen wird</translation>
    </message>
    <message>
        <source>is over the limit of %L1 columns for a table</source>
        <translation>überschreitet die Grenze von %L1 Spalten für eine Tabelle</translation>
    </message>
    <message>
        <source>has more cells on line %1 than in its header; name every column, and put quotation marks round text that holds a separator</source>
        <translation>hat in Zeile %1 mehr Zellen als in der Kopfzeile; benennen Sie jede Spalte, und setzen Sie Text mit Trennzeichen in Anführungszeichen</translation>
    </message>
    <message>
        <source>has no header row with a &quot;%1&quot; column</source>
        <translation>hat keine Kopfzeile mit einer Spalte „%1“</translation>
    </message>
    <message>
        <source>has no column of numbers; cells must have tabs, commas, semicolons or bars between them</source>
        <translation>hat keine Spalte mit Zahlen; Zellen müssen durch Tabulatoren, Kommas, Semikolons oder senkrechte Striche getrennt sein</translation>
    </message>
    <message>
        <source>has two columns named &quot;%1&quot;</source>
        <translation>hat zwei Spalten namens „%1“</translation>
    </message>
    <message>
        <source>is not UTF-8 text, on line %1; save it again as UTF-8 (&quot;CSV UTF-8&quot; in a spreadsheet)</source>
        <translation>ist in Zeile %1 kein UTF-8-Text; speichern Sie die Datei erneut als UTF-8 („CSV UTF-8“ in der Tabellenkalkulation)</translation>
    </message>
    <message>
        <source>is over the limit of %1 MB for a table</source>
        <translation>überschreitet die Grenze von %1 MB für eine Tabelle</translation>
    </message>
    <message>
        <source>The band that all the recordings share, %1, cuts off most of the sound of: %2. Without the recordings of a low sample rate it would be %3. They are: %4.</source>
        <translation>Das allen Aufnahmen gemeinsame Band, %1, schneidet den Großteil der Laute ab von: %2. Ohne die Aufnahmen mit niedriger Abtastrate wäre es %3. Das sind: %4.</translation>
    </message>
    <message>
        <source>Left out, because their sample rate is too low for the band %1: %2.</source>
        <translation>Ausgelassen, weil die Abtastrate für das Band %1 zu niedrig ist: %2.</translation>
    </message>
    <message>
        <source>The band must start below %1.</source>
        <translation>Das Band muss unter %1 beginnen.</translation>
    </message>
    <message>
        <source>Sample rates differ. So that no model can learn the recorder, the band ends at %1, just below the %2 that the lowest rate reaches.</source>
        <translation>Die Abtastraten sind verschieden. Damit kein Modell den Rekorder lernen kann, endet das Band bei %1, knapp unter den %2, die die niedrigste Rate erreicht.</translation>
    </message>
    <message>
        <source>It is the rate of: %1.</source>
        <translation>Es ist die Rate von: %1.</translation>
    </message>
    <message>
        <source>exists, and was not replaced</source>
        <translation>existiert und wurde nicht ersetzt</translation>
    </message>
    <message>
        <source>%1 label</source>
        <translation>%1 Label</translation>
    </message>
    <message>
        <source>%1 labels</source>
        <translation>%1 Labels</translation>
    </message>
    <message>
        <source>is named for no one recording; go to its recording and import it alone</source>
        <translation>passt dem Namen nach zu keiner bestimmten Aufnahme; öffnen Sie die Aufnahme und importieren Sie die Datei einzeln</translation>
    </message>
    <message>
        <source>has %1 for audio that is not in the project, or is there twice (%2)</source>
        <translation>hat %1 für Audio, das im Projekt fehlt oder doppelt vorkommt (%2)</translation>
    </message>
    <message>
        <source>Joined to labels that differ only in letter case or spacing: %1.</source>
        <translation>Mit Labels vereint, die sich nur in Groß- und Kleinschreibung oder Leerzeichen unterscheiden: %1.</translation>
    </message>
    <message>
        <source>%1 names %2, which is not in the project, so its labels went to %3.</source>
        <translation>%1 nennt %2, das nicht im Projekt ist; die Labels gingen daher an %3.</translation>
    </message>
    <message>
        <source>Nothing was imported: there are over %L1 different labels. Is another column the one that holds them?</source>
        <translation>Nichts wurde importiert: Es gibt über %L1 verschiedene Labels. Stehen sie in einer anderen Spalte?</translation>
    </message>
    <message>
        <source>cannot be made</source>
        <translation>kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>is not empty; choose a new folder, so that old clips are not mixed in</source>
        <translation>ist nicht leer; wählen Sie einen neuen Ordner, damit keine alten Clips dazwischengeraten</translation>
    </message>
    <message>
        <source>Writing clips</source>
        <translation>Clips schreiben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 groups, and holding out one at a time would take more than %3 folds. Choose a number of folds instead.</source>
        <translation>„%1“ hat %2 Gruppen; jeweils eine zurückzuhalten, bräuchte mehr als %3 Folds. Wählen Sie stattdessen eine Anzahl Folds.</translation>
    </message>
    <message>
        <source>There are only %1 groups, so there are as many folds.</source>
        <translation>Es gibt nur %1 Gruppen und daher ebenso viele Folds.</translation>
    </message>
    <message>
        <source>The %1 recipe listens to %2.</source>
        <translation>Das Rezept „%1“ wertet %2 aus.</translation>
    </message>
    <message>
        <source>The sounds of %1 are too short to fill the %2 recipe&apos;s window, so their length can give them away. If that comes only from how they were cut, set a shorter window.</source>
        <translation>Die Laute von %1 sind zu kurz für das Fenster des Rezepts „%2“, sodass ihre Länge sie verraten kann. Liegt das nur am Zuschnitt, wählen Sie ein kürzeres Fenster.</translation>
    </message>
    <message>
        <source>The %1 recipe uses %L2 of %L3 instances, evenly spaced in each recording.</source>
        <translation>Das Rezept „%1“ verwendet %L2 von %L3 Instanzen, in jeder Aufnahme gleichmäßig verteilt.</translation>
    </message>
    <message>
        <source>With the %1 recipe, some class has only %L2 instances to train on in some fold. A class that is short of the number asked for gives all that it has.</source>
        <translation>Mit dem Rezept „%1“ hat eine Klasse in einem Fold nur %L2 Trainingsinstanzen. Eine Klasse mit weniger als der verlangten Zahl gibt alle, die sie hat.</translation>
    </message>
    <message>
        <source>Extracting features</source>
        <translation>Merkmale extrahieren</translation>
    </message>
    <message>
        <source>Training and testing</source>
        <translation>Trainieren und testen</translation>
    </message>
    <message>
        <source>This run is damaged, or was saved by a later version of Tymbal.</source>
        <translation>Dieser Lauf ist beschädigt oder wurde mit einer neueren Version von Tymbal gespeichert.</translation>
    </message>
    <message>
        <source>%1, seed %2. Every fold holds out whole groups. %3 of %4 trials were finished.</source>
        <translation>%1, Seed %2. Jeder Fold hält ganze Gruppen zurück. %3 von %4 Versuchen wurden abgeschlossen.</translation>
    </message>
    <message>
        <source>Methods:</source>
        <translation>Methoden:</translation>
    </message>
    <message>
        <source>To repeat it:</source>
        <translation>Zum Wiederholen:</translation>
    </message>
    <message>
        <source>Settings:</source>
        <translation>Einstellungen:</translation>
    </message>
    <message>
        <source>cannot be made as a folder</source>
        <translation>kann nicht als Ordner angelegt werden</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>We used %1 to classify %2 recordings (%3 of labelled sound) of %4 classes, in %5 groups.</source>
        <translation>Mit %1 klassifizierten wir %2 Aufnahmen (%3 gelabeltes Audio) aus %4 Klassen in %5 Gruppen.</translation>
    </message>
    <message>
        <source>Some or all of the recordings were synthetic.</source>
        <translation>Einige oder alle Aufnahmen waren synthetisch.</translation>
    </message>
    <message>
        <source>Labels were raised to level %1 of their tree.</source>
        <translation>Die Labels wurden auf Stufe %1 ihres Baums angehoben.</translation>
    </message>
    <message>
        <source>Labels were raised to the rank of %1.</source>
        <translation>Die Labels wurden auf den Rang %1 angehoben.</translation>
    </message>
    <message>
        <source>All were analysed at a sample rate of %1, over the band %2.</source>
        <translation>Alle Aufnahmen wurden mit einer Abtastrate von %1 im Band %2 analysiert.</translation>
    </message>
    <message>
        <source>%1 feature</source>
        <translation>%1 Merkmal</translation>
    </message>
    <message>
        <source>%1 features</source>
        <translation>%1 Merkmale</translation>
    </message>
    <message>
        <source>windows of %1 s</source>
        <translation>Fenster von %1 s</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>%1 copies</source>
        <translation>%1 Kopien</translation>
    </message>
    <message>
        <source>Performance was estimated by %1-fold cross-validation, stratified by class; no group was split between training and testing (seed %2).</source>
        <translation>Die Güte wurde durch %1-fache, nach Klassen stratifizierte Kreuzvalidierung geschätzt; keine Gruppe wurde zwischen Training und Test aufgeteilt (Seed %2).</translation>
    </message>
    <message>
        <source>Performance was estimated by cross-validation in %1 folds, each holding out one group of each class that had one left; no group was split between training and testing (seed %2).</source>
        <translation>Die Güte wurde durch Kreuzvalidierung in %1 Folds geschätzt, die jeweils eine Gruppe jeder Klasse zurückhielten, sofern noch eine übrig war; keine Gruppe wurde zwischen Training und Test aufgeteilt (Seed %2).</translation>
    </message>
    <message>
        <source>In each fold, %1 training instances of each class were drawn at random.</source>
        <translation>In jedem Fold wurden %1 Trainingsinstanzen je Klasse zufällig gezogen.</translation>
    </message>
    <message>
        <source>Training instances, and no others, were augmented by: %1.</source>
        <translation>Ausschließlich Trainingsinstanzen wurden augmentiert, und zwar durch: %1.</translation>
    </message>
    <message>
        <source>In some trials, training instances, and no others, were augmented by: %1.</source>
        <translation>In einigen Versuchen wurden die Trainingsinstanzen, und nur diese, augmentiert durch: %1.</translation>
    </message>
    <message>
        <source>Features were standardised on the training fold, and classes weighted equally.</source>
        <translation>Die Merkmale wurden anhand des Trainingsfolds standardisiert und die Klassen gleich gewichtet.</translation>
    </message>
    <message>
        <source>Ranked by their Gini importance in a random forest on the training fold, %1 were kept.</source>
        <translation>Nach ihrer Gini-Wichtigkeit in einem Random Forest auf dem Trainingsfold geordnet, wurden %1 Merkmale beibehalten.</translation>
    </message>
    <message>
        <source>The classifiers were: %1.</source>
        <translation>Die Klassifikatoren waren: %1.</translation>
    </message>
    <message>
        <source>Their other settings were tuned on held-out groups within each training fold.</source>
        <translation>Ihre übrigen Einstellungen wurden an zurückgehaltenen Gruppen innerhalb jedes Trainingsfolds optimiert.</translation>
    </message>
    <message>
        <source>All other settings were the defaults.</source>
        <translation>Alle übrigen Einstellungen entsprachen den Standardwerten.</translation>
    </message>
    <message>
        <source>To demonstrate leakage only, each trial was repeated on one random 80/20 split of the instances that ignored groups.</source>
        <translation>Nur zur Demonstration des Datenlecks wurde jeder Versuch mit einem zufälligen 80/20-Split der Instanzen wiederholt, der die Gruppen ignorierte.</translation>
    </message>
    <message>
        <source>The sound was cut into instances and described by: %1.</source>
        <translation>Das Audio wurde in Instanzen geschnitten und beschrieben durch: %1.</translation>
    </message>
    <message>
        <source>Choose at least one recipe, one augmentation and one classifier.</source>
        <translation>Wählen Sie mindestens ein Rezept, eine Augmentierung und einen Klassifikator.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is chosen twice.</source>
        <translation>„%1“ ist doppelt gewählt.</translation>
    </message>
    <message>
        <source>Choose at least one number of instances per class, and one of features.</source>
        <translation>Wählen Sie mindestens eine Anzahl Instanzen je Klasse und eine Anzahl Merkmale.</translation>
    </message>
    <message>
        <source>The number of folds must be from %1 to %2.</source>
        <translation>Die Zahl der Folds muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>None of the chosen recipes has a window whose length can be varied.</source>
        <translation>Keines der gewählten Rezepte hat ein Fenster mit veränderbarer Länge.</translation>
    </message>
    <message>
        <source>None of the chosen recipes has families of features that can be switched off.</source>
        <translation>Keines der gewählten Rezepte hat abschaltbare Merkmalsfamilien.</translation>
    </message>
    <message>
        <source>That is more than %L1 trials. Choose fewer.</source>
        <translation>Das sind mehr als %L1 Versuche. Wählen Sie weniger.</translation>
    </message>
    <message>
        <source>Potamitis: pulses or fixed frames</source>
        <translation>Potamitis: Pulse oder feste Frames</translation>
    </message>
    <message>
        <source>Gaussian mixtures on the LFCCs of each pulse, against those of fixed frames. The paper runs it at three ranks: family, subfamily and species.</source>
        <translation>Gauß-Mischmodelle auf den LFCCs jedes Pulses, verglichen mit denen fester Frames. Der Artikel nutzt drei Ränge: Familie, Unterfamilie und Art.</translation>
    </message>
    <message>
        <source>Potamitis: to the letter</source>
        <translation>Potamitis: originalgetreu</translation>
    </message>
    <message>
        <source>Pulses against fixed frames, with the paper&apos;s 2–10 kHz, energy detector, mean subtraction and range normalisation.</source>
        <translation>Pulse gegen feste Frames, mit 2–10 kHz, Energiedetektor, Mittelwertabzug und Bereichsnormierung wie im Artikel.</translation>
    </message>
    <message>
        <source>Potamitis: what each feature adds</source>
        <translation>Potamitis: Beitrag jedes Merkmals</translation>
    </message>
    <message>
        <source>The dominant harmonic alone, then with duration and the cepstrum. The paper runs it at the same three ranks.</source>
        <translation>Die dominante Harmonische allein, dann mit Dauer und Cepstrum. Der Artikel nutzt dieselben drei Ränge.</translation>
    </message>
    <message>
        <source>Wang: the leak of a random split</source>
        <translation>Wang: Leck eines Zufallssplits</translation>
    </message>
    <message>
        <source>Three classifiers on 30 and 150 instances a class: a random 80/20 split beside held-out groups.</source>
        <translation>Drei Klassifikatoren mit 30 und 150 Instanzen je Klasse: ein zufälliger 80/20-Split neben zurückgehaltenen Gruppen.</translation>
    </message>
    <message>
        <source>Wang: the top features</source>
        <translation>Wang: Top-Merkmale</translation>
    </message>
    <message>
        <source>A decision tree on the top 10, 20, 30 and all 40 MFCCs, with 30 and 145 instances a class.</source>
        <translation>Ein Entscheidungsbaum auf den besten 10, 20, 30 und allen 40 MFCCs, mit 30 und 145 Instanzen je Klasse.</translation>
    </message>
    <message>
        <source>Wang: before and after augmentation</source>
        <translation>Wang: vor und nach Augmentierung</translation>
    </message>
    <message>
        <source>Five classifiers on the top 10, 20, 30 and all 40 MFCCs, with 30 and 145 instances a class, with and without the narrow grid of pitches and speeds.</source>
        <translation>Fünf Klassifikatoren auf den besten 10, 20, 30 und allen 40 MFCCs, mit 30 und 145 Instanzen je Klasse, mit und ohne das enge Raster aus Tonhöhen und Tempi.</translation>
    </message>
    <message>
        <source>Wang: the wide augmentation</source>
        <translation>Wang: weite Augmentierung</translation>
    </message>
    <message>
        <source>Five classifiers on 663 instances a class, with and without the wide grid of pitches and speeds.</source>
        <translation>Fünf Klassifikatoren mit 663 Instanzen je Klasse, mit und ohne das weite Raster aus Tonhöhen und Tempi.</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Balancierte Genauigkeit</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>Makro-F1</translation>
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
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Leaky split (not a score)</source>
        <translation>Split mit Leck (kein Score)</translation>
    </message>
    <message>
        <source>Scores %1</source>
        <translation>Scores %1</translation>
    </message>
    <message>
        <source>Each score is followed by its 95% interval; p is of the leader&apos;s margin.</source>
        <translation>Auf jeden Score folgt sein 95%-Intervall; p gilt für den Vorsprung des besten Versuchs.</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Fold</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Confusion matrices of the best</source>
        <translation>Konfusionsmatrizen der Besten</translation>
    </message>
    <message>
        <source>The most important features of %1</source>
        <translation>Die wichtigsten Merkmale von %1</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>Wichtigkeit</translation>
    </message>
    <message>
        <source>Sum so far</source>
        <translation>Kumuliert</translation>
    </message>
    <message>
        <source>Comparison of classifiers</source>
        <translation>Vergleich von Klassifikatoren</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 trials were finished. The command below runs them all.</source>
        <translation>Nur die ersten %1 von %2 Versuchen wurden abgeschlossen. Der Befehl unten führt alle aus.</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>This command repeats the run, on the same recordings and labels:</source>
        <translation>Dieser Befehl wiederholt den Lauf mit denselben Aufnahmen und Labels:</translation>
    </message>
    <message>
        <source>The leader per recording: %1</source>
        <translation>Bester Versuch je Aufnahme: %1</translation>
    </message>
    <message>
        <source>By fold</source>
        <translation>Nach Fold</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>Every setting</source>
        <translation>Alle Einstellungen</translation>
    </message>
    <message>
        <source>not augmented</source>
        <translation>nicht augmentiert</translation>
    </message>
    <message>
        <source>%1 per class</source>
        <translation>%1 je Klasse</translation>
    </message>
    <message>
        <source>all instances</source>
        <translation>alle Instanzen</translation>
    </message>
    <message>
        <source>top %1</source>
        <translation>Top %1</translation>
    </message>
    <message>
        <source>all features</source>
        <translation>alle Merkmale</translation>
    </message>
    <message>
        <source>per recording</source>
        <translation>je Aufnahme</translation>
    </message>
    <message>
        <source>per instance</source>
        <translation>je Instanz</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familien</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>Augmentierung</translation>
    </message>
    <message>
        <source>Per class</source>
        <translation>Je Klasse</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1: accuracy %2 %3 (95% interval %4), against %5 for always naming the commonest class.</source>
        <translation>%1: Genauigkeit %2 %3 (95%-Intervall %4), gegenüber %5, wenn stets die häufigste Klasse genannt wird.</translation>
    </message>
    <message>
        <source>Its lead over every other trial is more than noise.</source>
        <translation>Der Vorsprung vor jedem anderen Versuch ist mehr als Zufall.</translation>
    </message>
    <message>
        <source>Its lead over the other trial could be chance.</source>
        <translation>Der Vorsprung vor dem anderen Versuch könnte Zufall sein.</translation>
    </message>
    <message>
        <source>Its lead over each other trial could be chance.</source>
        <translation>Der Vorsprung vor jedem anderen Versuch könnte Zufall sein.</translation>
    </message>
    <message>
        <source>Its lead over %1 of the other %2 trials could be chance.</source>
        <translation>Der Vorsprung vor %1 der anderen %2 Versuche könnte Zufall sein.</translation>
    </message>
    <message>
        <source>The leaky split is a demonstration, not a score to publish: it trains on a random 80% of the instances and tests on the rest, so pieces of one recording lie on both sides.</source>
        <translation>Der Split mit Leck ist eine Demonstration, kein Score zum Veröffentlichen: Er trainiert mit zufälligen 80 % der Instanzen und testet am Rest, sodass Stücke einer Aufnahme auf beiden Seiten liegen.</translation>
    </message>
    <message>
        <source>To leave those out, set your own band to %1.</source>
        <translation>Um diese auszulassen, legen Sie %1 als eigenes Band fest.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>%1 files could not be read, and are left out. They are listed below.</source>
        <translation>%1 Dateien waren nicht lesbar und sind ausgelassen. Sie stehen unten.</translation>
    </message>
    <message>
        <source>Left out, having no label and no confirmed, labelled segment: %1.</source>
        <translation>Ausgelassen, da ohne Label und ohne bestätigtes, gelabeltes Segment: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out, because labels below it are classes too. Give its sound one of those labels to include it.</source>
        <translation>„%1“ ist ausgelassen, weil auch Labels darunter Klassen sind. Geben Sie seinem Audio eines dieser Labels, um es einzubeziehen.</translation>
    </message>
    <message>
        <source>has changed in length or rate since it was added</source>
        <translation>hat seit dem Hinzufügen eine andere Länge oder Abtastrate</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>These hold identical audio, so their groups count as one: %1.</source>
        <translation>Diese enthalten identisches Audio, daher zählen ihre Gruppen als eine: %1.</translation>
    </message>
    <message>
        <source>There is no labelled sound here.</source>
        <translation>Hier gibt es kein gelabeltes Audio.</translation>
    </message>
    <message>
        <source>A comparison needs two or more classes, each recorded in two or more groups (individuals, sites or nights).</source>
        <translation>Ein Vergleich braucht mindestens zwei Klassen, jede in mindestens zwei Gruppen aufgenommen (Individuen, Standorte oder Nächte).</translation>
    </message>
    <message>
        <source>There is no such class here.</source>
        <translation>Hier gibt es keine solche Klasse.</translation>
    </message>
    <message>
        <source>Here only &quot;%1&quot; is.</source>
        <translation>Hier gilt das nur für „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be tested and is left out: all of its sound is from one group (%2). Add a recording of it from another individual, site or night.</source>
        <translation>„%1“ ist nicht testbar und wird ausgelassen: Alles Audio stammt aus einer Gruppe (%2). Fügen Sie eine Aufnahme von einem anderen Individuum, einem anderen Standort oder aus einer anderen Nacht hinzu.</translation>
    </message>
    <message>
        <source>These labels form no tree, so they have no rank &quot;%1&quot;. A manifest with columns such as family and genus gives them one.</source>
        <translation>Diese Labels bilden keinen Baum und haben daher keinen Rang „%1“. Ein Manifest mit Spalten wie family und genus gibt ihnen einen.</translation>
    </message>
    <message>
        <source>No label has the rank &quot;%1&quot;. The ranks here are: %2.</source>
        <translation>Kein Label hat den Rang „%1“. Die Ränge hier sind: %2.</translation>
    </message>
    <message>
        <source>Gathering labelled sound</source>
        <translation>Gelabeltes Audio sammeln</translation>
    </message>
    <message>
        <source>Synthesising the demo&apos;s songs</source>
        <translation>Gesänge der Demo synthetisieren</translation>
    </message>
    <message>
        <source>there are no confirmed segments to fit the detector to</source>
        <translation>es gibt keine bestätigten Segmente, an die sich der Detektor anpassen ließe</translation>
    </message>
    <message>
        <source>These segments have different labels. Give them one, then merge.</source>
        <translation>Diese Segmente haben verschiedene Labels. Geben Sie ihnen dasselbe, und führen Sie sie dann zusammen.</translation>
    </message>
    <message>
        <source>These segments have different song types. Give them one, then merge.</source>
        <translation>Diese Segmente haben verschiedene Gesangstypen. Geben Sie ihnen denselben, und führen Sie sie dann zusammen.</translation>
    </message>
    <message>
        <source>Writing features</source>
        <translation>Merkmale schreiben</translation>
    </message>
    <message>
        <source>holds sound only up to %1, but the model listens to %2; train a model on a band that this recording has</source>
        <translation>enthält Audio nur bis %1, das Modell wertet aber %2 aus; trainieren Sie ein Modell in einem Band, das diese Aufnahme hat</translation>
    </message>
    <message>
        <source>is not a Tymbal model</source>
        <translation>ist kein Tymbal-Modell</translation>
    </message>
    <message>
        <source>is larger than a model may be (1 GB)</source>
        <translation>ist größer, als ein Modell sein darf (1 GB)</translation>
    </message>
    <message>
        <source>would be larger than a model may be (1 GB)</source>
        <translation>wäre größer, als ein Modell sein darf (1 GB)</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>  %1: %2 in %3, %4; %5</source>
        <translation>  %1: %2 in %3, %4; %5</translation>
    </message>
    <message>
        <source>%1 recording</source>
        <translation>%1 Aufnahme</translation>
    </message>
    <message>
        <source>%1 recordings</source>
        <translation>%1 Aufnahmen</translation>
    </message>
    <message>
        <source>%1 group</source>
        <translation>%1 Gruppe</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 Gruppen</translation>
    </message>
    <message>
        <source>%1 recognised</source>
        <translation>%1 erkannt</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>nicht getestet</translation>
    </message>
    <message>
        <source>Made by %1 on %2, with seed %3.</source>
        <translation>Erstellt mit %1 am %2, Seed %3.</translation>
    </message>
    <message>
        <source>Listens to %1.</source>
        <translation>Wertet %1 aus.</translation>
    </message>
    <message>
        <source>Recipe: %1.</source>
        <translation>Rezept: %1.</translation>
    </message>
    <message>
        <source>Augmentation: %1.</source>
        <translation>Augmentierung: %1.</translation>
    </message>
    <message>
        <source>Classifier: %1.</source>
        <translation>Klassifikator: %1.</translation>
    </message>
    <message>
        <source>On %L1 recordings, with whole groups held out in %2 folds: accuracy %L3, macro F1 %L4.</source>
        <translation>An %L1 Aufnahmen, mit ganzen zurückgehaltenen Gruppen in %2 Folds: Genauigkeit %L3, Makro-F1 %L4.</translation>
    </message>
    <message>
        <source>The right class was among the three likeliest for %1, and %2 were given a name rather than background or unknown.</source>
        <translation>Die richtige Klasse war bei %1 unter den drei wahrscheinlichsten, und %2 erhielten einen Namen statt background oder unknown.</translation>
    </message>
    <message>
        <source>Not tested, and its confidence is not calibrated: that needs two classes, each recorded in two or more groups.</source>
        <translation>Nicht getestet, und die Konfidenz ist nicht kalibriert: Dazu braucht es zwei Klassen, jede in mindestens zwei Gruppen aufgenommen.</translation>
    </message>
    <message>
        <source>%1 class:</source>
        <translation>%1 Klasse:</translation>
    </message>
    <message>
        <source>%1 classes:</source>
        <translation>%1 Klassen:</translation>
    </message>
    <message>
        <source>holds no audio files</source>
        <translation>enthält keine Audiodateien</translation>
    </message>
    <message>
        <source>Folders within a label&apos;s folder were taken as groups: %1.</source>
        <translation>Ordner im Ordner eines Labels wurden als Gruppen übernommen: %1.</translation>
    </message>
    <message>
        <source>Opening recordings</source>
        <translation>Aufnahmen öffnen</translation>
    </message>
    <message>
        <source>%1 numbered files look like cuts of longer recordings, and were grouped by name: %2.</source>
        <translation>%1 nummerierte Dateien sehen wie Ausschnitte längerer Aufnahmen aus und wurden nach Name gruppiert: %2.</translation>
    </message>
    <message>
        <source>%1 files share a name with a running number (%2), and each counts as a recording of its own. If they are cuts of one recording, group them, or scores will flatter.</source>
        <translation>%1 Dateien heißen bis auf eine laufende Nummer gleich (%2), und jede zählt als eigene Aufnahme. Sind es Ausschnitte einer Aufnahme, gruppieren Sie sie, sonst fallen die Scores zu gut aus.</translation>
    </message>
    <message>
        <source>Files that hold identical audio were grouped together: %1.</source>
        <translation>Dateien mit identischem Audio wurden gruppiert: %1.</translation>
    </message>
    <message>
        <source>reaches only %1, below the band</source>
        <translation>reicht nur bis %1 und damit nicht bis zum Band</translation>
    </message>
    <message>
        <source>Select at least one segment as an example.</source>
        <translation>Wählen Sie mindestens ein Segment als Beispiel aus.</translation>
    </message>
    <message>
        <source>Select examples of at most %1 labels and tiers at a time.</source>
        <translation>Wählen Sie Beispiele von höchstens %1 Labels und Ebenen auf einmal aus.</translation>
    </message>
    <message>
        <source>no sound stands out in the example at %1</source>
        <translation>im Beispiel bei %1 hebt sich kein Laut ab</translation>
    </message>
    <message>
        <source>reaches only %1, below the examples&apos; sound</source>
        <translation>reicht nur bis %1 und damit nicht bis zu den Lauten der Beispiele</translation>
    </message>
    <message>
        <source>There is no sound to map.</source>
        <translation>Es gibt kein Audio für eine Karte.</translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation>Karte anordnen</translation>
    </message>
    <message>
        <source>%1 of %2 (%3, %4).</source>
        <translation>%1: %2 (%3, %4).</translation>
    </message>
    <message>
        <source>%1 point</source>
        <translation>%1 Punkt</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>Trustworthiness %L1.</source>
        <translation>Trustworthiness %L1.</translation>
    </message>
    <message>
        <source>%1 segment or recording has no point, so no lasso can reach it.</source>
        <translation>%1 Segment oder Aufnahme hat keinen Punkt und ist mit dem Lasso nicht erreichbar.</translation>
    </message>
    <message>
        <source>%1 segments or recordings have no point, so no lasso can reach them.</source>
        <translation>%1 Segmente oder Aufnahmen haben keinen Punkt und sind mit dem Lasso nicht erreichbar.</translation>
    </message>
    <message>
        <source>Each point stands for several neighbouring segments. For a point for each, choose a recipe with a shorter window, such as MFCC.</source>
        <translation>Jeder Punkt steht für mehrere benachbarte Segmente. Für einen Punkt je Segment wählen Sie ein Rezept mit kürzerem Fenster, etwa MFCC.</translation>
    </message>
    <message>
        <source>the model hears only %1, not %2</source>
        <translation>das Modell hört nur %1, nicht %2</translation>
    </message>
    <message>
        <source>another model</source>
        <translation>einem anderen Modell</translation>
    </message>
    <message>
        <source>a threshold of %1</source>
        <translation>einer Schwelle von %1</translation>
    </message>
    <message>
        <source>Tymbal %1</source>
        <translation>Tymbal %1</translation>
    </message>
    <message>
        <source>no shards</source>
        <translation>einem Lauf ohne Shards</translation>
    </message>
    <message>
        <source>shard %1/%2</source>
        <translation>Shard %1/%2</translation>
    </message>
    <message>
        <source>does not hold %1</source>
        <translation>enthält %1 nicht</translation>
    </message>
    <message>
        <source>is a folder that cannot be read</source>
        <translation>ist ein Ordner, der nicht gelesen werden kann</translation>
    </message>
    <message>
        <source>Finding recordings</source>
        <translation>Aufnahmen suchen</translation>
    </message>
    <message>
        <source>is unfinished; run it again to resume</source>
        <translation>ist unfertig; zum Fortsetzen erneut starten</translation>
    </message>
    <message>
        <source>was made with %1, unlike the first shard</source>
        <translation>wurde mit %1 erstellt, anders als der erste Shard</translation>
    </message>
    <message>
        <source>is shard %1 a second time</source>
        <translation>ist zum zweiten Mal Shard %1</translation>
    </message>
    <message>
        <source>shard %1 is unfinished; run it again to resume</source>
        <translation>Shard %1 ist unfertig; zum Fortsetzen erneut starten</translation>
    </message>
    <message>
        <source>saw other recordings than the first shard did; run every shard again</source>
        <translation>hat andere Aufnahmen vorgefunden als der erste Shard; starten Sie alle Shards erneut</translation>
    </message>
    <message>
        <source>Shards that are missing: %1.</source>
        <translation>Fehlende Shards: %1.</translation>
    </message>
    <message>
        <source>Nothing was merged.</source>
        <translation>Nichts wurde zusammengeführt.</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>has changed since it was surveyed; run the survey again</source>
        <translation>wurde seit der Erfassung geändert; starten Sie die Erfassung erneut</translation>
    </message>
    <message>
        <source>Listening, files left: %L1</source>
        <translation>Auswerten, verbleibende Dateien: %L1</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>holds a survey made with %1</source>
        <translation>enthält eine Erfassung, die mit %1 erstellt wurde</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no time zone; write it as UTC, +02:00 or Europe/Berlin</source>
        <translation>„%1“ ist keine Zeitzone; schreiben Sie sie als UTC, +02:00 oder Europe/Berlin</translation>
    </message>
    <message>
        <source>has a time zone, but the time of %1 has none</source>
        <translation>hat eine Zeitzone, die Zeit von %1 aber nicht</translation>
    </message>
    <message>
        <source>has no time zone, but the time of %1 has one</source>
        <translation>hat keine Zeitzone, die Zeit von %1 aber schon</translation>
    </message>
    <message>
        <source>keeps its ambient temperature</source>
        <translation>behält die Umgebungstemperatur</translation>
    </message>
    <message>
        <source>has no reading near %1</source>
        <translation>hat keinen Messwert nahe %1</translation>
    </message>
    <message>
        <source>has no time of day</source>
        <translation>hat keine Uhrzeit</translation>
    </message>
    <message>
        <source>%L1 of %L2 recordings got an ambient temperature.</source>
        <translation>%L1 von %L2 Aufnahmen erhielten eine Umgebungstemperatur.</translation>
    </message>
    <message>
        <source>%L1 of %L2 recordings got a recorder&apos;s own temperature.</source>
        <translation>%L1 von %L2 Aufnahmen erhielten die Innentemperatur eines Rekorders.</translation>
    </message>
    <message>
        <source>The log runs from %1 to %2 UTC.</source>
        <translation>Das Protokoll reicht von %1 bis %2 UTC.</translation>
    </message>
    <message>
        <source>The log runs from %1 to %2 on its own clock.</source>
        <translation>Das Protokoll reicht nach seiner eigenen Uhr von %1 bis %2.</translation>
    </message>
    <message>
        <source>Only background is labelled. Label some songs too.</source>
        <translation>Nur Hintergrund ist gelabelt. Labeln Sie auch einige Gesänge.</translation>
    </message>
    <message>
        <source>Synthesising background</source>
        <translation>Hintergrund synthetisieren</translation>
    </message>
    <message>
        <source>Writing variants</source>
        <translation>Varianten schreiben</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>envelope</source>
        <translation>Hüllkurve</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Preview, %1</source>
        <translation>Vorschau, %1</translation>
    </message>
    <message>
        <source>%1 echeme</source>
        <translation>%1 Echem</translation>
    </message>
    <message>
        <source>%1 echemes</source>
        <translation>%1 Echeme</translation>
    </message>
    <message>
        <source>%1 syllable</source>
        <translation>%1 Silbe</translation>
    </message>
    <message>
        <source>%1 syllables</source>
        <translation>%1 Silben</translation>
    </message>
    <message>
        <source>Type a band from low to high in kHz, such as 4-5.5, or nothing to unlock it.</source>
        <translation>Geben Sie ein Band von tief nach hoch in kHz ein, etwa 4-5.5, oder nichts, um es freizugeben.</translation>
    </message>
    <message>
        <source>Instances (solid: on the map)</source>
        <translation>Instanzen (gefüllt: auf der Karte)</translation>
    </message>
    <message>
        <source>Duration (s)</source>
        <translation>Dauer (s)</translation>
    </message>
    <message>
        <source>n = %L1</source>
        <translation>n = %L1</translation>
    </message>
    <message>
        <source>Instances cut from each class&apos;s confirmed sound.</source>
        <translation>Aus dem bestätigten Audio jeder Klasse geschnittene Instanzen.</translation>
    </message>
    <message>
        <source>Durations of the labelled segments and whole recordings: median and quartiles, with whiskers to the furthest value within 1.5 interquartile ranges.</source>
        <translation>Dauern der gelabelten Segmente und ganzen Aufnahmen: Median und Quartile, mit Whiskern bis zum äußersten Wert innerhalb von 1,5 Interquartilsabständen.</translation>
    </message>
    <message>
        <source>PC %1 (%2% of the variance)</source>
        <translation>PC %1 (%2 % der Varianz)</translation>
    </message>
    <message>
        <source>Hollow marks are proposals.</source>
        <translation>Offene Symbole sind Vorschläge.</translation>
    </message>
    <message>
        <source>There are too many kinds of mark for a key.</source>
        <translation>Für eine Legende gibt es zu viele verschiedene Symbole.</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Kein Label</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorgeschlagen</translation>
    </message>
    <message>
        <source>Augmented</source>
        <translation>Augmentiert</translation>
    </message>
    <message>
        <source>would have over 200 million pixels; lower its size or resolution</source>
        <translation>hätte über 200 Millionen Pixel; verringern Sie Größe oder Auflösung</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Made with Tymbal</source>
        <translation>Erstellt mit Tymbal</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Grafik (*.svg)</translation>
    </message>
    <message>
        <source>New Label</source>
        <translation>Neues Label</translation>
    </message>
    <message>
        <source>Edit Label</source>
        <translation>Label bearbeiten</translation>
    </message>
    <message>
        <source>Nothing: a top label</source>
        <translation>Nichts: oberstes Label</translation>
    </message>
    <message>
        <source>%1, taken from %2</source>
        <translation>%1, bisher bei %2</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Belongs to</source>
        <translation>&amp;Gehört zu</translation>
    </message>
    <message>
        <source>&amp;Rank</source>
        <translation>&amp;Rang</translation>
    </message>
    <message>
        <source>Number &amp;key</source>
        <translation>&amp;Zifferntaste</translation>
    </message>
    <message>
        <source>Co&amp;lour</source>
        <translation>&amp;Farbe</translation>
    </message>
    <message>
        <source>Merge Labels</source>
        <translation>Labels zusammenführen</translation>
    </message>
    <message>
        <source>Every segment and recording labelled “%1” gets the label below, and “%1” goes.</source>
        <translation>Alle Segmente und Aufnahmen mit dem Label „%1“ erhalten das Label unten, und „%1“ entfällt.</translation>
    </message>
    <message>
        <source>Merge &amp;into</source>
        <translation>Zusammenführen &amp;mit</translation>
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
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1 °C in recorder</source>
        <translation>%1 °C im Rekorder</translation>
    </message>
    <message>
        <source>%1 °C ambient</source>
        <translation>%1 °C Umgebung</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Ohne Label</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Wahre Klasse</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>Vorhergesagte Klasse</translation>
    </message>
    <message>
        <source>% of the row</source>
        <translation>% der Zeile</translation>
    </message>
    <message>
        <source>accuracy %1, macro F1 %2</source>
        <translation>Genauigkeit %1, Makro-F1 %2</translation>
    </message>
    <message>
        <source>accuracy %1</source>
        <translation>Genauigkeit %1</translation>
    </message>
    <message>
        <source>Predictions %1, as percentages of each true class.</source>
        <translation>Vorhersagen %1, in Prozent jeder wahren Klasse.</translation>
    </message>
    <message>
        <source>Predictions %1, as counts.</source>
        <translation>Vorhersagen %1, als Anzahlen.</translation>
    </message>
    <message>
        <source>%1 of %2 (%3%)</source>
        <translation>%1 von %2 (%3 %)</translation>
    </message>
    <message>
        <source>%1, named correctly
%2
%3</source>
        <translation>%1, richtig bestimmt
%2
%3</translation>
    </message>
    <message>
        <source>%1, taken for %2
%3
%4</source>
        <translation>%1, für %2 gehalten
%3
%4</translation>
    </message>
    <message>
        <source>Accuracy %1</source>
        <translation>Genauigkeit %1</translation>
    </message>
    <message>
        <source>Score %1 (the best %2)</source>
        <translation>Score %1 (die besten %2)</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basislinie</translation>
    </message>
    <message>
        <source>Leaky random split (not a score)</source>
        <translation>Zufallssplit mit Leck (kein Score)</translation>
    </message>
    <message>
        <source>Scores %1. The baseline is the accuracy of always naming the commonest class. %2 %3</source>
        <translation>Scores %1. Die Basislinie ist die Genauigkeit, wenn stets die häufigste Klasse genannt wird. %2 %3</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>Fold %1</translation>
    </message>
    <message>
        <source>%1 in each fold. %2</source>
        <translation>%1 in jedem Fold. %2</translation>
    </message>
    <message>
        <source>F1 %1</source>
        <translation>F1 %1</translation>
    </message>
    <message>
        <source>%1 of each class. %2</source>
        <translation>%1 für jede Klasse. %2</translation>
    </message>
    <message>
        <source>%1 with each augmentation of the training folds. %2 %3</source>
        <translation>%1 mit jeder Augmentierung der Trainingsfolds. %2 %3</translation>
    </message>
    <message>
        <source>Share of the importance</source>
        <translation>Anteil an der Wichtigkeit</translation>
    </message>
    <message>
        <source>%1: the top %2 of %3 features</source>
        <translation>%1: die wichtigsten %2 von %3 Merkmalen</translation>
    </message>
    <message>
        <source>Each feature&apos;s share of the fall in Gini impurity in a random forest on all the instances. %1. %2</source>
        <translation>Anteil jedes Merkmals an der Abnahme der Gini-Unreinheit in einem Random Forest auf allen Instanzen. %1. %2</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>%1 instance</source>
        <translation>%1 Instanz</translation>
    </message>
    <message>
        <source>%1 instances</source>
        <translation>%1 Instanzen</translation>
    </message>
    <message>
        <source>%1%2 Every fold held out whole groups (seed %3).</source>
        <translation>%1%2 Jeder Fold hielt ganze Gruppen zurück (Seed %3).</translation>
    </message>
    <message>
        <source>slope %L1 Hz/°C</source>
        <translation>Steigung %L1 Hz/°C</translation>
    </message>
    <message>
        <source>r² = %L1</source>
        <translation>r² = %L1</translation>
    </message>
    <message>
        <source>no fit</source>
        <translation>keine Regression</translation>
    </message>
    <message>
        <source>and %1 more, named in the exported figure</source>
        <translation>und %1 weitere, in der exportierten Abbildung genannt</translation>
    </message>
    <message>
        <source>Temperature (°C); hollow points: inside the recorder</source>
        <translation>Temperatur (°C); offene Punkte: im Rekorder</translation>
    </message>
    <message>
        <source>Ambient temperature (°C)</source>
        <translation>Umgebungstemperatur (°C)</translation>
    </message>
    <message>
        <source>%1 (in recorder):</source>
        <translation>%1 (im Rekorder):</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>%1 Each point is one recording. Lines are least-squares fits, where a label has three points at two temperatures or more.</source>
        <translation>%1 Jeder Punkt ist eine Aufnahme. Die Linien sind Regressionsgeraden (kleinste Quadrate) für Labels mit drei Punkten bei mindestens zwei Temperaturen.</translation>
    </message>
    <message>
        <source>Minutes of song per hour recorded</source>
        <translation>Gesangsminuten je Aufnahmestunde</translation>
    </message>
    <message>
        <source>Detections per hour recorded</source>
        <translation>Detektionen je Aufnahmestunde</translation>
    </message>
    <message>
        <source>up to %1 min</source>
        <translation>bis %1 min</translation>
    </message>
    <message>
        <source>up to %1 h</source>
        <translation>bis %1 h</translation>
    </message>
    <message>
        <source>Recorded
%1</source>
        <translation>Aufgenommen
%1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Numbers are minutes of song.</source>
        <translation>Die Zahlen sind Gesangsminuten.</translation>
    </message>
    <message>
        <source>Numbers are detections.</source>
        <translation>Die Zahlen sind Detektionen.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Accuracy %1, macro F1 %2</source>
        <translation>Genauigkeit %1, Makro-F1 %2</translation>
    </message>
    <message>
        <source>%1. The right class is among the first three for %2, and %3 of songs are given a name.</source>
        <translation>%1. Die richtige Klasse ist bei %2 unter den ersten drei, und %3 der Gesänge erhalten einen Namen.</translation>
    </message>
    <message>
        <source>Tested on</source>
        <translation>Getestet an</translation>
    </message>
    <message>
        <source>%L1 recordings in %2 folds, each by a model that never heard its group</source>
        <translation>%L1 Aufnahmen in %2 Folds, jede mit einem Modell, das ihre Gruppe nie gehört hat</translation>
    </message>
    <message>
        <source>None, since fewer than two classes come from two groups or more</source>
        <translation>Keine, da weniger als zwei Klassen aus mindestens zwei Gruppen stammen</translation>
    </message>
    <message>
        <source>Hears</source>
        <translation>Hört</translation>
    </message>
    <message>
        <source>%1, at a sample rate of %2</source>
        <translation>%1, bei einer Abtastrate von %2</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Recipe: %1. Classifier: %2. Augmentation: %3. Seed: %4.</source>
        <translation>Rezept: %1. Klassifikator: %2. Augmentierung: %3. Seed: %4.</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>ungetestet</translation>
    </message>
    <message>
        <source>%1 class</source>
        <translation>%1 Klasse</translation>
    </message>
    <message>
        <source>%1 classes</source>
        <translation>%1 Klassen</translation>
    </message>
    <message>
        <source>Untested: too few groups</source>
        <translation>Ungetestet: zu wenige Gruppen</translation>
    </message>
    <message>
        <source>Model Card: %1</source>
        <translation>Modellsteckbrief: %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Copy as Text</source>
        <translation>Als Text kopieren</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Confirmed segments, with proposed ones in brackets. A tick marks a finished recording.</source>
        <translation>Bestätigte Segmente, vorgeschlagene in Klammern. Ein Haken kennzeichnet eine fertige Aufnahme.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>The individual, site or night. Recordings of one group are never split between training and testing. With none, a recording is a group of its own.</source>
        <translation>Individuum, Standort oder Nacht. Aufnahmen einer Gruppe werden nie zwischen Training und Test aufgeteilt. Ohne Angabe ist eine Aufnahme ihre eigene Gruppe.</translation>
    </message>
    <message>
        <source>Write the date as 2024-06-30, or with its time as 2024-06-30 21:15.</source>
        <translation>Schreiben Sie das Datum als 2024-06-30 oder mit Uhrzeit als 2024-06-30 21:15.</translation>
    </message>
    <message>
        <source>Year first: 2024-06-30, or 2024-06-30 21:15.</source>
        <translation>Jahr zuerst: 2024-06-30 oder 2024-06-30 21:15.</translation>
    </message>
    <message>
        <source>Temp. (°C)</source>
        <translation>Temp. (°C)</translation>
    </message>
    <message>
        <source>%1 in recorder</source>
        <translation>%1 im Rekorder</translation>
    </message>
    <message>
        <source>%1 ambient</source>
        <translation>%1 Umgebung</translation>
    </message>
    <message>
        <source>Give the temperature in °C, from %1 to %2.</source>
        <translation>Geben Sie die Temperatur in °C an, von %1 bis %2.</translation>
    </message>
    <message>
        <source>What you type is the air&apos;s temperature. A recorder&apos;s own is from inside its case.</source>
        <translation>Was Sie eingeben, ist die Lufttemperatur. Die des Rekorders stammt aus seinem Gehäuse.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Specimen no.</source>
        <translation>Beleg-Nr.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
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
        <translation>%1° O</translation>
    </message>
    <message>
        <source>%1° W</source>
        <translation>%1° W</translation>
    </message>
    <message>
        <source>Times in this recording run from 0 to %1 s.</source>
        <translation>Die Zeiten dieser Aufnahme reichen von 0 bis %1 s.</translation>
    </message>
    <message>
        <source>A segment must end after it starts.</source>
        <translation>Ein Segment muss nach seinem Beginn enden.</translation>
    </message>
    <message>
        <source>Empty for a segment that covers every frequency.</source>
        <translation>Leer bei einem Segment, das alle Frequenzen umfasst.</translation>
    </message>
    <message>
        <source>A band runs from low to high, within %1.</source>
        <translation>Ein Band reicht von tief nach hoch, innerhalb von %1.</translation>
    </message>
    <message>
        <source>What kind of unit it is: syllable, echeme, region, or a name of your own.</source>
        <translation>Die Art der Einheit: Silbe, Echem, Bereich oder ein eigener Name.</translation>
    </message>
    <message>
        <source>A segment needs a tier, such as syllable, echeme or region.</source>
        <translation>Ein Segment braucht eine Ebene, etwa Silbe, Echem oder Bereich.</translation>
    </message>
    <message>
        <source>Calling, courtship, rivalry, disturbance, response, flight, or a name of your own.</source>
        <translation>Lockgesang, Werbegesang, Rivalengesang, Störlaut, Antwortgesang, Fluglaut oder ein eigener Name.</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>sicher</translation>
    </message>
    <message>
        <source>probable</source>
        <translation>wahrscheinlich</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>zweifelhaft</translation>
    </message>
    <message>
        <source>How sure you are of the label. Doubtful segments are not trained or tested on.</source>
        <translation>Wie sicher Sie beim Label sind. Zweifelhafte Segmente dienen weder dem Training noch dem Test.</translation>
    </message>
    <message>
        <source>proposed</source>
        <translation>vorgeschlagen</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>Only confirmed segments are trained and tested on.</source>
        <translation>Nur bestätigte Segmente dienen dem Training und dem Test.</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Beginn (s)</translation>
    </message>
    <message>
        <source>End (s)</source>
        <translation>Ende (s)</translation>
    </message>
    <message>
        <source>Length (ms)</source>
        <translation>Länge (ms)</translation>
    </message>
    <message>
        <source>Low (kHz)</source>
        <translation>Unten (kHz)</translation>
    </message>
    <message>
        <source>High (kHz)</source>
        <translation>Oben (kHz)</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>ends before this sound starts</source>
        <translation>endet, bevor dieser Laut beginnt</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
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
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Frequency (kHz)</source>
        <translation>Frequenz (kHz)</translation>
    </message>
    <message>
        <source>Flattened level (dB)</source>
        <translation>Ausgeglichener Pegel (dB)</translation>
    </message>
    <message>
        <source>Level (dB FS)</source>
        <translation>Pegel (dB FS)</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Mean (dB FS)</source>
        <translation>Mittel (dB FS)</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Zeit (ms)</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Time (min)</source>
        <translation>Zeit (min)</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>--set takes METHOD.SETTING=NUMBER, not &quot;%1&quot;</source>
        <translation>--set erwartet METHOD.SETTING=NUMBER, nicht „%1“</translation>
    </message>
    <message>
        <source>Replace an existing output.</source>
        <translation>Eine vorhandene Ausgabe ersetzen.</translation>
    </message>
    <message>
        <source>Use only these frequencies, in Hz: 2000-10000 or 2k-10k.</source>
        <translation>Nur diese Frequenzen verwenden, in Hz: 2000-10000 oder 2k-10k.</translation>
    </message>
    <message>
        <source>The detector: %1.</source>
        <translation>Der Detektor: %1.</translation>
    </message>
    <message>
        <source>Change a setting listed below. May be repeated.</source>
        <translation>Eine der unten genannten Einstellungen ändern. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>give one %1; &quot;%2&quot; is a second</source>
        <translation>geben Sie %1 nur einmal an; „%2“ ist zu viel</translation>
    </message>
    <message>
        <source>--%1 is missing</source>
        <translation>--%1 fehlt</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 erwartet eine Zahl von %2 bis %3, nicht „%4“</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2; not &quot;%3&quot;</source>
        <translation>--%1 erwartet eines von: %2; nicht „%3“</translation>
    </message>
    <message>
        <source>--band takes LOW-HIGH in Hz, at least %1 Hz wide, such as 2000-10000 or 2k-10k; not &quot;%2&quot;</source>
        <translation>--band erwartet LOW-HIGH in Hz, mindestens %1 Hz breit, etwa 2000-10000 oder 2k-10k; nicht „%2“</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2</source>
        <translation>--%1 erwartet eines von: %2</translation>
    </message>
    <message>
        <source>--set names &quot;%1&quot;, which this run does not use</source>
        <translation>--set nennt „%1“, das in diesem Lauf nicht verwendet wird</translation>
    </message>
    <message>
        <source>%1 is an input, and cannot be the output too</source>
        <translation>%1 ist eine Eingabe und kann nicht zugleich die Ausgabe sein</translation>
    </message>
    <message>
        <source>%1 exists; add --force to replace it</source>
        <translation>%1 existiert; zum Ersetzen --force angeben</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>%1; add %2</source>
        <translation>%1; ergänzen Sie %2</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, oder </translation>
    </message>
    <message>
        <source>Files play this many times slower than life, unless their metadata gives another factor.</source>
        <translation>Die Dateien laufen um diesen Faktor langsamer als in Wirklichkeit, sofern ihre Metadaten keinen anderen nennen.</translation>
    </message>
    <message>
        <source>A temperature logger&apos;s table, to match with the recordings by time.</source>
        <translation>Die Tabelle eines Temperaturloggers; wird den Aufnahmen über die Zeit zugeordnet.</translation>
    </message>
    <message>
        <source>C or F, where it names no unit.</source>
        <translation>C oder F, falls sie keine Einheit nennt.</translation>
    </message>
    <message>
        <source>dmy, mdy or ymd, where its dates leave that open.</source>
        <translation>dmy, mdy oder ymd, falls ihre Datumsangaben das offenlassen.</translation>
    </message>
    <message>
        <source>The time zone of the logger or the recordings, whichever names none: UTC, +02:00 or Europe/Berlin.</source>
        <translation>Die Zeitzone des Loggers oder der Aufnahmen, je nachdem, wo sie fehlt: UTC, +02:00 oder Europe/Berlin.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>%1: has changed since it was labelled</source>
        <translation>%1: wurde seit dem Labeln geändert</translation>
    </message>
    <message>
        <source>%1 exists; --output takes a new or an empty folder</source>
        <translation>%1 existiert; --output erwartet einen neuen oder leeren Ordner</translation>
    </message>
    <message>
        <source>%1; band %2.</source>
        <translation>%1; Band %2.</translation>
    </message>
    <message>
        <source>%1 file</source>
        <translation>%1 Datei</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>Cut labelled sound into windows, and write each and its variants as WAV files.</source>
        <translation>Gelabeltes Audio in Fenster schneiden und jedes samt Varianten als WAV-Dateien schreiben.</translation>
    </message>
    <message>
        <source>A new or an empty folder.</source>
        <translation>Ein neuer oder leerer Ordner.</translation>
    </message>
    <message>
        <source>One of: %1. The default is %2.</source>
        <translation>Eines von: %1. Standard ist %2.</translation>
    </message>
    <message>
        <source>The length of a window. The default is 100.</source>
        <translation>Die Länge eines Fensters. Standard ist 100.</translation>
    </message>
    <message>
        <source>Do not bring shorter files to the window&apos;s length with silence.</source>
        <translation>Kürzere Dateien nicht mit Stille auf die Fensterlänge auffüllen.</translation>
    </message>
    <message>
        <source>Decides the added noise. The default is 0.</source>
        <translation>Legt das zugefügte Rauschen fest. Standard ist 0.</translation>
    </message>
    <message>
        <source>give a MODEL, and then the AUDIO to classify</source>
        <translation>geben Sie MODEL an und danach das zu klassifizierende AUDIO</translation>
    </message>
    <message>
        <source>Classifying</source>
        <translation>Klassifizieren</translation>
    </message>
    <message>
        <source>Nothing was classified.</source>
        <translation>Nichts wurde klassifiziert.</translation>
    </message>
    <message>
        <source>Classified %1 recording.</source>
        <translation>%1 Aufnahme klassifiziert.</translation>
    </message>
    <message>
        <source>Classified %1 recordings.</source>
        <translation>%1 Aufnahmen klassifiziert.</translation>
    </message>
    <message>
        <source>Name the singer in each audio file, or in each of a folder&apos;s or a manifest&apos;s.</source>
        <translation>Den Sänger in jeder Audiodatei bestimmen, auch in denen eines Ordners oder Manifests.</translation>
    </message>
    <message>
        <source>The table to write.</source>
        <translation>Die zu schreibende Tabelle.</translation>
    </message>
    <message>
        <source>Tymbal&apos;s workflows for insect sound, without a window.

Usage: tymbal-cli COMMAND [OPTION...]

</source>
        <translation>Tymbals Arbeitsabläufe für Insektenlaute, ohne Fenster.

Aufruf: tymbal-cli COMMAND [OPTION...]

</translation>
    </message>
    <message>
        <source>
&quot;tymbal-cli COMMAND --help&quot; lists a command&apos;s options.
Exit status: 0 done, 1 some input failed, 2 wrong usage.</source>
        <translation>
„tymbal-cli COMMAND --help“ zeigt die Optionen eines Befehls.
Exit-Status: 0 fertig, 1 eine Eingabe schlug fehl, 2 falscher Aufruf.</translation>
    </message>
    <message>
        <source>Use this many threads. The default is one a core.</source>
        <translation>So viele Threads verwenden. Standard ist einer je Kern.</translation>
    </message>
    <message>
        <source>Compute everything anew, as every run does.</source>
        <translation>Alles neu berechnen, wie es jeder Lauf tut.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Usage: tymbal-cli %1 %2 [OPTION...]
%3

</source>
        <translation>Aufruf: tymbal-cli %1 %2 [OPTION...]
%3

</translation>
    </message>
    <message>
        <source>

Settings, with their defaults:
</source>
        <translation>

Einstellungen mit ihren Standardwerten:
</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.
</source>
        <translation>Es gibt keinen Befehl „%1“.
</translation>
    </message>
    <message>
        <source>tymbal-cli %1: %2
See &quot;tymbal-cli %1 --help&quot;.</source>
        <translation>tymbal-cli %1: %2
Siehe „tymbal-cli %1 --help“.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>--%1 takes &quot;all&quot; and whole numbers from 1 to %2, not &quot;%3&quot;</source>
        <translation>--%1 erwartet „all“ und ganze Zahlen von 1 bis %2, nicht „%3“</translation>
    </message>
    <message>
        <source>--windows takes lengths in seconds, not &quot;%1&quot;</source>
        <translation>--windows erwartet Längen in Sekunden, nicht „%1“</translation>
    </message>
    <message>
        <source>accuracy (95%)     macro F1</source>
        <translation>Genauigkeit (95%)  Makro-F1</translation>
    </message>
    <message>
        <source>leaky split</source>
        <translation>Split mit Leck</translation>
    </message>
    <message>
        <source>trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>(not a score)</source>
        <translation>(kein Score)</translation>
    </message>
    <message>
        <source>%1 is a file, and --output takes a folder</source>
        <translation>%1 ist eine Datei, --output erwartet aber einen Ordner</translation>
    </message>
    <message>
        <source>Any of: %1; or all. The default is %2.</source>
        <translation>Beliebige aus: %1; oder all. Standard ist %2.</translation>
    </message>
    <message>
        <source>Score classifiers on a project, a folder of classes or a CSV manifest, holding out whole groups.</source>
        <translation>Klassifikatoren an einem Projekt, einem Ordner mit Klassen oder einem CSV-Manifest bewerten; ganze Gruppen werden zurückgehalten.</translation>
    </message>
    <message>
        <source>The folder for the report, scores, confusion matrices and predictions.</source>
        <translation>Der Ordner für Bericht, Scores, Konfusionsmatrizen und Vorhersagen.</translation>
    </message>
    <message>
        <source>A published experiment, which other options change: %1.</source>
        <translation>Ein veröffentlichtes Experiment, das andere Optionen abwandeln: %1.</translation>
    </message>
    <message>
        <source>That is each recipe&apos;s own.</source>
        <translation>Das heißt: die des jeweiligen Rezepts.</translation>
    </message>
    <message>
        <source>Lengths in seconds, for the recipes that have a window.</source>
        <translation>Längen in Sekunden, für Rezepte mit Fenster.</translation>
    </message>
    <message>
        <source>Train on this many instances of each class, or on all, which is the default.</source>
        <translation>Mit so vielen Instanzen je Klasse trainieren, oder mit allen (all, Standard).</translation>
    </message>
    <message>
        <source>Keep this many of the most important features, or all, which is the default.</source>
        <translation>So viele der wichtigsten Merkmale behalten, oder alle (all, Standard).</translation>
    </message>
    <message>
        <source>Try an LFCC recipe&apos;s families of features apart and together.</source>
        <translation>Die Merkmalsfamilien eines LFCC-Rezepts einzeln und zusammen testen.</translation>
    </message>
    <message>
        <source>Tune each classifier within each training fold.</source>
        <translation>Jeden Klassifikator innerhalb jedes Trainingsfolds optimieren.</translation>
    </message>
    <message>
        <source>A number, 5 by default; or one-per-class, to hold out one group of each class at a time.</source>
        <translation>Eine Zahl, Standard ist 5; oder one-per-class, um jeweils eine Gruppe jeder Klasse zurückzuhalten.</translation>
    </message>
    <message>
        <source>Also show what a random 80/20 split would claim.</source>
        <translation>Auch zeigen, was ein zufälliger 80/20-Split behaupten würde.</translation>
    </message>
    <message>
        <source>Also rank the features.</source>
        <translation>Auch die Merkmale nach Wichtigkeit ordnen.</translation>
    </message>
    <message>
        <source>Decides the folds and all else that is random. The default is 0.</source>
        <translation>Legt die Folds und alles andere Zufällige fest. Standard ist 0.</translation>
    </message>
    <message>
        <source>Use at most this many instances of a recording.</source>
        <translation>Höchstens so viele Instanzen je Aufnahme verwenden.</translation>
    </message>
    <message>
        <source>Its columns, with their first cells:
</source>
        <translation>Ihre Spalten mit den ersten Zellen:
</translation>
    </message>
    <message>
        <source>Say what they mean, with options such as:</source>
        <translation>Geben Sie ihre Bedeutung an, mit Optionen wie:</translation>
    </message>
    <message>
        <source>no label is for &quot;%1&quot;; the table names: %2</source>
        <translation>kein Label gehört zu „%1“; die Tabelle nennt: %2</translation>
    </message>
    <message>
        <source>The labels are for %L1 audio files, which this format cannot tell apart. Each time is within its own file; --only NAME takes one file&apos;s labels.</source>
        <translation>Die Labels gehören zu %L1 Audiodateien, die dieses Format nicht unterscheiden kann. Jede Zeit gilt in ihrer eigenen Datei; --only NAME nimmt die Labels einer Datei.</translation>
    </message>
    <message>
        <source>--column label=COLUMN chooses another, or none.</source>
        <translation>--column label=COLUMN wählt eine andere, oder keine (none).</translation>
    </message>
    <message>
        <source>%1: %2, from %3 to %4</source>
        <translation>%1: %2, von %3 nach %4</translation>
    </message>
    <message>
        <source>Write labels or detections in another program&apos;s format.</source>
        <translation>Labels oder Detektionen im Format eines anderen Programms schreiben.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>%1. The default follows OUT&apos;s ending.</source>
        <translation>%1. Der Standard richtet sich nach der Endung von OUT.</translation>
    </message>
    <message>
        <source>Say what a column holds, by its heading, its number from 1, or &quot;none&quot;. May be repeated. Roles: %1.</source>
        <translation>Angeben, was eine Spalte enthält: per Überschrift, Nummer ab 1 oder „none“. Mehrfach möglich. Rollen: %1.</translation>
    </message>
    <message>
        <source>hz or khz, where the headings do not say.</source>
        <translation>hz oder khz, falls die Überschriften es nicht sagen.</translation>
    </message>
    <message>
        <source>The audio&apos;s sample rate, for times in samples and for the top of Raven&apos;s boxes.</source>
        <translation>Die Abtastrate des Audios, für Zeiten in Samples und die Obergrenze von Ravens Boxen.</translation>
    </message>
    <message>
        <source>Take only the labels of this audio file.</source>
        <translation>Nur die Labels dieser Audiodatei nehmen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leaves those recordings out.</source>
        <translation>„%1“ lässt diese Aufnahmen aus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; keeps them.</source>
        <translation>„%1“ behält sie.</translation>
    </message>
    <message>
        <source>choose a band. %1 %2 %3</source>
        <translation>wählen Sie ein Band. %1 %2 %3</translation>
    </message>
    <message>
        <source>Warning: %1 %2</source>
        <translation>Warnung: %1 %2</translation>
    </message>
    <message>
        <source>is not a project, a folder or a .csv manifest</source>
        <translation>ist weder Projekt noch Ordner noch .csv-Manifest</translation>
    </message>
    <message>
        <source>&quot;--group-by name&quot; does so.</source>
        <translation>Das erledigt „--group-by name“.</translation>
    </message>
    <message>
        <source>If they are separate recordings, add &quot;--group-by file&quot;.</source>
        <translation>Sind es getrennte Aufnahmen, ergänzen Sie „--group-by file“.</translation>
    </message>
    <message>
        <source>For numbered files with no group: auto groups those that look like cuts of one recording, name groups them all, file none.</source>
        <translation>Für nummerierte Dateien ohne Gruppe: auto gruppiert die, die wie Ausschnitte einer Aufnahme aussehen, name alle, file keine.</translation>
    </message>
    <message>
        <source>Raise the labels to this rank of their tree, such as family or genus.</source>
        <translation>Die Labels auf diesen Rang ihres Baums anheben, etwa family oder genus.</translation>
    </message>
    <message>
        <source>--frames works only with --recipe mfcc</source>
        <translation>--frames geht nur mit --recipe mfcc</translation>
    </message>
    <message>
        <source>--frames keeps to librosa&apos;s defaults, and takes no --%1</source>
        <translation>--frames hält sich an die Standardwerte von librosa und erlaubt kein --%1</translation>
    </message>
    <message>
        <source>only --frames writes a .npy file; a table of instances is a .csv file</source>
        <translation>nur --frames schreibt eine .npy-Datei; eine Tabelle der Instanzen ist eine .csv-Datei</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>Write the features of every instance, or with --frames the MFCCs of every frame of one file.</source>
        <translation>Die Merkmale jeder Instanz schreiben, oder mit --frames die MFCCs jedes Frames einer Datei.</translation>
    </message>
    <message>
        <source>The table, or with --frames a .npy file.</source>
        <translation>Die Tabelle, oder mit --frames eine .npy-Datei.</translation>
    </message>
    <message>
        <source>Add rows for variants: %1. The default is none.</source>
        <translation>Zeilen für Varianten hinzufügen: %1. Standard ist none.</translation>
    </message>
    <message>
        <source>DATA is one audio file: write frames x 40 MFCCs, as librosa&apos;s defaults give them.</source>
        <translation>DATA ist eine einzelne Audiodatei: Frames x 40 MFCCs schreiben, wie mit den Standardwerten von librosa.</translation>
    </message>
    <message>
        <source>Write at most this many instances of a recording, evenly spaced.</source>
        <translation>Höchstens so viele Instanzen je Aufnahme schreiben, gleichmäßig verteilt.</translation>
    </message>
    <message>
        <source>Print each file&apos;s rate, length, time, place and temperature as a line of JSON.</source>
        <translation>Abtastrate, Länge, Zeit, Ort und Temperatur jeder Datei als JSON-Zeile ausgeben.</translation>
    </message>
    <message>
        <source>--tier and --whole-recordings exclude each other</source>
        <translation>--tier und --whole-recordings schließen einander aus</translation>
    </message>
    <message>
        <source>Place short pieces of sound on a plane, so that similar ones lie together.</source>
        <translation>Kurze Audiostücke so auf einer Fläche anordnen, dass ähnliche beieinanderliegen.</translation>
    </message>
    <message>
        <source>The table of points.</source>
        <translation>Die Tabelle der Punkte.</translation>
    </message>
    <message>
        <source>At most this many points. The default is %1.</source>
        <translation>Höchstens so viele Punkte. Standard ist %1.</translation>
    </message>
    <message>
        <source>Map only the segments of this tier, such as echeme.</source>
        <translation>Nur die Segmente dieser Ebene abbilden, etwa echeme.</translation>
    </message>
    <message>
        <source>Map every recording as a whole, whatever its segments.</source>
        <translation>Jede Aufnahme als Ganzes abbilden, ungeachtet ihrer Segmente.</translation>
    </message>
    <message>
        <source>Leave out proposals, and sound that has no label.</source>
        <translation>Vorschläge und Audio ohne Label auslassen.</translation>
    </message>
    <message>
        <source>Decides all that is random. The default is 0.</source>
        <translation>Legt alles Zufällige fest. Standard ist 0.</translation>
    </message>
    <message>
        <source>a project is measured by itself, with no other input</source>
        <translation>ein Projekt wird allein gemessen, ohne weitere Eingabe</translation>
    </message>
    <message>
        <source>--method, --band and --set are for audio; a project has its own segments</source>
        <translation>--method, --band und --set gelten für Audio; ein Projekt hat eigene Segmente</translation>
    </message>
    <message>
        <source>a project has its own time expansions and temperatures; set them in the window</source>
        <translation>ein Projekt hat eigene Zeitdehnungen und Temperaturen; legen Sie sie im Fenster fest</translation>
    </message>
    <message>
        <source>has no confirmed segments</source>
        <translation>hat keine bestätigten Segmente</translation>
    </message>
    <message>
        <source>the output&apos;s name must end in .csv</source>
        <translation>der Name der Ausgabe muss auf .csv enden</translation>
    </message>
    <message>
        <source>Nothing was measured.</source>
        <translation>Nichts wurde gemessen.</translation>
    </message>
    <message>
        <source>Measured %1 recording.</source>
        <translation>%1 Aufnahme gemessen.</translation>
    </message>
    <message>
        <source>Measured %1 recordings.</source>
        <translation>%1 Aufnahmen gemessen.</translation>
    </message>
    <message>
        <source>Measure the songs in audio files, folders, manifests or a project.</source>
        <translation>Die Gesänge in Audiodateien, Ordnern, Manifesten oder einem Projekt messen.</translation>
    </message>
    <message>
        <source>What a row is: recording (the default), singer, segment or label.</source>
        <translation>Wofür eine Zeile steht: recording (Standard), singer, segment oder label.</translation>
    </message>
    <message>
        <source>Detecting</source>
        <translation>Detektieren</translation>
    </message>
    <message>
        <source>Audacity&apos;s labels (.txt), Raven&apos;s (.selections.txt), .TextGrid or .csv.</source>
        <translation>Labels für Audacity (.txt), für Raven (.selections.txt), .TextGrid oder .csv.</translation>
    </message>
    <message>
        <source>Use this channel, from 1, and not the mean of all.</source>
        <translation>Diesen Kanal (ab 1) statt des Mittels aller verwenden.</translation>
    </message>
    <message>
        <source>--output must end in .csv or %1</source>
        <translation>--output muss auf .csv oder %1 enden</translation>
    </message>
    <message>
        <source>--shard takes I/N, with I from 1 to N and N up to %1, such as 3/20; not &quot;%2&quot;</source>
        <translation>--shard erwartet I/N, mit I von 1 bis N und N bis %1, etwa 3/20; nicht „%2“</translation>
    </message>
    <message>
        <source>%1 in %2 (%3).</source>
        <translation>%1 in %2 (%3).</translation>
    </message>
    <message>
        <source>%1 detection</source>
        <translation>%1 Detektion</translation>
    </message>
    <message>
        <source>%1 detections</source>
        <translation>%1 Detektionen</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Übersprungen: %1.</translation>
    </message>
    <message>
        <source>FOLDER is missing</source>
        <translation>FOLDER fehlt</translation>
    </message>
    <message>
        <source>%1; add --force to replace it</source>
        <translation>%1; zum Ersetzen --force angeben</translation>
    </message>
    <message>
        <source>Resumed: an earlier run had finished %1.</source>
        <translation>Fortgesetzt: Ein früherer Lauf hatte %1 abgeschlossen.</translation>
    </message>
    <message>
        <source>Changed since then, and heard again: %1.</source>
        <translation>Seither geändert und erneut ausgewertet: %1.</translation>
    </message>
    <message>
        <source>Gone since then, and left out: %1.</source>
        <translation>Seither verschwunden und ausgelassen: %1.</translation>
    </message>
    <message>
        <source>%1 is both a shard and the output</source>
        <translation>%1 ist zugleich Shard und Ausgabe</translation>
    </message>
    <message>
        <source>--output must end in .csv</source>
        <translation>--output muss auf .csv enden</translation>
    </message>
    <message>
        <source>Left out, for want of a clock time: %1.</source>
        <translation>Mangels Uhrzeit ausgelassen: %1.</translation>
    </message>
    <message>
        <source>This is only shard %1/%2.</source>
        <translation>Dies ist nur Shard %1/%2.</translation>
    </message>
    <message>
        <source>is unfinished, so the report covers only a part of its recordings</source>
        <translation>ist unfertig, daher deckt der Bericht nur einen Teil der Aufnahmen ab</translation>
    </message>
    <message>
        <source>A .csv table of the detections, with the survey itself beside it as %1; or, with that ending, only the survey.</source>
        <translation>Eine .csv-Tabelle der Detektionen, daneben die Erfassung selbst als %1; oder, mit dieser Endung, nur die Erfassung.</translation>
    </message>
    <message>
        <source>Find and name the songs in folders of recordings. Run it again to resume.</source>
        <translation>Gesänge in Ordnern mit Aufnahmen finden und bestimmen. Zum Fortsetzen erneut starten.</translation>
    </message>
    <message>
        <source>The least confidence of a detection, from 0 to 1. The default is %1.</source>
        <translation>Die Mindestkonfidenz einer Detektion, von 0 bis 1. Standard ist %1.</translation>
    </message>
    <message>
        <source>Take only the Ith, from 1, of N parts of equal duration. &quot;merge&quot; joins them.</source>
        <translation>Nur den I-ten (ab 1) von N gleich langen Teilen nehmen. „merge“ führt sie zusammen.</translation>
    </message>
    <message>
        <source>Join the shards of a survey.</source>
        <translation>Die Shards einer Erfassung zusammenführen.</translation>
    </message>
    <message>
        <source>What activity counts: detections (the default), or minutes of song.</source>
        <translation>Was als Aktivität zählt: detections (Standard) oder minutes (Gesangsminuten).</translation>
    </message>
    <message>
        <source>Leave out unreviewed detections with less confidence than this.</source>
        <translation>Ungeprüfte Detektionen mit geringerer Konfidenz auslassen.</translation>
    </message>
    <message>
        <source>Train a model on all of the labelled sound, and test it on held-out groups.</source>
        <translation>Ein Modell mit allem gelabelten Audio trainieren und an zurückgehaltenen Gruppen testen.</translation>
    </message>
    <message>
        <source>The model file to write.</source>
        <translation>Die zu schreibende Modelldatei.</translation>
    </message>
    <message>
        <source>One of: %1. The default is noise for song, else none.</source>
        <translation>Eines von: %1. Standard ist noise für song, sonst none.</translation>
    </message>
    <message>
        <source>Search for the classifier&apos;s best settings, within the training data.</source>
        <translation>Innerhalb der Trainingsdaten die besten Einstellungen des Klassifikators suchen.</translation>
    </message>
    <message>
        <source>Decides the folds and the added noise. The default is 0.</source>
        <translation>Legt die Folds und das zugefügte Rauschen fest. Standard ist 0.</translation>
    </message>
    <message>
        <source>Show a model&apos;s classes, band, data and held-out scores.</source>
        <translation>Klassen, Band, Daten und Test-Scores eines Modells anzeigen.</translation>
    </message>
    <message>
        <source>%1 segment</source>
        <translation>%1 Segment</translation>
    </message>
    <message>
        <source>%1 segments</source>
        <translation>%1 Segmente</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>Bestimmen</translation>
    </message>
    <message>
        <source>%1 proposal.</source>
        <translation>%1 Vorschlag.</translation>
    </message>
    <message>
        <source>%1 proposals.</source>
        <translation>%1 Vorschläge.</translation>
    </message>
    <message>
        <source>Tab goes to the next; Enter confirms it, Delete keeps it as background for the model to learn from, Shift+Delete discards it.</source>
        <translation>Tab geht zum nächsten; Eingabe bestätigt ihn, Entf behält ihn als Hintergrund, aus dem das Modell lernt, Umschalt+Entf verwirft ihn.</translation>
    </message>
    <message>
        <source>The model heard no song that it can name.</source>
        <translation>Das Modell hat keinen Gesang gehört, den es bestimmen kann.</translation>
    </message>
    <message>
        <source>Nothing new: all that the model heard is marked already.</source>
        <translation>Nichts Neues: Alles, was das Modell gehört hat, ist schon markiert.</translation>
    </message>
    <message>
        <source>This project has no model yet. Train or load one under Survey.</source>
        <translation>Dieses Projekt hat noch kein Modell. Trainieren oder laden Sie eines unter „Erfassung“.</translation>
    </message>
    <message>
        <source>Identifying</source>
        <translation>Bestimmen</translation>
    </message>
    <message>
        <source>&amp;Identify Songs with the Model</source>
        <translation>Gesänge mit dem Modell &amp;bestimmen</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>This is the top of %1.</source>
        <translation>Dies ist der Anfang von %1.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Which zone is missing? Choose it, or type one such as +02:00 or Europe/Berlin.</source>
        <translation>Welche Zeitzone fehlt? Wählen Sie sie, oder geben Sie eine ein, etwa +02:00 oder Europe/Berlin.</translation>
    </message>
    <message>
        <source>Which is meant?</source>
        <translation>Was ist gemeint?</translation>
    </message>
    <message>
        <source>Import Temperatures</source>
        <translation>Temperaturen importieren</translation>
    </message>
    <message>
        <source>Reading temperatures</source>
        <translation>Temperaturen lesen</translation>
    </message>
    <message>
        <source>Temperatures for the %L1 Selected Recordings</source>
        <translation>Temperaturen für die %L1 ausgewählten Aufnahmen</translation>
    </message>
    <message>
        <source>Temperatures for All Recordings in the List (%L1)</source>
        <translation>Temperaturen für alle Aufnahmen der Liste (%L1)</translation>
    </message>
    <message>
        <source>Logger tables (*.csv *.CSV *.tsv *.txt *.TXT)</source>
        <translation>Loggertabellen (*.csv *.CSV *.tsv *.txt *.TXT)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Time Expansion</source>
        <translation>Zeitdehnung</translation>
    </message>
    <message>
        <source>How many times slower than life do the selected files (%1) play? Tymbal then shows true seconds and frequencies, and segments stay on their sounds.</source>
        <translation>Um welchen Faktor laufen die ausgewählten Dateien (%1) langsamer als in Wirklichkeit? Tymbal zeigt dann echte Sekunden und Frequenzen, und die Segmente bleiben auf ihren Lauten.</translation>
    </message>
    <message>
        <source>Import &amp;Temperatures from a Logger…</source>
        <translation>&amp;Temperaturen aus Logger importieren…</translation>
    </message>
    <message>
        <source>Set Time E&amp;xpansion…</source>
        <translation>&amp;Zeitdehnung festlegen…</translation>
    </message>
    <message>
        <source>Select recordings that share a name but for a running number, then group them.</source>
        <translation>Wählen Sie Aufnahmen aus, die bis auf eine laufende Nummer gleich heißen, und gruppieren Sie sie dann.</translation>
    </message>
    <message>
        <source>Group by Name</source>
        <translation>Nach Name gruppieren</translation>
    </message>
    <message>
        <source>Groups made: %1.</source>
        <translation>Gebildete Gruppen: %1.</translation>
    </message>
    <message>
        <source>Locate Audio</source>
        <translation>Audio suchen</translation>
    </message>
    <message>
        <source>Audio files found: %L1. Still missing: %L2.</source>
        <translation>Gefundene Audiodateien: %L1. Noch fehlend: %L2.</translation>
    </message>
    <message>
        <source>Choose the Folder That Now Holds the Audio</source>
        <translation>Ordner wählen, in dem das Audio jetzt liegt</translation>
    </message>
    <message>
        <source>Looking for audio</source>
        <translation>Audio suchen</translation>
    </message>
    <message>
        <source>There is no other recording in the list.</source>
        <translation>Die Liste enthält keine andere Aufnahme.</translation>
    </message>
    <message>
        <source>Every other recording in the list is finished.</source>
        <translation>Alle anderen Aufnahmen der Liste sind fertig.</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Nächste</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Vorherige</translation>
    </message>
    <message>
        <source>Next &amp;Unfinished</source>
        <translation>Nächste &amp;unfertige</translation>
    </message>
    <message>
        <source>Mark as &amp;Finished, and Go On</source>
        <translation>Als &amp;fertig markieren und weiter</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Select &amp;All in the List</source>
        <translation>&amp;Alle in der Liste auswählen</translation>
    </message>
    <message>
        <source>&amp;Group Selected by Name</source>
        <translation>Ausgewählte nach Name &amp;gruppieren</translation>
    </message>
    <message>
        <source>Add a Fie&amp;ld…</source>
        <translation>Fe&amp;ld hinzufügen…</translation>
    </message>
    <message>
        <source>Add a Field</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>Name of the field, such as Habitat or Recordist:</source>
        <translation>Name des Felds, etwa Habitat oder Aufgenommen von:</translation>
    </message>
    <message>
        <source>Locate &amp;Missing Audio…</source>
        <translation>Fe&amp;hlendes Audio suchen…</translation>
    </message>
    <message>
        <source>%1 is not where it was. Its labels are safe.</source>
        <translation>%1 ist nicht mehr am bisherigen Ort. Die Labels bleiben erhalten.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>&amp;Remove Selected from the Project</source>
        <translation>Ausgewählte aus dem Projekt &amp;entfernen</translation>
    </message>
    <message>
        <source>Remove Recordings</source>
        <translation>Aufnahmen entfernen</translation>
    </message>
    <message>
        <source>Removed %1 from the project. The audio files stay, and Ctrl+Z undoes it.</source>
        <translation>%1 aus dem Projekt entfernt. Die Audiodateien bleiben, und Strg+Z macht es rückgängig.</translation>
    </message>
    <message>
        <source>%1 channel</source>
        <translation>%1 Kanal</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 Kanäle</translation>
    </message>
    <message>
        <source>expanded %L1×</source>
        <translation>%L1× gedehnt</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>abgeschnitten</translation>
    </message>
    <message>
        <source>some cut short</source>
        <translation>teils abgeschnitten</translation>
    </message>
    <message>
        <source>synthetic</source>
        <translation>synthetisch</translation>
    </message>
    <message>
        <source>Export Tables into a Folder</source>
        <translation>Tabellen in einen Ordner exportieren</translation>
    </message>
    <message>
        <source>Replace the earlier results in %1?</source>
        <translation>Die früheren Ergebnisse in %1 ersetzen?</translation>
    </message>
    <message>
        <source>These files will be replaced or removed: %1.</source>
        <translation>Diese Dateien werden ersetzt oder entfernt: %1.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Export the Matrix of %1, %2</source>
        <translation>Matrix von %1 exportieren, %2</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Matrices side by side</source>
        <translation>Matrizen nebeneinander</translation>
    </message>
    <message>
        <source>Matrix: %1</source>
        <translation>Matrix: %1</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>The project&apos;s labels have changed since this run, so the command below now gives other scores.</source>
        <translation>Die Labels des Projekts wurden seit diesem Lauf geändert, daher liefert der Befehl unten jetzt andere Scores.</translation>
    </message>
    <message>
        <source>Leave out %1 with a low sample rate?</source>
        <translation>%1 mit niedriger Abtastrate auslassen?</translation>
    </message>
    <message>
        <source>All recordings are heard in one band, so that no classifier can tell them apart by their recorder. The band that they all have, %1, misses most of the song of: %2.

The band can be %3 without: %4.

Your answer is kept for this project. To compare on another band later, set your own.</source>
        <translation>Alle Aufnahmen werden im selben Band ausgewertet, damit kein Klassifikator sie am Rekorder unterscheiden kann. Das allen gemeinsame Band, %1, verfehlt den Großteil des Gesangs von: %2.

Das Band kann %3 sein ohne: %4.

Ihre Antwort wird für dieses Projekt gespeichert. Um später in einem anderen Band zu vergleichen, legen Sie ein eigenes fest.</translation>
    </message>
    <message>
        <source>Leave Out, Use %1</source>
        <translation>Auslassen, %1 nutzen</translation>
    </message>
    <message>
        <source>Keep All, Use %1</source>
        <translation>Alle behalten, %1 nutzen</translation>
    </message>
    <message>
        <source>Left out: %1 %2.</source>
        <translation>Ausgelassen: %1 %2.</translation>
    </message>
    <message>
        <source>See the details for %1 more.</source>
        <translation>%1 weitere in den Details.</translation>
    </message>
    <message>
        <source>%1 whole recording</source>
        <translation>%1 ganze Aufnahme</translation>
    </message>
    <message>
        <source>%1 whole recordings</source>
        <translation>%1 ganze Aufnahmen</translation>
    </message>
    <message>
        <source>%1, with half of the points selected, or fewer</source>
        <translation>%1, höchstens die Hälfte der Punkte ausgewählt</translation>
    </message>
    <message>
        <source>%1, with most or all of the points selected</source>
        <translation>%1, die meisten oder alle Punkte ausgewählt</translation>
    </message>
    <message>
        <source>This replaces a confirmed label: %1.</source>
        <translation>Dies ersetzt ein bestätigtes Label: %1.</translation>
    </message>
    <message>
        <source>Their sound is shared with confirmed segments of: %1.</source>
        <translation>Ihr Audio überschneidet sich mit bestätigten Segmenten von: %1.</translation>
    </message>
    <message>
        <source>No confirmed label is replaced.</source>
        <translation>Kein bestätigtes Label wird ersetzt.</translation>
    </message>
    <message>
        <source>Inside them, %1 will get the label too.</source>
        <translation>Das Label geht auch an %1 darin.</translation>
    </message>
    <message>
        <source>Label the Selection</source>
        <translation>Auswahl labeln</translation>
    </message>
    <message>
        <source>Give “%1” to:</source>
        <translation>„%1“ vergeben an:</translation>
    </message>
    <message>
        <source>All of these have the label “%1” already.</source>
        <translation>Diese haben alle schon das Label „%1“.</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>%1 labeln</translation>
    </message>
    <message>
        <source>Gave “%1” to %2.</source>
        <translation>„%1“ an %2 vergeben.</translation>
    </message>
    <message>
        <source>A workbench for insect sound.</source>
        <translation>Eine Werkbank für Insektenlaute.</translation>
    </message>
    <message>
        <source>Open the demo project of synthetic songs.</source>
        <translation>Das Demoprojekt mit synthetischen Gesängen öffnen.</translation>
    </message>
    <message>
        <source>A project, or audio files, folders and CSV manifests.</source>
        <translation>Ein Projekt oder Audiodateien, Ordner und CSV-Manifeste.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>The recording&apos;s. Enter it in the form under the list of recordings.</source>
        <translation>Die der Aufnahme. Tragen Sie sie im Formular unter der Aufnahmeliste ein.</translation>
    </message>
    <message>
        <source>From proposals, not yet confirmed.</source>
        <translation>Aus Vorschlägen, noch nicht bestätigt.</translation>
    </message>
    <message>
        <source>Includes %1 proposal.</source>
        <translation>Enthält %1 Vorschlag.</translation>
    </message>
    <message>
        <source>Includes %1 proposals.</source>
        <translation>Enthält %1 Vorschläge.</translation>
    </message>
    <message>
        <source>%1 proposal is left out.</source>
        <translation>%1 Vorschlag ist ausgelassen.</translation>
    </message>
    <message>
        <source>%1 proposals are left out.</source>
        <translation>%1 Vorschläge sind ausgelassen.</translation>
    </message>
    <message>
        <source>Highlighted %1</source>
        <translation>Hervorgehoben: %1</translation>
    </message>
    <message>
        <source>Of %1 singers, the times are those of the one that sounds longest (%2).</source>
        <translation>Von %1 Sängern gelten die Zeiten für den, der am längsten singt (%2).</translation>
    </message>
    <message>
        <source>No peak stands out from the background.</source>
        <translation>Kein Peak hebt sich vom Hintergrund ab.</translation>
    </message>
    <message>
        <source>For times and rates, press Ctrl+D to detect its syllables.</source>
        <translation>Für Zeiten und Raten detektieren Sie die Silben mit Strg+D.</translation>
    </message>
    <message>
        <source>Selected segments</source>
        <translation>Ausgewählte Segmente</translation>
    </message>
    <message>
        <source>Whole recording</source>
        <translation>Ganze Aufnahme</translation>
    </message>
    <message>
        <source>It has no segments. Press Ctrl+D to detect the syllables, or highlight a sound.</source>
        <translation>Sie hat keine Segmente. Detektieren Sie die Silben mit Strg+D, oder heben Sie einen Laut hervor.</translation>
    </message>
    <message>
        <source>The spectrum is that of the first %L1.</source>
        <translation>Das Spektrum ist das der ersten %L1.</translation>
    </message>
    <message>
        <source>There is no spectrum. %1: %2.</source>
        <translation>Es gibt kein Spektrum. %1: %2.</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>%L1 singers, the strongest first.</source>
        <translation>%L1 Sänger, der stärkste zuerst.</translation>
    </message>
    <message>
        <source>The sound device “%1” cannot be opened.</source>
        <translation>Das Audiogerät „%1“ lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The sound device “%1” has stopped working.</source>
        <translation>Das Audiogerät „%1“ funktioniert nicht mehr.</translation>
    </message>
    <message>
        <source>There is no sound device to play on.</source>
        <translation>Es gibt kein Audiogerät für die Wiedergabe.</translation>
    </message>
    <message>
        <source>Tymbal models (*%1)</source>
        <translation>Tymbal-Modelle (*%1)</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>%1 long</source>
        <translation>%1 lang</translation>
    </message>
    <message>
        <source>The survey has finished: %1 in %2.</source>
        <translation>Die Erfassung ist abgeschlossen: %1 in %2.</translation>
    </message>
    <message>
        <source>Activity by hour</source>
        <translation>Aktivität nach Stunde</translation>
    </message>
    <message>
        <source>Activity by date</source>
        <translation>Aktivität nach Datum</translation>
    </message>
    <message>
        <source>Species by site</source>
        <translation>Arten nach Standort</translation>
    </message>
    <message>
        <source>Export Detections</source>
        <translation>Detektionen exportieren</translation>
    </message>
    <message>
        <source>Export Labels into a Folder</source>
        <translation>Labels in einen Ordner exportieren</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Replace the earlier label files?</source>
        <translation>Die früheren Labeldateien ersetzen?</translation>
    </message>
    <message>
        <source>%1 is the first of them.</source>
        <translation>%1 ist die erste davon.</translation>
    </message>
    <message>
        <source>No recording is finished yet.</source>
        <translation>Noch ist keine Aufnahme ausgewertet.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>&amp;Detections as CSV…</source>
        <translation>&amp;Detektionen als CSV…</translation>
    </message>
    <message>
        <source>Detections as &amp;Raven Tables…</source>
        <translation>Detektionen als &amp;Raven-Tabellen…</translation>
    </message>
    <message>
        <source>Detections as &amp;Audacity Labels…</source>
        <translation>Detektionen als &amp;Audacity-Labels…</translation>
    </message>
    <message>
        <source>Activity by &amp;Hour as CSV…</source>
        <translation>Aktivität nach &amp;Stunde als CSV…</translation>
    </message>
    <message>
        <source>Activity by Da&amp;te as CSV…</source>
        <translation>Aktivität nach Da&amp;tum als CSV…</translation>
    </message>
    <message>
        <source>Species by &amp;Site as CSV…</source>
        <translation>Arten nach Stand&amp;ort als CSV…</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>A&amp;bbildung…</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>The language changes when you next start Tymbal.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Tymbal.</translation>
    </message>
    <message>
        <source>%1 (translated by a language model)</source>
        <translation>%1 (von einem Sprachmodell übersetzt)</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Open Project, Audio or Manifest…</source>
        <translation>Projekt, Audio oder Manifest ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>&amp;Demo öffnen</translation>
    </message>
    <message>
        <source>&amp;Add Audio or Manifest…</source>
        <translation>&amp;Audio oder Manifest hinzufügen…</translation>
    </message>
    <message>
        <source>Add Fo&amp;lder…</source>
        <translation>Ordner &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Sa&amp;ve As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Tymbal projects (*%1)</source>
        <translation>Tymbal-Projekte (*%1)</translation>
    </message>
    <message>
        <source>Projects, audio and manifests (*%1 %2)</source>
        <translation>Projekte, Audio und Manifeste (*%1 %2)</translation>
    </message>
    <message>
        <source>Audio and manifests (%1)</source>
        <translation>Audio und Manifeste (%1)</translation>
    </message>
    <message>
        <source>%1 (synthetic songs)</source>
        <translation>%1 (synthetische Gesänge)</translation>
    </message>
    <message>
        <source>%1 (unfiled)</source>
        <translation>%1 (nicht abgelegt)</translation>
    </message>
    <message>
        <source>All</source>
        <comment>instances or features</comment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no number key</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Sound</source>
        <comment>its duration</comment>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Rate</source>
        <comment>of samples</comment>
        <translation>Abtastrate</translation>
    </message>
    <message>
        <source>Label</source>
        <comment>a verb</comment>
        <translation>Labeln</translation>
    </message>
    <message>
        <source>Floor over %1</source>
        <translation>Sockel über %1</translation>
    </message>
    <message>
        <source>Depth over %1</source>
        <translation>Tiefe über %1</translation>
    </message>
    <message>
        <source>Skew over %1</source>
        <translation>Schiefe über %1</translation>
    </message>
    <message>
        <source>Attack over %1</source>
        <translation>Anstieg über %1</translation>
    </message>
    <message>
        <source>Suddenness over %1</source>
        <translation>Plötzlichkeit über %1</translation>
    </message>
    <message>
        <source>Turbulence over %1</source>
        <translation>Turbulenz über %1</translation>
    </message>
    <message>
        <source>Regularity at %1</source>
        <translation>Regelmäßigkeit bei %1</translation>
    </message>
    <message>
        <source>Swell at %1 of rhythm near %2</source>
        <translation>Anschwellen mit %1 des Rhythmus um %2</translation>
    </message>
    <message>
        <source>Repeat after %1</source>
        <translation>Wiederholung nach %1</translation>
    </message>
    <message>
        <source>Rhythm of %1 near %2</source>
        <translation>Rhythmus von %1 um %2</translation>
    </message>
    <message>
        <source>Level at %1</source>
        <translation>Pegel bei %1</translation>
    </message>
    <message>
        <source>Outline at %1</source>
        <translation>Kontur bei %1</translation>
    </message>
    <message>
        <source>Coherence over %1</source>
        <translation>Kohärenz über %1</translation>
    </message>
    <message>
        <source>Ratio of %L1 between rates</source>
        <translation>Verhältnis %L1 zwischen Raten</translation>
    </message>
    <message>
        <source>Beat at %1</source>
        <translation>Takt bei %1</translation>
    </message>
    <message>
        <source>is missing, and only a triggered file itself tells where other programs show its labels; locate it, or use CSV</source>
        <translation>fehlt, und nur eine getriggerte Datei selbst verrät, wo andere Programme ihre Labels zeigen; suchen Sie sie oder nehmen Sie CSV</translation>
    </message>
    <message>
        <source>has over %1 lines above its header</source>
        <translation>hat mehr als %1 Zeilen über der Kopfzeile</translation>
    </message>
    <message>
        <source>Labels on time-expanded or triggered files were taken as other programs show those files, and are now in true seconds and Hz.</source>
        <translation>Labels auf zeitgedehnten oder getriggerten Dateien wurden so gelesen, wie andere Programme diese Dateien zeigen, und stehen nun in wahren Sekunden und Hz.</translation>
    </message>
    <message>
        <source>a time expansion of %1</source>
        <translation>einer Zeitdehnung von %1</translation>
    </message>
    <message>
        <source>Imported columns</source>
        <translation>Importierte Spalten</translation>
    </message>
    <message>
        <source>The other columns of the table that the segment came from.</source>
        <translation>Die übrigen Spalten der Tabelle, aus der das Segment stammt.</translation>
    </message>
    <message>
        <source>--audio and --rate exclude each other</source>
        <translation>--audio und --rate schließen einander aus</translation>
    </message>
    <message>
        <source>--audio is for one file&apos;s labels; add --only with one of: %1</source>
        <translation>--audio gilt für die Labels einer Datei; ergänzen Sie --only mit einer von: %1</translation>
    </message>
    <message>
        <source>The labelled file. Between CSV and another format, the labels of a time-expanded or triggered file need it.</source>
        <translation>Die gelabelte Datei. Zwischen CSV und einem anderen Format wird sie für die Labels einer zeitgedehnten oder getriggerten Datei gebraucht.</translation>
    </message>
    <message>
        <source>--time-expansion works only with --frames; for a table, give the factors in a manifest&apos;s time_expansion column</source>
        <translation>--time-expansion geht nur mit --frames; für eine Tabelle geben Sie die Faktoren in der Spalte time_expansion eines Manifests an</translation>
    </message>
    <message>
        <source>The map has %L1 of the %L2 instances. The rest are pauses, or were thinned out.</source>
        <translation>Die Karte zeigt %L1 der %L2 Instanzen. Der Rest sind Pausen oder wurde ausgedünnt.</translation>
    </message>
    <message>
        <source>%L1 recordings (synthetic) of %2 classes in %3 groups; %4; band %5.</source>
        <translation>%L1 Aufnahmen (synthetisch) aus %2 Klassen in %3 Gruppen; %4; Band %5.</translation>
    </message>
    <message>
        <source>%L1 recordings of %2 classes in %3 groups; %4; band %5.</source>
        <translation>%L1 Aufnahmen aus %2 Klassen in %3 Gruppen; %4; Band %5.</translation>
    </message>
    <message>
        <source>%1 folds</source>
        <translation>%1 Folds</translation>
    </message>
    <message>
        <source>a test set of %1 (%2)</source>
        <translation>Testmenge: %1 (%2)</translation>
    </message>
    <message>
        <source>These classes train, but have no sound in the test set: %1.</source>
        <translation>Diese Klassen werden trainiert, haben aber kein Audio in der Testmenge: %1.</translation>
    </message>
    <message>
        <source>Each fold sets the %1 recipe without the segments that it tests, and some chose windows of %2 s and the band %3.</source>
        <translation>Jeder Fold stellt das Rezept %1 ohne die Segmente ein, die er testet; einige wählten Fenster von %2 s und das Band %3.</translation>
    </message>
    <message>
        <source>%1, seed %2. %3 of %4 trials were finished.</source>
        <translation>%1, Seed %2. %3 von %4 Versuchen wurden abgeschlossen.</translation>
    </message>
    <message>
        <source>%L1 tested instances</source>
        <translation>%L1 getestete Instanzen</translation>
    </message>
    <message>
        <source>band %1</source>
        <translation>Band %1</translation>
    </message>
    <message>
        <source>Performance was measured on %1, with the other recordings as the one training fold (seed %2).</source>
        <translation>Die Leistung wurde an zurückgehaltenen Aufnahmen gemessen (%1); die übrigen bildeten den einzigen Trainingsfold (Seed %2).</translation>
    </message>
    <message>
        <source>No group was split between training and testing.</source>
        <translation>Keine Gruppe wurde zwischen Training und Test aufgeteilt.</translation>
    </message>
    <message>
        <source>%1 group had recordings on both sides.</source>
        <translation>%1 Gruppe hatte Aufnahmen auf beiden Seiten.</translation>
    </message>
    <message>
        <source>%1 groups had recordings on both sides.</source>
        <translation>%1 Gruppen hatten Aufnahmen auf beiden Seiten.</translation>
    </message>
    <message>
        <source>Test instances were cut from whole recordings, with no frequency boxes; the annotations gave only their true class.</source>
        <translation>Die Testinstanzen wurden ohne Frequenzrahmen aus ganzen Aufnahmen geschnitten; die Annotationen lieferten nur ihre wahre Klasse.</translation>
    </message>
    <message>
        <source>Each recording was assigned to the class with the highest sum of scores over its instances.</source>
        <translation>Jede Aufnahme wurde der Klasse mit der höchsten Summe der Werte über ihre Instanzen zugeordnet.</translation>
    </message>
    <message>
        <source>The 95% confidence intervals took the group as the sampling unit: they are Gaffke&apos;s extension of the Clopper–Pearson interval, in a beta approximation, with macro F1 corrected for small-sample bias.</source>
        <translation>Die 95-%-Konfidenzintervalle nahmen die Gruppe als Stichprobeneinheit: Sie sind Gaffkes Erweiterung des Clopper-Pearson-Intervalls in einer Beta-Näherung, wobei Makro-F1 um die Verzerrung bei kleinen Stichproben korrigiert wurde.</translation>
    </message>
    <message>
        <source>The most accurate of the %1 trials was compared with each other one by a two-sided sign-flip test paired over groups (%L2 permutations). To allow for its selection, p-values were adjusted over all pairs of trials by the step-down max-T method.</source>
        <translation>Der genaueste der %1 Versuche wurde mit jedem anderen durch einen zweiseitigen, über Gruppen gepaarten Vorzeichen-Permutationstest verglichen (%L2 Permutationen). Um seine Auswahl zu berücksichtigen, wurden die p-Werte über alle Versuchspaare mit dem Step-down-Max-T-Verfahren adjustiert.</translation>
    </message>
    <message>
        <source>Scores pool the predictions of all folds. Since folds share training data, variances were multiplied by %L1 in intervals and by %L2 in tests between trials.</source>
        <translation>Die Kennwerte fassen die Vorhersagen aller Folds zusammen. Da die Folds Trainingsdaten teilen, wurden die Varianzen in Intervallen mit %L1 und in Tests zwischen Versuchen mit %L2 multipliziert.</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Numbers are counts, and the shade is their share of the row.</source>
        <translation>Die Zahlen sind Anzahlen, die Schattierung ist ihr Anteil an der Zeile.</translation>
    </message>
    <message>
        <source>Every group of the test set trained too.</source>
        <translation>Jede Gruppe der Testmenge war auch im Training.</translation>
    </message>
    <message>
        <source>On the groups that did not train too, it is %1.</source>
        <translation>Bei den Gruppen, die nicht auch im Training waren, beträgt sie %1.</translation>
    </message>
    <message>
        <source>These groups have sound both in training and in the test set, which flatters the scores: %1.</source>
        <translation>Diese Gruppen haben Audio im Training und in der Testmenge, was die Werte schönt: %1.</translation>
    </message>
    <message>
        <source>%1 tested this run with your segments&apos; boxes and edges in view, which a new recording lacks, so its scores may be too high. Run it again.</source>
        <translation>%1 hat diesen Lauf mit Kenntnis der Rahmen und Grenzen Ihrer Segmente getestet, die einer neuen Aufnahme fehlen. Die Werte können daher zu hoch sein. Starten Sie ihn erneut.</translation>
    </message>
    <message>
        <source>holds no %1; name a folder that compare or Export All Tables wrote</source>
        <translation>enthält keine %1; nennen Sie einen Ordner, den compare oder „Alle Tabellen exportieren“ geschrieben hat</translation>
    </message>
    <message>
        <source>%1 has no trial &quot;%2&quot;. Its trials are: %3.</source>
        <translation>%1 hat keinen Versuch „%2“. Die Versuche sind: %3.</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Eine Person</translation>
    </message>
    <message>
        <source>Detector: %1</source>
        <translation>Detektor: %1</translation>
    </message>
    <message>
        <source>Search for similar sounds</source>
        <translation>Suche nach ähnlichen Lauten</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Imported: %1</source>
        <translation>Importiert: %1</translation>
    </message>
    <message>
        <source>Synthesiser</source>
        <translation>Synthesizer</translation>
    </message>
    <message>
        <source>The band is %1, as was chosen for this project.</source>
        <translation>Das Band ist %1, wie für dieses Projekt gewählt.</translation>
    </message>
    <message>
        <source>The label of the whole recording does not train, because its confirmed segments are doubtful or say otherwise, in: %1.</source>
        <translation>Das Label der ganzen Aufnahme wird nicht trainiert, weil ihre bestätigten Segmente zweifelhaft sind oder anderes besagen, in: %1.</translation>
    </message>
    <message>
        <source>There is no class &quot;%1&quot;. The labels here are: %2.</source>
        <translation>Es gibt keine Klasse „%1“. Die Labels hier sind: %2.</translation>
    </message>
    <message>
        <source>%1 recording of the test set does not train.</source>
        <translation>%1 Aufnahme der Testmenge wird nicht trainiert.</translation>
    </message>
    <message>
        <source>%1 recordings of the test set do not train.</source>
        <translation>%1 Aufnahmen der Testmenge werden nicht trainiert.</translation>
    </message>
    <message>
        <source>The test set has no labelled sound of the classes that train.</source>
        <translation>Die Testmenge hat kein gelabeltes Audio der trainierten Klassen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out of the test set, because it has no sound to train on.</source>
        <translation>„%1“ wird in der Testmenge ausgelassen, weil dafür kein Audio zum Trainieren vorliegt.</translation>
    </message>
    <message>
        <source>These do not train, because their audio is in the test set too: %1.</source>
        <translation>Diese werden nicht trainiert, weil ihr Audio auch in der Testmenge ist: %1.</translation>
    </message>
    <message>
        <source>A number of instances or of features cannot be negative.</source>
        <translation>Eine Anzahl von Instanzen oder Merkmalen kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>by level %1 of the tree</source>
        <translation>nach Stufe %1 des Baums</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>%1 per recording</source>
        <translation>%1 je Aufnahme</translation>
    </message>
    <message>
        <source>top %1 features</source>
        <translation>die besten %1 Merkmale</translation>
    </message>
    <message>
        <source>tuned</source>
        <translation>optimiert</translation>
    </message>
    <message>
        <source>No recording has the field &quot;%1&quot;.</source>
        <translation>Keine Aufnahme hat das Feld „%1“.</translation>
    </message>
    <message>
        <source>No recording has the field &quot;%1&quot;. The fields here are: %2.</source>
        <translation>Keine Aufnahme hat das Feld „%1“. Die Felder hier sind: %2.</translation>
    </message>
    <message>
        <source>No recording has &quot;%1&quot; as its %2. The values here are: %3.</source>
        <translation>Keine Aufnahme hat „%1“ im Feld %2. Die Werte hier sind: %3.</translation>
    </message>
    <message>
        <source>Left out, because their split keeps them for testing: %1.</source>
        <translation>Ausgelassen, da ihre Aufteilung sie für den Test zurückhält: %1.</translation>
    </message>
    <message>
        <source>Left out, because their split is none of train, validation and test: %1.</source>
        <translation>Ausgelassen, da ihre Aufteilung weder train noch validation noch test ist: %1.</translation>
    </message>
    <message>
        <source>Groups were taken from %1, with any split, and labels from the folders&apos; names. To take its labels too, open that file instead.</source>
        <translation>Die Gruppen und eine etwaige Aufteilung stammen aus %1, die Labels aus den Ordnernamen. Um auch deren Labels zu übernehmen, öffnen Sie stattdessen diese Datei.</translation>
    </message>
    <message>
        <source>is listed twice, with different labels, groups or splits</source>
        <translation>ist zweimal aufgeführt, mit verschiedenen Labels, Gruppen oder Aufteilungen</translation>
    </message>
    <message>
        <source>needs revision %1 of the %2, and this Tymbal has revision %3; open it with %4, or train it again</source>
        <translation>braucht Revision %1 von „%2“, dieses Tymbal hat Revision %3; öffnen Sie es mit %4, oder trainieren Sie es neu</translation>
    </message>
    <message>
        <source>Training: %1.</source>
        <translation>Training: %1.</translation>
    </message>
    <message>
        <source>the data are damaged</source>
        <translation>die Daten sind beschädigt</translation>
    </message>
    <message>
        <source>cannot be copied to %1 to be checked</source>
        <translation>kann zur Prüfung nicht nach %1 kopiert werden</translation>
    </message>
    <message>
        <source>is left from another version of %1; move it away</source>
        <translation>stammt von einer anderen Version von %1; verschieben Sie die Datei</translation>
    </message>
    <message>
        <source>is open read-only</source>
        <translation>ist schreibgeschützt geöffnet</translation>
    </message>
    <message>
        <source>%1 (my version, %2)</source>
        <translation>%1 (meine Version, %2)</translation>
    </message>
    <message>
        <source>was saved by a trial build from before Tymbal 0.1.0; open it once in Tymbal 0.1.0 to bring it up to date</source>
        <translation>wurde von einer Testversion vor Tymbal 0.1.0 gespeichert; öffnen Sie die Datei einmal in Tymbal 0.1.0, um sie zu aktualisieren</translation>
    </message>
    <message>
        <source>cannot be written, and Tymbal keeps a copy of the open project there</source>
        <translation>ist nicht beschreibbar, und Tymbal hält dort eine Kopie des geöffneten Projekts</translation>
    </message>
    <message>
        <source>cannot be edited (%1)</source>
        <translation>kann nicht bearbeitet werden (%1)</translation>
    </message>
    <message>
        <source>These label files are not from this export, since their recordings have no detections. They may be your own, and were left as they are: %1.</source>
        <translation>Diese Labeldateien stammen nicht aus diesem Export, da ihre Aufnahmen keine Detektionen haben. Sie können Ihre eigenen sein und blieben unverändert: %1.</translation>
    </message>
    <message>
        <source>was moved or replaced while it was being written; run the survey again to resume</source>
        <translation>wurde während des Schreibens verschoben oder ersetzt; starten Sie die Erfassung erneut, um fortzufahren</translation>
    </message>
    <message>
        <source>Whiskers are 95% intervals, with the group as the unit.</source>
        <translation>Die Fehlerbalken sind 95-%-Intervalle, mit der Gruppe als Einheit.</translation>
    </message>
    <message>
        <source>%1%2 Seed %3.</source>
        <translation>%1%2 Seed %3.</translation>
    </message>
    <message>
        <source>must end in .png, .tif, .pdf or .svg</source>
        <translation>muss auf .png, .tif, .pdf oder .svg enden</translation>
    </message>
    <message>
        <source>TIFF picture (*.tif *.tiff)</source>
        <translation>TIFF-Bild (*.tif *.tiff)</translation>
    </message>
    <message>
        <source>Back&amp;ground: no insect&apos;s song</source>
        <translation>&amp;Hintergrund: kein Insektengesang</translation>
    </message>
    <message>
        <source>Models learn to ignore the sound of this label, and of all below it.</source>
        <translation>Modelle lernen, das Audio dieses Labels und aller darunter zu ignorieren.</translation>
    </message>
    <message>
        <source>No letters</source>
        <translation>Keine Buchstaben</translation>
    </message>
    <message>
        <source>Oscillogram.</source>
        <translation>Oszillogramm.</translation>
    </message>
    <message>
        <source>Sample rate %1 kHz.</source>
        <translation>Abtastrate %1 kHz.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>%1 is a folder, and --output takes a file</source>
        <translation>%1 ist ein Ordner, und --output erwartet eine Datei</translation>
    </message>
    <message>
        <source>give --test or --test-by, not both</source>
        <translation>geben Sie --test oder --test-by an, nicht beides</translation>
    </message>
    <message>
        <source>--test-by takes none, or FIELD=VALUE for one field, not &quot;%1&quot;</source>
        <translation>--test-by erwartet none oder FIELD=VALUE für ein Feld, nicht „%1“</translation>
    </message>
    <message>
        <source>Train on DATA and test on these other data, in place of folds.</source>
        <translation>Mit DATA trainieren und an diesen anderen Daten testen, statt in Folds.</translation>
    </message>
    <message>
        <source>Test on the recordings whose field has this value, such as site=B; repeat it for more values. By default a split column gives the test set, and none gives folds of the rest.</source>
        <translation>An den Aufnahmen testen, deren Feld diesen Wert hat, etwa site=B; für weitere Werte wiederholen. Standardmäßig ergibt eine Spalte split die Testmenge; none ergibt Folds der übrigen.</translation>
    </message>
    <message>
        <source>--trial needs --from, the folder of a comparison&apos;s results</source>
        <translation>--trial braucht --from, den Ordner mit den Ergebnissen eines Vergleichs</translation>
    </message>
    <message>
        <source>Train a trial of the comparison whose results are in this folder, with all its settings. Without DATA, on the same data. Other options change it.</source>
        <translation>Einen Versuch des Vergleichs, dessen Ergebnisse in diesem Ordner liegen, mit allen Einstellungen trainieren. Ohne DATA mit denselben Daten. Andere Optionen ändern ihn.</translation>
    </message>
    <message>
        <source>Which trial, by its name in summary.csv. The default is the leader.</source>
        <translation>Welcher Versuch, nach seinem Namen in summary.csv. Standard ist der beste.</translation>
    </message>
    <message>
        <source>Train on this many instances of each class.</source>
        <translation>Mit so vielen Instanzen jeder Klasse trainieren.</translation>
    </message>
    <message>
        <source>Keep this many of the most important features.</source>
        <translation>So viele der wichtigsten Merkmale behalten.</translation>
    </message>
    <message>
        <source>Use only these classes. The name of a genus or a family stands for all below it.</source>
        <translation>Nur diese Klassen verwenden. Der Name einer Gattung oder Familie steht für alle darunter.</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>The segments that you draw carry this name, also in exported tables.
Leave it empty to give none.</source>
        <translation>Die Segmente, die Sie zeichnen, tragen diesen Namen, auch in exportierten Tabellen.
Lassen Sie das Feld leer, um keinen anzugeben.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Tick at least %1.</source>
        <translation>Wählen Sie mindestens %1.</translation>
    </message>
    <message>
        <source>%L1 of %L2 ticked</source>
        <translation>%L1 von %L2 gewählt</translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation>A&amp;lle</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>Of those that the search shows.</source>
        <translation>Von denen, die die Suche zeigt.</translation>
    </message>
    <message>
        <source>Your &amp;Name…</source>
        <translation>&amp;Ihr Name…</translation>
    </message>
    <message>
        <source>augmentation: %1</source>
        <translation>Augmentierung: %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>Left out, because they have several labels and a classifier gives one answer for a sound: %1. Mark each species&apos; songs to include them.</source>
        <translation>Ausgelassen, weil sie mehrere Labels haben und ein Klassifikator für einen Klang nur eine Antwort gibt: %1. Markieren Sie die Gesänge jeder Art, um sie einzubeziehen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out, because it stands for any insect that has no name yet. Give its sound another label to include it.</source>
        <translation>„%1“ wird ausgelassen, weil es für jedes noch unbenannte Insekt steht. Geben Sie seinem Klang ein anderes Label, um ihn einzubeziehen.</translation>
    </message>
    <message>
        <source>Segments were read from these label files: %1.</source>
        <translation>Segmente wurden aus diesen Labeldateien gelesen: %1.</translation>
    </message>
    <message>
        <source>Reading the recordings</source>
        <translation>Aufnahmen werden gelesen</translation>
    </message>
    <message>
        <source>Learning from mixed scenes</source>
        <translation>Lernen an gemischten Szenen</translation>
    </message>
    <message>
        <source>Field model</source>
        <translation>Feldmodell</translation>
    </message>
    <message>
        <source>Hears faint singers and whole choruses, and calls a song that it has not learnt unknown.</source>
        <translation>Hört leise Sänger und ganze Chöre und nennt einen Gesang, den es nicht gelernt hat, unbekannt.</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>How many scenes it learns from, against the usual number.</source>
        <translation>An wie vielen Szenen es lernt, im Verhältnis zur üblichen Zahl.</translation>
    </message>
    <message>
        <source>The field model takes no classifier, augmentation, tuning or number of instances or features. Choose another recipe for those.</source>
        <translation>Das Feldmodell nimmt keinen Klassifikator, keine Augmentation, keine Abstimmung und keine Zahl von Instanzen oder Merkmalen an. Wählen Sie dafür ein anderes Rezept.</translation>
    </message>
    <message>
        <source>holds sound only up to %1, and all of the model&apos;s classes sing higher</source>
        <translation>enthält Schall nur bis %1, und alle Klassen des Modells singen höher</translation>
    </message>
    <message>
        <source>In %L1 mixed scenes of three seconds, with faint singers and choruses: precision %L2, recall %L3, F1 %L4. Held-out groups that sang in them: %L5.</source>
        <translation>In %L1 gemischten Szenen von drei Sekunden, mit leisen Sängern und Chören: Präzision %L2, Recall %L3, F1 %L4. Zurückgehaltene Gruppen, die darin sangen: %L5.</translation>
    </message>
    <message>
        <source>Classes held out as strangers: %L1. They were given another&apos;s name in %2 of their scenes.</source>
        <translation>Als Fremde zurückgehaltene Klassen: %L1. Sie erhielten in %2 ihrer Szenen den Namen einer anderen.</translation>
    </message>
    <message>
        <source>After this test it went on to learn all that was held out.</source>
        <translation>Nach diesem Test lernte es auch alles Zurückgehaltene.</translation>
    </message>
    <message>
        <source>It has been updated since this test. Train it afresh for new scores.</source>
        <translation>Es wurde seit diesem Test aktualisiert. Trainieren Sie es von Grund auf, um neue Werte zu erhalten.</translation>
    </message>
    <message>
        <source>Not tested, and its confidence is not calibrated: that needs a class that was recorded in two or more groups.</source>
        <translation>Nicht getestet, und die Konfidenz ist nicht kalibriert: Dazu ist eine Klasse nötig, die in zwei oder mehr Gruppen aufgenommen wurde.</translation>
    </message>
    <message>
        <source>Its second opinion on %L1 recordings of one singer, with whole groups held out in %2 folds: accuracy %L3, macro F1 %L4.</source>
        <translation>Seine Zweitmeinung zu %L1 Aufnahmen eines einzelnen Sängers, mit ganzen Gruppen in %2 Folds zurückgehalten: Genauigkeit %L3, Makro-F1 %L4.</translation>
    </message>
    <message>
        <source>There is nothing to score. An evaluation needs labelled recordings that did not train the model.</source>
        <translation>Es gibt nichts zu bewerten. Eine Bewertung braucht gelabelte Aufnahmen, mit denen das Modell nicht trainiert wurde.</translation>
    </message>
    <message>
        <source>Counts are of clips or blocks. In brackets are 95% intervals, and AP is average precision. Classes that were neither present nor named are not shown.</source>
        <translation>Gezählt werden Clips oder Blöcke. In Klammern stehen 95-%-Intervalle, und AP ist die mittlere Präzision. Klassen, die weder vorkamen noch genannt wurden, sind nicht aufgeführt.</translation>
    </message>
    <message>
        <source>Species that the model never learnt</source>
        <translation>Arten, die das Modell nie gelernt hat</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorh.</translation>
    </message>
    <message>
        <source>Given a name</source>
        <translation>Benannt</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Gehalten für</translation>
    </message>
    <message>
        <source>Curves need a class that is present in fully labelled sound.</source>
        <translation>Kurven brauchen eine Klasse, die in vollständig gelabeltem Ton vorkommt.</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Präzision und Recall</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>Verwechslungen</translation>
    </message>
    <message>
        <source>The model&apos;s card</source>
        <translation>Der Steckbrief des Modells</translation>
    </message>
    <message>
        <source>Left out, because they trained the model: %1.</source>
        <translation>Ausgelassen, weil das Modell mit ihnen trainiert wurde: %1.</translation>
    </message>
    <message>
        <source>All classes (micro)</source>
        <translation>Alle Klassen (Mikro)</translation>
    </message>
    <message>
        <source>Mean of classes (macro)</source>
        <translation>Klassenmittel (Makro)</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Falsch</translation>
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
        <translation>zusätzliche Namen</translation>
    </message>
    <message>
        <source>strangers</source>
        <translation>fremde Arten</translation>
    </message>
    <message>
        <source>genus or family</source>
        <translation>Gattung oder Familie</translation>
    </message>
    <message>
        <source>not detected</source>
        <translation>nicht detektiert</translation>
    </message>
    <message>
        <source>%1 whole clip</source>
        <translation>%1 ganzer Clip</translation>
    </message>
    <message>
        <source>%1 whole clips</source>
        <translation>%1 ganze Clips</translation>
    </message>
    <message>
        <source>%1 block of %2 s</source>
        <translation>%1 Block zu %2 s</translation>
    </message>
    <message>
        <source>%1 blocks of %2 s</source>
        <translation>%1 Blöcke zu %2 s</translation>
    </message>
    <message>
        <source>%1 in %2, %3</source>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>These share a group with recordings that trained the model, which flatters the scores: %1.</source>
        <translation>Diese teilen eine Gruppe mit Aufnahmen, mit denen das Modell trainiert wurde, was die Werte schönt: %1.</translation>
    </message>
    <message>
        <source>Without them, micro F1 is %1.</source>
        <translation>Ohne sie beträgt der Mikro-F1 %1.</translation>
    </message>
    <message>
        <source>Not scored in recordings sampled at %1, which cannot hold their songs: %2.</source>
        <translation>Nicht bewertet in Aufnahmen mit einer Abtastrate von %1, die ihre Gesänge nicht enthalten können: %2.</translation>
    </message>
    <message>
        <source>In a clip with a list of species, each class counted once, as present or absent.</source>
        <translation>In einem Clip mit Artenliste zählte jede Klasse einmal, als vorhanden oder fehlend.</translation>
    </message>
    <message>
        <source>Recordings that were labelled in time were cut into consecutive blocks of %1 s; a class was present in a block that one of its labels overlapped, and detected in a block that one of its detections overlapped.</source>
        <translation>Zeitlich gelabelte Aufnahmen wurden in aufeinanderfolgende Blöcke von %1 s geteilt; eine Klasse galt in einem Block als vorhanden, wenn eines ihrer Labels ihn überlappte, und als detektiert, wenn eine ihrer Detektionen ihn überlappte.</translation>
    </message>
    <message>
        <source>Sound that was only partly labelled counted towards recall alone.</source>
        <translation>Nur teilweise gelabelter Ton zählte allein für den Recall.</translation>
    </message>
    <message>
        <source>Evaluation of a model</source>
        <translation>Bewertung eines Modells</translation>
    </message>
    <message>
        <source>%1 on %2: %3, scored as %4.</source>
        <translation>%1 auf %2: %3, bewertet als %4.</translation>
    </message>
    <message>
        <source>At a threshold of %1, over all classes: precision %2, recall %3, F1 %4.</source>
        <translation>Bei einer Schwelle von %1, über alle Klassen: Präzision %2, Recall %3, F1 %4.</translation>
    </message>
    <message>
        <source>Background was given a class&apos;s name in %1 of %2 cases: %3.</source>
        <translation>Hintergrund erhielt in %1 von %2 Fällen den Namen einer Klasse: %3.</translation>
    </message>
    <message>
        <source>A stranger was given a class&apos;s name in %1 of %2 cases: %3.</source>
        <translation>Eine fremde Art erhielt in %1 von %2 Fällen den Namen einer Klasse: %3.</translation>
    </message>
    <message>
        <source>Left out, being neither fully labelled nor labelled with a class of the model: %1.</source>
        <translation>Ausgelassen, da weder vollständig noch mit einer Klasse des Modells gelabelt: %1.</translation>
    </message>
    <message>
        <source>Left out, because they could not be surveyed: %1.</source>
        <translation>Ausgelassen, weil sie nicht ausgewertet werden konnten: %1.</translation>
    </message>
    <message>
        <source>This model does not say which recordings trained it, so none could be left out. If any of these did, the scores flatter.</source>
        <translation>Dieses Modell gibt nicht an, mit welchen Aufnahmen es trainiert wurde, daher konnte keine ausgelassen werden. Gehören einige von diesen dazu, sind die Werte geschönt.</translation>
    </message>
    <message>
        <source>No label here names a class of the model. If some should, check their spelling.</source>
        <translation>Kein Label hier nennt eine Klasse des Modells. Falls doch einige gemeint sind, prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>Only partly labelled, and so counted towards recall alone: %1 of %2 clips and blocks. Precision needs fully labelled recordings, or lists of species.</source>
        <translation>Nur teilweise gelabelt und daher allein für den Recall gezählt: %1 von %2 Clips und Blöcken. Die Präzision braucht vollständig gelabelte Aufnahmen oder Artenlisten.</translation>
    </message>
    <message>
        <source>A model of %1 was evaluated with Tymbal %2 on annotated sound (%3).</source>
        <translation>Ein Modell (%1) wurde mit Tymbal %2 an annotiertem Ton bewertet (%3).</translation>
    </message>
    <message>
        <source>Whether any of these recordings had trained the model could not be checked.</source>
        <translation>Ob das Modell mit einer dieser Aufnahmen trainiert worden war, ließ sich nicht prüfen.</translation>
    </message>
    <message>
        <source>None of these recordings had trained the model.</source>
        <translation>Mit keiner dieser Aufnahmen war das Modell trainiert worden.</translation>
    </message>
    <message>
        <source>%1 of them shared a group with the training data.</source>
        <translation>Bei %1 davon kam die Gruppe auch in den Trainingsdaten vor.</translation>
    </message>
    <message>
        <source>Each recording was surveyed whole, keeping detections with a confidence of %1 or more.</source>
        <translation>Jede Aufnahme wurde ganz ausgewertet; behalten wurden Detektionen mit einer Konfidenz von mindestens %1.</translation>
    </message>
    <message>
        <source>A detection that was called unknown, or named only to a genus or family, was neither a true nor a false positive. Species that the model had not learnt (strangers) did not count towards recall, and a name given to them was a false positive.</source>
        <translation>Eine Detektion, die unknown hieß oder nur bis zur Gattung oder Familie benannt war, war weder richtig noch falsch positiv. Arten, die das Modell nicht gelernt hatte (fremde Arten), zählten nicht für den Recall, und ein Name für sie war falsch positiv.</translation>
    </message>
    <message>
        <source>A class was not scored in recordings whose sample rate could not hold its song.</source>
        <translation>Eine Klasse wurde in Aufnahmen nicht bewertet, deren Abtastrate ihren Gesang nicht erfassen konnte.</translation>
    </message>
    <message>
        <source>Micro averages pool the counts of all classes; macro averages are means over the classes that were present, with a precision of 0 for one that was never named. Precision-recall curves come from a survey at a threshold of %1, and average precision is the area under them, without interpolation. The 95% intervals treat groups of recordings as the independent units.</source>
        <translation>Mikro-Mittel fassen die Zählungen aller Klassen zusammen; Makro-Mittel sind Mittelwerte über die vorhandenen Klassen, mit einer Präzision von 0 für eine nie genannte. Die Präzision-Recall-Kurven stammen aus einer Erfassung bei einer Schwelle von %1, und die mittlere Präzision ist die Fläche darunter, ohne Interpolation. Die 95-%-Intervalle behandeln Gruppen von Aufnahmen als unabhängige Einheiten.</translation>
    </message>
    <message>
        <source>Precision against recall as the threshold falls to %1. The shaded area is the average precision (AP), and the dot marks a survey at a threshold of %2. Data: %3, scored as %4.</source>
        <translation>Präzision gegen Recall, während die Schwelle auf %1 sinkt. Die getönte Fläche ist die mittlere Präzision (AP), und der Punkt markiert eine Erfassung bei einer Schwelle von %2. Daten: %3, bewertet als %4.</translation>
    </message>
    <message>
        <source>What each singer, or background, was called at a threshold of %1, in %2. One that was not found counts under the surest false name given there, if any; further false names are extra names. Strangers are species that the model never learnt. Numbers are counts, and the shade is their share of the row.</source>
        <translation>Wie jeder Sänger oder der Hintergrund bei einer Schwelle von %1 benannt wurde (%2). Ein nicht gefundener zählt unter dem sichersten falschen Namen, der dort vergeben wurde, falls es einen gab; weitere falsche Namen sind zusätzliche Namen. Fremde Arten hat das Modell nie gelernt. Die Zahlen sind Anzahlen, und die Tönung ist ihr Anteil an der Zeile.</translation>
    </message>
    <message>
        <source>Not listened for in %1 at %L2 kHz, a sample rate too low for their songs: %3.</source>
        <translation>Nicht gesucht, da die Abtastrate für ihre Gesänge zu niedrig ist (%1 mit %L2 kHz): %3.</translation>
    </message>
    <message>
        <source>%1 detection is of an unknown song.</source>
        <translation>%1 Detektion ist ein unbekannter Gesang.</translation>
    </message>
    <message>
        <source>%1 detections are of unknown songs.</source>
        <translation>%1 Detektionen sind unbekannte Gesänge.</translation>
    </message>
    <message>
        <source>Minutes of song per hour listened</source>
        <translation>Gesangsminuten je ausgewerteter Stunde</translation>
    </message>
    <message>
        <source>Detections per hour listened</source>
        <translation>Detektionen je ausgewerteter Stunde</translation>
    </message>
    <message>
        <source>A label was not listened for in recordings whose sample rate is too low for its song, and its cell is grey where there were no others.</source>
        <translation>In Aufnahmen, deren Abtastrate für seinen Gesang zu niedrig ist, wurde nach einem Label nicht gesucht; wo es keine anderen gab, ist seine Zelle grau.</translation>
    </message>
    <message>
        <source>Unknown songs are of none of the model&apos;s classes, and may be of several species.</source>
        <translation>Unbekannte Gesänge gehören zu keiner Klasse des Modells und können von mehreren Arten stammen.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Threshold %1</source>
        <translation>Schwelle %1</translation>
    </message>
    <message>
        <source>Recipe: %1. Seed: %2.</source>
        <translation>Rezept: %1. Seed: %2.</translation>
    </message>
    <message>
        <source>Precision %1, recall %2</source>
        <translation>Präzision %1, Recall %2</translation>
    </message>
    <message>
        <source>What sings in the recording as a whole, with a semicolon between several species. It counts where no segment has a label.</source>
        <translation>Was in der ganzen Aufnahme singt, mehrere Arten durch Semikolon getrennt. Es gilt, wo kein Segment ein Label hat.</translation>
    </message>
    <message>
        <source>give a MODEL and then one DATA</source>
        <translation>geben Sie ein MODEL und dann einmal DATA an</translation>
    </message>
    <message>
        <source>the results would replace %1; give another folder</source>
        <translation>die Ergebnisse würden %1 ersetzen; geben Sie einen anderen Ordner an</translation>
    </message>
    <message>
        <source>Score a model&apos;s survey of annotated recordings that did not train it.</source>
        <translation>Ein Modell an annotierten Aufnahmen bewerten, mit denen es nicht trainiert wurde.</translation>
    </message>
    <message>
        <source>The folder for the report, its tables and its figures.</source>
        <translation>Der Ordner für den Bericht, seine Tabellen und Abbildungen.</translation>
    </message>
    <message>
        <source>Score segments and boxes in blocks of this many seconds. The default is %1.</source>
        <translation>Segmente und Boxen in Blöcken von so vielen Sekunden bewerten. Standard ist %1.</translation>
    </message>
    <message>
        <source>In each recording that has segments or boxes, they mark every song.</source>
        <translation>In jeder Aufnahme mit Segmenten oder Boxen markieren diese jeden Gesang.</translation>
    </message>
    <message>
        <source>Score only the recordings whose field has this value, such as site=B; repeat it for more values. By default a split column&apos;s test rows are scored, and with none, all.</source>
        <translation>Nur die Aufnahmen bewerten, deren Feld diesen Wert hat, etwa site=B; für weitere Werte wiederholen. Standardmäßig werden die Testzeilen einer split-Spalte bewertet, mit none alle.</translation>
    </message>
    <message>
        <source>give --update or --from, not both</source>
        <translation>geben Sie --update oder --from an, nicht beides</translation>
    </message>
    <message>
        <source>It was trained afresh. Only a field model is updated, and only with the same settings, most of its classes and all of its recordings.</source>
        <translation>Es wurde von Grund auf trainiert. Nur ein Feldmodell wird aktualisiert, und nur mit denselben Einstellungen, den meisten seiner Klassen und allen seinen Aufnahmen.</translation>
    </message>
    <message>
        <source>Teach this field model further, with its own settings. That takes a fifth of the time.</source>
        <translation>Dieses Feldmodell mit seinen eigenen Einstellungen weiter trainieren. Das dauert ein Fünftel der Zeit.</translation>
    </message>
    <message>
        <source>One of: %1. The default is %2. This and the like options train the recipe song, unless another is given.</source>
        <translation>Eines von: %1. Standard ist %2. Diese und ähnliche Optionen trainieren das Rezept song, sofern kein anderes angegeben ist.</translation>
    </message>
    <message>
        <source>There are no labels yet. Type the species in the Label field, with a semicolon between them.</source>
        <translation>Es gibt noch keine Labels. Tippen Sie die Arten in das Feld „Label“, durch Semikolon getrennt.</translation>
    </message>
    <message>
        <source>Tick every species that sings in %1.</source>
        <translation>Kreuzen Sie jede Art an, die in %1 singt.</translation>
    </message>
    <message>
        <source>Tick every species that sings in these %L1 recordings. A half tick leaves each as it is.</source>
        <translation>Kreuzen Sie jede Art an, die in diesen %L1 Aufnahmen singt. Ein halbes Häkchen lässt jede, wie sie ist.</translation>
    </message>
    <message>
        <source>Species in the Recording</source>
        <translation>Arten in der Aufnahme</translation>
    </message>
    <message>
        <source>Label Recordings</source>
        <translation>Aufnahmen labeln</translation>
    </message>
    <message>
        <source>Some of these recordings are labelled with a species.</source>
        <translation>Einige dieser Aufnahmen haben eine Art als Label.</translation>
    </message>
    <message>
        <source>Should they keep their labels, or become background too?</source>
        <translation>Sollen sie ihre Labels behalten oder auch Hintergrund werden?</translation>
    </message>
    <message>
        <source>Keep Their Labels</source>
        <translation>Labels behalten</translation>
    </message>
    <message>
        <source>Make All Background</source>
        <translation>Alle zu Hintergrund machen</translation>
    </message>
    <message>
        <source>%1 recording is labelled as background.</source>
        <translation>%1 Aufnahme ist als Hintergrund gelabelt.</translation>
    </message>
    <message>
        <source>%1 recordings are labelled as background.</source>
        <translation>%1 Aufnahmen sind als Hintergrund gelabelt.</translation>
    </message>
    <message>
        <source>Tick the Spe&amp;cies That Sing…</source>
        <translation>Singende Arten an&amp;kreuzen…</translation>
    </message>
    <message>
        <source>Tick Species…</source>
        <translation>Arten…</translation>
    </message>
    <message>
        <source>Gives the selected recordings one label or several.</source>
        <translation>Gibt den ausgewählten Aufnahmen ein Label oder mehrere.</translation>
    </message>
    <message>
        <source>None of My Species: Label as &amp;Background</source>
        <translation>Keine meiner Arten: als Hintergrund la&amp;beln</translation>
    </message>
    <message>
        <source>None of Mine</source>
        <translation>Keine meiner Arten</translation>
    </message>
    <message>
        <source>None of your species sings in the selected recordings. They are labelled as background, from which a model learns what to ignore.</source>
        <translation>Keine Ihrer Arten singt in den ausgewählten Aufnahmen. Sie werden als Hintergrund gelabelt, aus dem ein Modell lernt, was es übergehen soll.</translation>
    </message>
    <message>
        <source>Nearest: %1</source>
        <translation>Am ähnlichsten: %1</translation>
    </message>
    <message>
        <source>Some classes were not listened for in files of a low sample rate.</source>
        <translation>In Dateien mit niedriger Abtastrate wurde nach einigen Klassen nicht gesucht.</translation>
    </message>
    <message>
        <source>has no recordings to deposit</source>
        <translation>hat keine Aufnahmen zum Archivieren</translation>
    </message>
    <message>
        <source>cannot be deposited while audio is missing; find or remove: %1</source>
        <translation>kann nicht archiviert werden, solange Audio fehlt; suchen oder entfernen Sie: %1</translation>
    </message>
    <message>
        <source>has audio that has changed since it was labelled; open the project and check: %1</source>
        <translation>enthält Audio, das sich seit dem Labeln geändert hat; öffnen Sie das Projekt und prüfen Sie: %1</translation>
    </message>
    <message>
        <source>Copying the audio</source>
        <translation>Audio wird kopiert</translation>
    </message>
    <message>
        <source>Wrote a deposit of %1 and %2 to %3. Add the authors and a licence to its README.txt.</source>
        <translation>Ein Datenpaket mit %1 und %2 wurde nach %3 geschrieben. Ergänzen Sie Autoren und Lizenz in seiner README.txt.</translation>
    </message>
    <message>
        <source>is not an empty folder; choose a new one for the deposit</source>
        <translation>ist kein leerer Ordner; wählen Sie einen neuen für das Datenpaket</translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation>kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>has labels for audio that is not in the project, or is there twice (%1)</source>
        <translation>hat Labels für Audio, das im Projekt fehlt oder doppelt vorkommt (%1)</translation>
    </message>
    <message>
        <source>Their proposals, which no one has confirmed, are left out: %L1.</source>
        <translation>Deren Vorschläge, die niemand bestätigt hat, werden ausgelassen: %L1.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(nichts)</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>relabelled</source>
        <translation>neu gelabelt</translation>
    </message>
    <message>
        <source>redescribed</source>
        <translation>neu beschrieben</translation>
    </message>
    <message>
        <source>start %1 ms</source>
        <translation>Beginn %1 ms</translation>
    </message>
    <message>
        <source>end %1 ms</source>
        <translation>Ende %1 ms</translation>
    </message>
    <message>
        <source>song: %1</source>
        <translation>Gesang: %1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Fremde</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Zugeordnet</translation>
    </message>
    <message>
        <source>Onsets differ by (ms)</source>
        <translation>Abweichung Beginn (ms)</translation>
    </message>
    <message>
        <source>Offsets differ by (ms)</source>
        <translation>Abweichung Ende (ms)</translation>
    </message>
    <message>
        <source>Same label</source>
        <translation>Gleiches Label</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>Cohens Kappa</translation>
    </message>
    <message>
        <source>Two segments match where they share at least a quarter of the time that they cover together. Edges and labels are those of matched segments: the mean size of the difference, and in brackets the mean of theirs less yours. Kappa needs two labels.</source>
        <translation>Zwei Segmente werden einander zugeordnet, wenn sie mindestens ein Viertel der Zeit teilen, die sie zusammen abdecken. Grenzen und Labels gelten für zugeordnete Segmente: der mittlere Betrag der Abweichung, in Klammern das Mittel aus fremd minus eigen. Kappa braucht zwei Labels.</translation>
    </message>
    <message>
        <source>All tiers</source>
        <translation>Alle Ebenen</translation>
    </message>
    <message>
        <source>pulse</source>
        <comment>a tier</comment>
        <translation>Puls</translation>
    </message>
    <message>
        <source>sequence</source>
        <comment>a tier</comment>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>excluded</source>
        <comment>a tier</comment>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>Stretches that are marked as excluded are left out of: %1.</source>
        <translation>Als ausgeschlossen markierte Abschnitte entfallen in: %1.</translation>
    </message>
    <message>
        <source>Finding songs</source>
        <translation>Gesänge werden gesucht</translation>
    </message>
    <message>
        <source>has changed since it was searched; find the song types again</source>
        <translation>wurde seit der Suche geändert; suchen Sie die Gesangstypen erneut</translation>
    </message>
    <message>
        <source>is damaged, or is not a file of song types that this version can read</source>
        <translation>ist beschädigt oder keine Datei mit Gesangstypen, die diese Version lesen kann</translation>
    </message>
    <message>
        <source>has been replaced by another search; open the project again to see that one</source>
        <translation>wurde durch eine andere Suche ersetzt; öffnen Sie das Projekt erneut, um diese zu sehen</translation>
    </message>
    <message>
        <source>Grouping songs</source>
        <translation>Gesänge werden gruppiert</translation>
    </message>
    <message>
        <source>%1, from %2 to %3 s</source>
        <translation>%1, von %2 bis %3 s</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>fades of %1</source>
        <translation>Blenden von %1</translation>
    </message>
    <message>
        <source>gain %1 dB</source>
        <translation>Verstärkung %1 dB</translation>
    </message>
    <message>
        <source>%1: a sound file&apos;s name must end in .wav, .flac or .mp3</source>
        <translation>%1: Der Name einer Audiodatei muss auf .wav, .flac oder .mp3 enden</translation>
    </message>
    <message>
        <source>This type of file lacks the recording&apos;s rate, and gets %L1 Hz.</source>
        <translation>Dieser Dateityp kennt die Abtastrate der Aufnahme nicht und erhält %L1 Hz.</translation>
    </message>
    <message>
        <source>MP3 loses sound above about 20 kHz, and blurs pulses. Measure from WAV or FLAC.</source>
        <translation>MP3 verliert Schall über etwa 20 kHz und verwischt Pulse. Messen Sie an WAV oder FLAC.</translation>
    </message>
    <message>
        <source>MP3 blurs pulses. Measure from WAV or FLAC.</source>
        <translation>MP3 verwischt Pulse. Messen Sie an WAV oder FLAC.</translation>
    </message>
    <message>
        <source>This type of file cannot hold %1 channels, so they are mixed.</source>
        <translation>Dieser Dateityp fasst keine %1 Kanäle, daher werden sie gemischt.</translation>
    </message>
    <message>
        <source>is a recording, and Tymbal never changes one</source>
        <translation>ist eine Aufnahme, und Tymbal ändert nie eine</translation>
    </message>
    <message>
        <source>The sound is turned down by %L1 dB, since it would clip.</source>
        <translation>Der Ton wird um %L1 dB abgesenkt, da er übersteuern würde.</translation>
    </message>
    <message>
        <source>band-pass %1</source>
        <translation>Bandpass %1</translation>
    </message>
    <message>
        <source>high-pass %1</source>
        <translation>Hochpass %1</translation>
    </message>
    <message>
        <source>low-pass %1</source>
        <translation>Tiefpass %1</translation>
    </message>
    <message>
        <source>%1 (fourth-order Butterworth, zero phase, DC removed)</source>
        <translation>%1 (Butterworth vierter Ordnung, nullphasig, ohne Gleichanteil)</translation>
    </message>
    <message>
        <source>Select the pulses, syllables or echemes that are to be one group.</source>
        <translation>Wählen Sie die Pulse, Silben oder Echeme, die eine Gruppe bilden sollen.</translation>
    </message>
    <message>
        <source>These segments have different labels. Give them one, then group.</source>
        <translation>Diese Segmente haben verschiedene Labels. Geben Sie ihnen dasselbe und gruppieren Sie dann.</translation>
    </message>
    <message>
        <source>These lie in the middle of another group. Split or ungroup that one first.</source>
        <translation>Diese liegen mitten in einer anderen Gruppe. Teilen Sie diese zuerst oder lösen Sie sie auf.</translation>
    </message>
    <message>
        <source>Labels, places and groups were taken from %1, as far as it gives them.</source>
        <translation>Labels, Orte und Gruppen wurden aus %1 übernommen, soweit dort angegeben.</translation>
    </message>
    <message>
        <source>Sites: %1.</source>
        <translation>Standorte: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no recorder&apos;s clock; write it as local, UTC or +02:00</source>
        <translation>„%1“ ist keine Rekorderuhr; schreiben Sie local, UTC oder +02:00</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no latitude; write it as -27.18 or 27.18 S</source>
        <translation>„%1“ ist kein Breitengrad; schreiben Sie -27.18 oder 27.18 S</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longitude; write it as -3.70 or 3.70 W</source>
        <translation>„%1“ ist kein Längengrad; schreiben Sie -3.70 oder 3.70 W</translation>
    </message>
    <message>
        <source>on line %1, %2</source>
        <translation>in Zeile %1: %2</translation>
    </message>
    <message>
        <source>has no &quot;site&quot; column; its columns are: %1</source>
        <translation>hat keine Spalte „site“; die Spalten sind: %1</translation>
    </message>
    <message>
        <source>names no site on line %1</source>
        <translation>nennt in Zeile %1 keinen Standort</translation>
    </message>
    <message>
        <source>has the site &quot;%1&quot; again on line %2, with other values</source>
        <translation>enthält den Standort „%1“ in Zeile %2 erneut, mit anderen Werten</translation>
    </message>
    <message>
        <source>has none of the columns time_zone, clock, latitude and longitude</source>
        <translation>hat keine der Spalten time_zone, clock, latitude und longitude</translation>
    </message>
    <message>
        <source>Echemes a second within sequences: 1 over the mean echeme period.</source>
        <translation>Echeme pro Sekunde innerhalb der Sequenzen: 1 durch ihre mittlere Periode.</translation>
    </message>
    <message>
        <source>From an echeme&apos;s onset to the next onset in the same sequence.</source>
        <translation>Vom Beginn eines Echems bis zum nächsten Beginn in derselben Sequenz.</translation>
    </message>
    <message>
        <source>From an echeme&apos;s offset to the next onset in the same sequence.</source>
        <translation>Vom Ende eines Echems bis zum nächsten Beginn in derselben Sequenz.</translation>
    </message>
    <message>
        <source>Pulse rate</source>
        <translation>Pulsrate</translation>
    </message>
    <message>
        <source>Pulses a second within syllables: 1 over the mean pulse period.</source>
        <translation>Pulse pro Sekunde innerhalb der Silben: 1 durch die mittlere Pulsperiode.</translation>
    </message>
    <message>
        <source>Pulse period</source>
        <translation>Pulsperiode</translation>
    </message>
    <message>
        <source>From a pulse&apos;s onset to the next onset in the same syllable.</source>
        <translation>Vom Beginn eines Pulses bis zum nächsten Beginn in derselben Silbe.</translation>
    </message>
    <message>
        <source>Pulse duration</source>
        <translation>Pulsdauer</translation>
    </message>
    <message>
        <source>From a pulse&apos;s onset to its offset.</source>
        <translation>Vom Beginn eines Pulses bis zu seinem Ende.</translation>
    </message>
    <message>
        <source>Pulse gap</source>
        <translation>Pulspause</translation>
    </message>
    <message>
        <source>From a pulse&apos;s offset to the next onset in the same syllable.</source>
        <translation>Vom Ende eines Pulses bis zum nächsten Beginn in derselben Silbe.</translation>
    </message>
    <message>
        <source>Pulse duty cycle</source>
        <translation>Puls-Tastgrad</translation>
    </message>
    <message>
        <source>The share of the pulse period that sounds, from 0 to 1.</source>
        <translation>Der klingende Anteil der Pulsperiode, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Pulses per syllable</source>
        <translation>Pulse pro Silbe</translation>
    </message>
    <message>
        <source>How many pulses have their middle in a syllable.</source>
        <translation>Wie viele Pulse ihre Mitte in einer Silbe haben.</translation>
    </message>
    <message>
        <source>Sequence rate</source>
        <translation>Sequenzrate</translation>
    </message>
    <message>
        <source>Sequences a second: 1 over the mean sequence period.</source>
        <translation>Sequenzen pro Sekunde: 1 durch die mittlere Sequenzperiode.</translation>
    </message>
    <message>
        <source>Sequence period</source>
        <translation>Sequenzperiode</translation>
    </message>
    <message>
        <source>From a sequence&apos;s onset to the next sequence&apos;s onset.</source>
        <translation>Vom Beginn einer Sequenz bis zum Beginn der nächsten.</translation>
    </message>
    <message>
        <source>Sequence duration</source>
        <translation>Sequenzdauer</translation>
    </message>
    <message>
        <source>From a sequence&apos;s onset to its offset.</source>
        <translation>Vom Beginn einer Sequenz bis zu ihrem Ende.</translation>
    </message>
    <message>
        <source>Sequence gap</source>
        <translation>Sequenzpause</translation>
    </message>
    <message>
        <source>From a sequence&apos;s offset to the next sequence&apos;s onset.</source>
        <translation>Vom Ende einer Sequenz bis zum Beginn der nächsten.</translation>
    </message>
    <message>
        <source>Sequence duty cycle</source>
        <translation>Sequenz-Tastgrad</translation>
    </message>
    <message>
        <source>The share of the sequence period that the sequence fills, from 0 to 1.</source>
        <translation>Der Anteil der Sequenzperiode, den die Sequenz füllt, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Echemes per sequence</source>
        <translation>Echeme pro Sequenz</translation>
    </message>
    <message>
        <source>How many echemes have their middle in a sequence.</source>
        <translation>Wie viele Echeme ihre Mitte in einer Sequenz haben.</translation>
    </message>
    <message>
        <source>Rate on your tier</source>
        <translation>Rate auf Ihrer Ebene</translation>
    </message>
    <message>
        <source>Segments a second on a tier of your own: 1 over their mean period.</source>
        <translation>Segmente pro Sekunde auf einer eigenen Ebene: 1 durch ihre mittlere Periode.</translation>
    </message>
    <message>
        <source>Period on your tier</source>
        <translation>Periode auf Ihrer Ebene</translation>
    </message>
    <message>
        <source>From an onset to the next on a tier of your own.</source>
        <translation>Von einem Beginn zum nächsten auf einer eigenen Ebene.</translation>
    </message>
    <message>
        <source>Duration on your tier</source>
        <translation>Dauer auf Ihrer Ebene</translation>
    </message>
    <message>
        <source>From onset to offset on a tier of your own.</source>
        <translation>Vom Beginn bis zum Ende auf einer eigenen Ebene.</translation>
    </message>
    <message>
        <source>Gap on your tier</source>
        <translation>Pause auf Ihrer Ebene</translation>
    </message>
    <message>
        <source>From an offset to the next onset on a tier of your own.</source>
        <translation>Von einem Ende zum nächsten Beginn auf einer eigenen Ebene.</translation>
    </message>
    <message>
        <source>Duty cycle on your tier</source>
        <translation>Tastgrad auf Ihrer Ebene</translation>
    </message>
    <message>
        <source>The share of the period that is filled on a tier of your own, from 0 to 1.</source>
        <translation>Der gefüllte Anteil der Periode auf einer eigenen Ebene, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Lower band limit</source>
        <translation>Untere Bandgrenze</translation>
    </message>
    <message>
        <source>The frequency below which 5% of the song&apos;s power lies.</source>
        <translation>Die Frequenz, unter der 5 % der Leistung des Gesangs liegen.</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>Unteres Quartil</translation>
    </message>
    <message>
        <source>The frequency below which 25% of the song&apos;s power lies.</source>
        <translation>Die Frequenz, unter der 25 % der Leistung des Gesangs liegen.</translation>
    </message>
    <message>
        <source>Median frequency</source>
        <translation>Medianfrequenz</translation>
    </message>
    <message>
        <source>The frequency below which 50% of the song&apos;s power lies.</source>
        <translation>Die Frequenz, unter der 50 % der Leistung des Gesangs liegen.</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>Oberes Quartil</translation>
    </message>
    <message>
        <source>The frequency below which 75% of the song&apos;s power lies.</source>
        <translation>Die Frequenz, unter der 75 % der Leistung des Gesangs liegen.</translation>
    </message>
    <message>
        <source>Upper band limit</source>
        <translation>Obere Bandgrenze</translation>
    </message>
    <message>
        <source>The frequency below which 95% of the song&apos;s power lies.</source>
        <translation>Die Frequenz, unter der 95 % der Leistung des Gesangs liegen.</translation>
    </message>
    <message>
        <source>has no confirmed segments on a tier of your own called &quot;%1&quot;</source>
        <translation>hat keine bestätigten Segmente auf einer eigenen Ebene namens „%1“</translation>
    </message>
    <message>
        <source>population not given</source>
        <translation>Population nicht angegeben</translation>
    </message>
    <message>
        <source>Calling song</source>
        <translation>Lockgesang</translation>
    </message>
    <message>
        <source>Values are mean ± SD (range; n).</source>
        <translation>Angegeben sind Mittelwert ± SD (Spannweite; n).</translation>
    </message>
    <message>
        <source>Mean, sample standard deviation (SD) and range are those of all the single syllables, echemes or other elements measured in an individual&apos;s recordings, and n is their number. For temperatures they are those of its recordings.</source>
        <translation>Mittelwert, Stichproben-Standardabweichung (SD) und Spannweite gelten für alle einzelnen Silben, Echeme oder anderen Elemente, die in den Aufnahmen eines Individuums gemessen wurden; n ist ihre Anzahl. Bei Temperaturen gelten sie für seine Aufnahmen.</translation>
    </message>
    <message>
        <source>Each individual gives one value, the mean of all the syllables, echemes or other elements measured in its recordings. Mean and sample standard deviation (SD) are those of these values, and n is the number of individuals. The range is that of all the single elements measured; for temperatures, that of the recordings.</source>
        <translation>Jedes Individuum liefert einen Wert, das Mittel aller Silben, Echeme oder anderen Elemente, die in seinen Aufnahmen gemessen wurden. Mittelwert und Stichproben-Standardabweichung (SD) gelten für diese Werte; n ist die Zahl der Individuen. Die Spannweite ist die aller einzelnen gemessenen Elemente, bei Temperaturen die der Aufnahmen.</translation>
    </message>
    <message>
        <source>An individual&apos;s mean rate is 1 / its mean period.</source>
        <translation>Die mittlere Rate eines Individuums ist 1 / seine mittlere Periode.</translation>
    </message>
    <message>
        <source>An individual&apos;s mean duty cycle is 1 − its mean gap / its mean period.</source>
        <translation>Der mittlere Tastgrad eines Individuums ist 1 − seine mittlere Pause / seine mittlere Periode.</translation>
    </message>
    <message>
        <source>Recordings with the same specimen number or, lacking one, of the same group count as one individual. Doubtful songs are left out, and songs of no stated type count as calling songs.</source>
        <translation>Aufnahmen mit derselben Belegnummer oder, wo sie fehlt, aus derselben Gruppe zählen als ein Individuum. Zweifelhafte Gesänge sind ausgelassen; Gesänge ohne Typangabe zählen als Lockgesang.</translation>
    </message>
    <message>
        <source>Individuals</source>
        <translation>Individuen</translation>
    </message>
    <message>
        <source>Echemes measured</source>
        <translation>Gemessene Echeme</translation>
    </message>
    <message>
        <source>Syllables measured</source>
        <translation>Gemessene Silben</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Air temperature</source>
        <translation>Lufttemperatur</translation>
    </message>
    <message>
        <source>Temperature in the recorder</source>
        <translation>Temperatur im Rekorder</translation>
    </message>
    <message>
        <source>its plates are damaged, or from a newer version of Tymbal</source>
        <translation>seine Tafeln sind beschädigt oder stammen aus einer neueren Version von Tymbal</translation>
    </message>
    <message>
        <source>all of it is excluded</source>
        <translation>ist vollständig ausgeschlossen</translation>
    </message>
    <message>
        <source>There is no song to make a plate of.</source>
        <translation>Es gibt keinen Gesang für eine Tafel.</translation>
    </message>
    <message>
        <source>%1 pulse</source>
        <translation>%1 Puls</translation>
    </message>
    <message>
        <source>%1 pulses</source>
        <translation>%1 Pulse</translation>
    </message>
    <message>
        <source>%1 sequence</source>
        <translation>%1 Sequenz</translation>
    </message>
    <message>
        <source>%1 sequences</source>
        <translation>%1 Sequenzen</translation>
    </message>
    <message>
        <source>higher taxa only</source>
        <translation>nur höhere Taxa</translation>
    </message>
    <message>
        <source>%1 not known</source>
        <translation>%1 unbekannt</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1, Standort %2</translation>
    </message>
    <message>
        <source>Hours from sunset</source>
        <translation>Stunden ab Sonnenuntergang</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>%1, of verified records only, so it also depends on which were reviewed.</source>
        <translation>%1, nur aus verifizierten Nachweisen, also auch abhängig davon, welche geprüft wurden.</translation>
    </message>
    <message>
        <source>%1, of verified records and of a model&apos;s detections that pass the thresholds.</source>
        <translation>%1, aus verifizierten Nachweisen und den Detektionen eines Modells, die die Schwellen erreichen.</translation>
    </message>
    <message>
        <source>%1, of verified records and of all a model&apos;s unreviewed detections.</source>
        <translation>%1, aus verifizierten Nachweisen und allen ungeprüften Detektionen eines Modells.</translation>
    </message>
    <message>
        <source>The bars show the time recorded.</source>
        <translation>Die Balken zeigen die Aufnahmedauer.</translation>
    </message>
    <message>
        <source>An hour is named for its start.</source>
        <translation>Eine Stunde ist nach ihrem Beginn benannt.</translation>
    </message>
    <message>
        <source>A night runs from noon to noon, and has the date of its evening.</source>
        <translation>Eine Nacht reicht von Mittag bis Mittag und trägt das Datum ihres Abends.</translation>
    </message>
    <message>
        <source>An upright line stands for time with no recording.</source>
        <translation>Eine senkrechte Linie steht für Zeit ohne Aufnahme.</translation>
    </message>
    <message>
        <source>Left out, since this time is not known for them: %1.</source>
        <translation>Ausgelassen, da diese Zeitangabe für sie fehlt: %1.</translation>
    </message>
    <message>
        <source>Songs that were named less exactly share one row.</source>
        <translation>Weniger genau bestimmte Gesänge teilen sich eine Zeile.</translation>
    </message>
    <message>
        <source>No time zone is known for %1, so times are taken as local.</source>
        <translation>Für %1 ist keine Zeitzone bekannt, daher gelten die Zeiten als Ortszeit.</translation>
    </message>
    <message>
        <source>No time zone is known for %1, so local time is estimated from UTC and the longitude.</source>
        <translation>Für %1 ist keine Zeitzone bekannt, daher wird die Ortszeit aus UTC und dem Längengrad geschätzt.</translation>
    </message>
    <message>
        <source>No time zone is known for %1, so hours are in UTC, and nights may be cut or dated wrongly.</source>
        <translation>Für %1 ist keine Zeitzone bekannt, daher stehen die Stunden in UTC, und Nächte können falsch getrennt oder datiert sein.</translation>
    </message>
    <message>
        <source>Left out, for want of a position, a time zone or a sunset: %1.</source>
        <translation>Mangels Position, Zeitzone oder Sonnenuntergang ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Left out of the hours, for want of a time zone: %1.</source>
        <translation>Mangels Zeitzone bei den Stunden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>%1 occurrence was written.</source>
        <translation>%1 Fundnachweis wurde geschrieben.</translation>
    </message>
    <message>
        <source>%1 occurrences were written.</source>
        <translation>%1 Fundnachweise wurden geschrieben.</translation>
    </message>
    <message>
        <source>These were taken for scientific names by their form or rank, so check them: %1.</source>
        <translation>Diese galten nach Form oder Rang als wissenschaftliche Namen; bitte prüfen: %1.</translation>
    </message>
    <message>
        <source>Left out, since they are no scientific names and lie under none: %1.</source>
        <translation>Ausgelassen, da sie keine wissenschaftlichen Namen sind und unter keinem stehen: %1.</translation>
    </message>
    <message>
        <source>Occurrences left out, for want of a date: %L1.</source>
        <translation>Mangels Datum ausgelassene Fundnachweise: %L1.</translation>
    </message>
    <message>
        <source>No position is known for %1.</source>
        <translation>Für %1 ist keine Position bekannt.</translation>
    </message>
    <message>
        <source>No time zone is known for %1, so times there have no offset from UTC.</source>
        <translation>Für %1 ist keine Zeitzone bekannt, daher haben die Zeiten dort keinen Versatz zu UTC.</translation>
    </message>
    <message>
        <source>Rows in which &quot;detected&quot; is empty, until one detection is verified or all are rejected: %L1.</source>
        <translation>Zeilen, in denen „detected“ leer bleibt, bis eine Detektion verifiziert ist oder alle abgelehnt sind: %L1.</translation>
    </message>
    <message>
        <source>The model did not listen for these, so they have no zeros: %1.</source>
        <translation>Auf diese hat das Modell nicht gehört, daher haben sie keine Nullen: %1.</translation>
    </message>
    <message>
        <source>Left out, as they may each be several species: %1.</source>
        <translation>Ausgelassen, da es jeweils mehrere Arten sein können: %1.</translation>
    </message>
    <message>
        <source>Recorded, %1</source>
        <translation>Aufgenommen, %1</translation>
    </message>
    <message>
        <source>We analysed %1 (%2 in all, sampled at %3 kHz) from %4.</source>
        <translation>Wir werteten %1 aus (insgesamt %2, abgetastet mit %3 kHz; %4).</translation>
    </message>
    <message>
        <source>%1 site</source>
        <translation>%1 Standort</translation>
    </message>
    <message>
        <source>%1 sites</source>
        <translation>%1 Standorte</translation>
    </message>
    <message>
        <source>They covered %1, from %2 to %3.</source>
        <translation>Sie umfassten %1, vom %2 bis zum %3.</translation>
    </message>
    <message>
        <source>%1 site-day</source>
        <translation>%1 Standort-Tag</translation>
    </message>
    <message>
        <source>%1 site-days</source>
        <translation>%1 Standort-Tage</translation>
    </message>
    <message>
        <source>%1 site-night</source>
        <translation>%1 Standort-Nacht</translation>
    </message>
    <message>
        <source>%1 site-nights</source>
        <translation>%1 Standort-Nächte</translation>
    </message>
    <message>
        <source>A day ran from midnight to midnight (%1).</source>
        <translation>Ein Tag reichte von Mitternacht bis Mitternacht (%1).</translation>
    </message>
    <message>
        <source>A night ran from noon to noon (%1), and was named for its evening.</source>
        <translation>Eine Nacht reichte von Mittag bis Mittag (%1) und wurde nach ihrem Abend benannt.</translation>
    </message>
    <message>
        <source>Sunset was calculated for each site and night, for a level horizon (Meeus, 1998).</source>
        <translation>Der Sonnenuntergang wurde für jeden Standort und jede Nacht für einen ebenen Horizont berechnet (Meeus, 1998).</translation>
    </message>
    <message>
        <source>A further %1 could not be analysed, and added no effort.</source>
        <translation>Nicht auswertbar und daher nicht im Aufwand enthalten: %1.</translation>
    </message>
    <message>
        <source>Songs were detected and named with Tymbal %1, by a model of %2.</source>
        <translation>Die Gesänge wurden mit Tymbal %1 detektiert und bestimmt, von einem Modell (%2).</translation>
    </message>
    <message>
        <source>This was Tymbal&apos;s field model, a neural network, listening to %1.</source>
        <translation>Es war Tymbals Feldmodell, ein neuronales Netz, im Band %1.</translation>
    </message>
    <message>
        <source>It had the recipe &quot;%1&quot; and the classifier &quot;%2&quot;, and listened to %3.</source>
        <translation>Es hatte das Rezept „%1“ und den Klassifikator „%2“, im Band %3.</translation>
    </message>
    <message>
        <source>It was trained on %1, with %2 of labelled song.</source>
        <translation>Es wurde mit %1 trainiert, mit %2 gelabeltem Gesang.</translation>
    </message>
    <message>
        <source>A recording counted as effort only for the classes whose songs its sample rate could hold.</source>
        <translation>Eine Aufnahme zählte nur für die Klassen als Aufwand, deren Gesang ihre Abtastrate erfassen konnte.</translation>
    </message>
    <message>
        <source>Detections with a confidence below %1 were discarded.</source>
        <translation>Detektionen mit einer Konfidenz unter %1 wurden verworfen.</translation>
    </message>
    <message>
        <source>at a threshold of %1, %2, n = %3</source>
        <translation>bei einer Schwelle von %1: %2, n = %3</translation>
    </message>
    <message>
        <source>To validate a class, we reviewed a sample of its detections, drawn across their scores and kept out of training, and fitted the chance of being right against the score by logistic regression (Wood and Kahl, 2024).</source>
        <translation>Zur Validierung einer Klasse prüften wir eine Stichprobe ihrer Detektionen, die über alle Konfidenzen gezogen und vom Training ausgeschlossen war, und modellierten die Wahrscheinlichkeit einer richtigen Bestimmung per logistischer Regression auf die Konfidenz (Wood und Kahl, 2024).</translation>
    </message>
    <message>
        <source>Thresholds were set where that chance reached %1.</source>
        <translation>Die Schwellen wurden dort gesetzt, wo diese Wahrscheinlichkeit %1 erreichte.</translation>
    </message>
    <message>
        <source>The precision of the detections that passed, with its 95% interval and the size of the sample, was: %1.</source>
        <translation>Die Präzision der Detektionen ab der Schwelle betrug, mit 95%-Intervall und Stichprobenumfang: %1.</translation>
    </message>
    <message>
        <source>Precision is the share of the sample that was right, weighted by the sizes of its strata.</source>
        <translation>Die Präzision ist der richtige Anteil der Stichprobe, gewichtet nach der Größe ihrer Schichten.</translation>
    </message>
    <message>
        <source>These precisions are for the validated thresholds, not for the higher one that was applied.</source>
        <translation>Diese Präzisionen gelten für die validierten Schwellen, nicht für die angewandte höhere.</translation>
    </message>
    <message>
        <source>No threshold gave the wanted precision for %1, so only verified records of these were counted.</source>
        <translation>Für %1 ergab keine Schwelle die gewünschte Präzision, daher zählten dort nur verifizierte Nachweise.</translation>
    </message>
    <message>
        <source>No validated threshold was applied to %1, so their unreviewed detections may be wrong.</source>
        <translation>Auf %1 wurde keine validierte Schwelle angewandt, daher können die ungeprüften Detektionen falsch sein.</translation>
    </message>
    <message>
        <source>Precision was not validated for %1, so their unreviewed detections may be wrong.</source>
        <translation>Für %1 wurde die Präzision nicht validiert, daher können die ungeprüften Detektionen falsch sein.</translation>
    </message>
    <message>
        <source>Only records that a person had verified were counted (%1 verified, %2 rejected, %3 not reviewed).</source>
        <translation>Gezählt wurden nur von einer Person verifizierte Nachweise (%1 verifiziert, %2 abgelehnt, %3 ungeprüft).</translation>
    </message>
    <message>
        <source>No record was verified by a person.</source>
        <translation>Kein Nachweis wurde von einer Person verifiziert.</translation>
    </message>
    <message>
        <source>A person&apos;s verdict counted over any threshold: %1 of the %2 records were verified, and rejected detections (%3) were left out.</source>
        <translation>Das Urteil einer Person ging jeder Schwelle vor: %1 der %2 Nachweise waren verifiziert, und abgelehnte Detektionen (%3) wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Recall in the field was not measured here, so a species that was not detected may have been present.</source>
        <translation>Die Sensitivität im Feld wurde hier nicht gemessen; eine nicht detektierte Art kann also vorgekommen sein.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Nights</source>
        <translation>Nächte</translation>
    </message>
    <message>
        <source>Sites and effort</source>
        <translation>Standorte und Aufwand</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>verified only</source>
        <translation>nur verifizierte</translation>
    </message>
    <message>
        <source>not validated</source>
        <translation>nicht validiert</translation>
    </message>
    <message>
        <source>Records by label</source>
        <translation>Nachweise nach Label</translation>
    </message>
    <message>
        <source>Hours listened</source>
        <translation>Gehörte Stunden</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Nachweise</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verifiziert</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Standorte</translation>
    </message>
    <message>
        <source>Precision is that of the detections which pass the threshold, with its 95% interval. The last column counts a date once for each site.</source>
        <translation>Die Präzision ist die der Detektionen ab der Schwelle, mit 95%-Intervall. Die letzte Spalte zählt ein Datum je Standort einmal.</translation>
    </message>
    <message>
        <source>A dash means that the label was not listened for there.</source>
        <translation>Ein Strich bedeutet, dass dort nicht auf das Label gehört wurde.</translation>
    </message>
    <message>
        <source>Acoustic survey</source>
        <translation>Akustische Erfassung</translation>
    </message>
    <message>
        <source>The survey is unfinished, so this covers only a part of its recordings.</source>
        <translation>Die Erfassung ist unvollständig, daher umfasst dies nur einen Teil ihrer Aufnahmen.</translation>
    </message>
    <message>
        <source>The model&apos;s file was %1, with the SHA-256 digest %2.</source>
        <translation>Die Modelldatei war %1, mit der SHA-256-Prüfsumme %2.</translation>
    </message>
    <message>
        <source>This survey did not keep it. The model&apos;s file had the SHA-256 digest %1.</source>
        <translation>Diese Erfassung hat ihn nicht gespeichert. Die Modelldatei hatte die SHA-256-Prüfsumme %1.</translation>
    </message>
    <message>
        <source>recorders&apos; clocks shifted by %1 h</source>
        <translation>Rekorderuhren, um %1 h verschoben</translation>
    </message>
    <message>
        <source>%1, from the longitude</source>
        <translation>%1, nach dem Längengrad</translation>
    </message>
    <message>
        <source>UTC, local zone not known</source>
        <translation>UTC, örtliche Zone unbekannt</translation>
    </message>
    <message>
        <source>recorders&apos; clocks, zone not known</source>
        <translation>Rekorderuhren, Zone unbekannt</translation>
    </message>
    <message>
        <source>each site&apos;s local time</source>
        <translation>jeweilige Ortszeit</translation>
    </message>
    <message>
        <source>local time, estimated where no zone is known</source>
        <translation>Ortszeit, bei unbekannter Zone geschätzt</translation>
    </message>
    <message>
        <source>local time where it is known, else UTC</source>
        <translation>Ortszeit, soweit bekannt, sonst UTC</translation>
    </message>
    <message>
        <source>No recording is at these sites of the table: %1. The survey&apos;s sites are: %2.</source>
        <translation>An diesen Standorten der Tabelle gibt es keine Aufnahme: %1. Die Standorte der Erfassung sind: %2.</translation>
    </message>
    <message>
        <source>Verified records that are kept, but in no result until their recordings are surveyed: %L1.</source>
        <translation>Verifizierte Nachweise, die erhalten bleiben, aber in keinem Ergebnis stehen, bis ihre Aufnahmen erfasst sind: %L1.</translation>
    </message>
    <message>
        <source>Moved or renamed, and known by their sound: %1.</source>
        <translation>Verschoben oder umbenannt und am Ton erkannt: %1.</translation>
    </message>
    <message>
        <source>Out of reach, and kept with their results: %1.</source>
        <translation>Nicht erreichbar und mit ihren Ergebnissen behalten: %1.</translation>
    </message>
    <message>
        <source>The validated thresholds were those of the earlier survey, and no longer hold. Validate this one.</source>
        <translation>Die validierten Schwellen gehörten zur früheren Erfassung und gelten nicht mehr. Validieren Sie diese.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>this survey has no such detection; the sheet is of another model, or its id, start_s or label was changed</source>
        <translation>diese Erfassung hat keine solche Detektion; die Tabelle gehört zu einem anderen Modell, oder id, start_s oder label wurde geändert</translation>
    </message>
    <message>
        <source>the verdict must be right, wrong or unsure, not &quot;%1&quot;</source>
        <translation>das Urteil muss right, wrong oder unsure sein, nicht „%1“</translation>
    </message>
    <message>
        <source>an earlier line has another verdict on this detection</source>
        <translation>eine frühere Zeile hat ein anderes Urteil über diese Detektion</translation>
    </message>
    <message>
        <source>the project %1 has another verdict on this detection; change it there</source>
        <translation>das Projekt %1 hat ein anderes Urteil über diese Detektion; ändern Sie es dort</translation>
    </message>
    <message>
        <source>There is no sample: every unreviewed detection is in a recording that trained the model.</source>
        <translation>Es gibt keine Stichprobe: Jede ungeprüfte Detektion liegt in einer Aufnahme, die das Modell trainiert hat.</translation>
    </message>
    <message>
        <source>There is no sample: every detection has been reviewed.</source>
        <translation>Es gibt keine Stichprobe: Jede Detektion wurde geprüft.</translation>
    </message>
    <message>
        <source>A threshold takes at least %1 verdicts, and there are %2. Review the sample.</source>
        <translation>Eine Schwelle braucht mindestens %1 Urteile, und es gibt %2. Prüfen Sie die Stichprobe.</translation>
    </message>
    <message>
        <source>The sample is too small: a threshold takes at least %1 verdicts. Draw a larger one.</source>
        <translation>Die Stichprobe ist zu klein: Eine Schwelle braucht mindestens %1 Urteile. Ziehen Sie eine größere.</translation>
    </message>
    <message>
        <source>There are too few detections for a threshold. The sample has them all, so review it.</source>
        <translation>Es gibt zu wenige Detektionen für eine Schwelle. Die Stichprobe enthält alle; prüfen Sie sie.</translation>
    </message>
    <message>
        <source>There are too few detections for a threshold. The sample had them all, and is reviewed.</source>
        <translation>Es gibt zu wenige Detektionen für eine Schwelle. Die Stichprobe enthielt alle und ist geprüft.</translation>
    </message>
    <message>
        <source>No threshold reaches %1, so only verified records count. Retrain the model, or ask for less.</source>
        <translation>Keine Schwelle erreicht %1, daher zählen nur verifizierte Nachweise. Trainieren Sie das Modell neu, oder verlangen Sie weniger.</translation>
    </message>
    <message>
        <source>This sample shows no threshold that reaches %1, so only verified records count. A larger sample may find one.</source>
        <translation>Diese Stichprobe zeigt keine Schwelle, die %1 erreicht, daher zählen nur verifizierte Nachweise. Eine größere Stichprobe findet vielleicht eine.</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>nicht erreicht</translation>
    </message>
    <message>
        <source>Of all its detections, %1 are right.</source>
        <translation>Von allen Detektionen sind %1 richtig.</translation>
    </message>
    <message>
        <source>From a confidence of %1, %2 of detections are right, by %3 verdicts.</source>
        <translation>Ab einer Konfidenz von %1 sind %2 der Detektionen richtig, nach %3 Urteilen.</translation>
    </message>
    <message>
        <source>It may still be below %1; more verdicts would narrow that.</source>
        <translation>Sie kann dennoch unter %1 liegen; mehr Urteile würden das eingrenzen.</translation>
    </message>
    <message>
        <source>Left out as undecided: %L1.</source>
        <translation>Als unentschieden ausgelassen: %L1.</translation>
    </message>
    <message>
        <source>Detections that were found after the sample was drawn, and that it does not speak for: %L1. Draw it again.</source>
        <translation>Detektionen, die nach dem Ziehen der Stichprobe gefunden wurden und für die sie nicht spricht: %L1. Ziehen Sie sie erneut.</translation>
    </message>
    <message>
        <source>This model does not say which recordings trained it, so only those known to have labels or reviews were kept out of the sample. Retrain it to be sure.</source>
        <translation>Dieses Modell sagt nicht, welche Aufnahmen es trainiert haben. Daher wurden nur solche mit bekannten Labels oder Prüfungen aus der Stichprobe gehalten. Trainieren Sie es neu, um sicher zu sein.</translation>
    </message>
    <message>
        <source>The chance that a detection is right, by logistic regression on the logit of its confidence, with a 95% band. Dots are a random sample, stratified by confidence, judged right (above) or wrong (below). The dashed line is the wanted precision of %1, and the upright line the threshold. Each precision is that of the detections which pass, or without a threshold of all, with its 95% interval; n counts all that were judged.</source>
        <translation>Die Wahrscheinlichkeit, dass eine Detektion richtig ist, nach logistischer Regression auf den Logit ihrer Konfidenz, mit einem 95-%-Band. Die Punkte sind eine nach Konfidenz geschichtete Zufallsstichprobe, als richtig (oben) oder falsch (unten) beurteilt. Die gestrichelte Linie ist die gewünschte Präzision von %1, die senkrechte Linie die Schwelle. Jede Präzision ist die der Detektionen über der Schwelle, ohne Schwelle die aller, mit ihrem 95-%-Intervall; n zählt alle beurteilten.</translation>
    </message>
    <message>
        <source>All frequencies</source>
        <translation>Alle Frequenzen</translation>
    </message>
    <message>
        <source>Hour, local time</source>
        <translation>Stunde, Ortszeit</translation>
    </message>
    <message>
        <source>Hour, by longitude</source>
        <translation>Stunde, nach Längengrad</translation>
    </message>
    <message>
        <source>Hour, UTC</source>
        <translation>Stunde, UTC</translation>
    </message>
    <message>
        <source>Song for each hour recorded. Grey hours were not recorded.</source>
        <translation>Gesang je aufgenommener Stunde. Graue Stunden wurden nicht aufgenommen.</translation>
    </message>
    <message>
        <source>The highest bar is the hour from %1:00, with song in %2% of the time recorded.</source>
        <translation>Der höchste Balken ist die Stunde ab %1:00 Uhr, mit Gesang in %2 % der aufgenommenen Zeit.</translation>
    </message>
    <message>
        <source>Recordings left out, since their time is not known in the same way: %L1.</source>
        <translation>Weggelassene Aufnahmen, deren Zeit nicht auf dieselbe Weise bekannt ist: %L1.</translation>
    </message>
    <message>
        <source>The recordings have no clock times.</source>
        <translation>Die Aufnahmen haben keine Uhrzeiten.</translation>
    </message>
    <message>
        <source>specimen %1</source>
        <translation>Beleg %1</translation>
    </message>
    <message>
        <source>individual %1</source>
        <translation>Individuum %1</translation>
    </message>
    <message>
        <source>population %1</source>
        <translation>Population %1</translation>
    </message>
    <message>
        <source>recorded by %1</source>
        <translation>aufgenommen von %1</translation>
    </message>
    <message>
        <source>%1 inside the recorder</source>
        <translation>%1 im Rekorder</translation>
    </message>
    <message>
        <source>synthetic song</source>
        <translation>synthetischer Gesang</translation>
    </message>
    <message>
        <source>%1, channels mixed</source>
        <translation>%1, Kanäle gemischt</translation>
    </message>
    <message>
        <source>%1, channel %2</source>
        <translation>%1, Kanal %2</translation>
    </message>
    <message>
        <source>Songs shown as %1.</source>
        <translation>Gesänge, dargestellt als %1.</translation>
    </message>
    <message>
        <source>Width of panels: %1.</source>
        <translation>Breite der Teilbilder: %1.</translation>
    </message>
    <message>
        <source>Scale bars: %1.</source>
        <translation>Maßstabsbalken: %1.</translation>
    </message>
    <message>
        <source>Brackets mark the parts that are enlarged.</source>
        <translation>Klammern markieren die vergrößerten Teile.</translation>
    </message>
    <message>
        <source>Each oscillogram is scaled to its own peak.</source>
        <translation>Jedes Oszillogramm ist auf sein eigenes Maximum skaliert.</translation>
    </message>
    <message>
        <source>Spectrograms: %1.</source>
        <translation>Spektrogramme: %1.</translation>
    </message>
    <message>
        <source>Mean power spectra, each relative to its own peak: %1.</source>
        <translation>Mittlere Leistungsspektren, jeweils relativ zum eigenen Maximum: %1.</translation>
    </message>
    <message>
        <source>Filter: %1.</source>
        <translation>Filter: %1.</translation>
    </message>
    <message>
        <source>Sample rate: %1.</source>
        <translation>Abtastrate: %1.</translation>
    </message>
    <message>
        <source>oscillograms</source>
        <translation>Oszillogramme</translation>
    </message>
    <message>
        <source>spectrograms</source>
        <translation>Spektrogramme</translation>
    </message>
    <message>
        <source>power spectra</source>
        <translation>Leistungsspektren</translation>
    </message>
    <message>
        <source>%1, showing %2 dB below the peak</source>
        <translation>%1, bis %2 dB unter dem Maximum</translation>
    </message>
    <message>
        <source>none</source>
        <comment>of filters</comment>
        <translation>keiner</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>row %1, panel %2</source>
        <translation>Zeile %1, Teilbild %2</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Relative level (dB)</source>
        <translation>Relativer Pegel (dB)</translation>
    </message>
    <message>
        <source>The sound cannot be read</source>
        <translation>Der Ton ist nicht lesbar</translation>
    </message>
    <message>
        <source>The plate has no panels.</source>
        <translation>Die Tafel hat keine Teilbilder.</translation>
    </message>
    <message>
        <source> kHz</source>
        <translation> kHz</translation>
    </message>
    <message>
        <source>%1; the commonest %2 of %3 labels</source>
        <translation>%1; die häufigsten %2 von %3 Labels</translation>
    </message>
    <message>
        <source>Chance of being right</source>
        <translation>Chance, richtig zu sein</translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>Filter (Hz)</source>
        <translation>Filter (Hz)</translation>
    </message>
    <message>
        <source>Write the filter in Hz: 2000- for a high-pass, 0-15000 for a low-pass, or 2000-15000.</source>
        <translation>Schreiben Sie den Filter in Hz: 2000- für einen Hochpass, 0-15000 für einen Tiefpass oder 2000-15000.</translation>
    </message>
    <message>
        <source>Spectrogram, %1: %2.</source>
        <translation>Spektrogramm, %1: %2.</translation>
    </message>
    <message>
        <source>Mean power spectrum, %1: %2.</source>
        <translation>Mittleres Leistungsspektrum, %1: %2.</translation>
    </message>
    <message>
        <source>%1 window of %2 samples, FFT size %3, %4% overlap</source>
        <translation>%1-Fenster mit %2 Samples, FFT-Länge %3, %4 % Überlappung</translation>
    </message>
    <message>
        <source>%1 window of %2 samples, FFT size %3, at least 50% overlap</source>
        <translation>%1-Fenster mit %2 Samples, FFT-Länge %3, mindestens 50 % Überlappung</translation>
    </message>
    <message>
        <source>%1, in pieces spread evenly over the stretch</source>
        <translation>%1, in gleichmäßig über den Abschnitt verteilten Stücken</translation>
    </message>
    <message>
        <source>Take as syllables the rhythm whose period is nearest to this.</source>
        <translation>Als Silben den Rhythmus nehmen, dessen Periode dieser am nächsten ist.</translation>
    </message>
    <message>
        <source>Take as echemes the groups whose duration is nearest to this.</source>
        <translation>Als Echeme die Gruppen nehmen, deren Dauer dieser am nächsten ist.</translation>
    </message>
    <message>
        <source>THEIRS is one project, or any number of label files</source>
        <translation>THEIRS ist ein Projekt oder beliebig viele Labeldateien</translation>
    </message>
    <message>
        <source>give your project or label file, and then your colleague&apos;s</source>
        <translation>geben Sie Ihr Projekt oder Ihre Labeldatei an, danach die fremde Fassung</translation>
    </message>
    <message>
        <source>--audio is needed where MINE is a label file, and only there</source>
        <translation>--audio ist nötig, wenn MINE eine Labeldatei ist, und nur dann</translation>
    </message>
    <message>
        <source>has no confirmed segments on these recordings</source>
        <translation>hat keine bestätigten Segmente in diesen Aufnahmen</translation>
    </message>
    <message>
        <source>%1 difference</source>
        <translation>%1 Unterschied</translation>
    </message>
    <message>
        <source>%1 differences</source>
        <translation>%1 Unterschiede</translation>
    </message>
    <message>
        <source>List how a colleague&apos;s project or label files differ from yours, and print the agreement.</source>
        <translation>Auflisten, wie ein fremdes Projekt oder fremde Labeldateien von Ihren abweichen, und die Übereinstimmung ausgeben.</translation>
    </message>
    <message>
        <source>The labelled file or folder, where MINE is a label file. May be repeated.</source>
        <translation>Die gelabelte Datei oder der Ordner, wenn MINE eine Labeldatei ist. Wiederholbar.</translation>
    </message>
    <message>
        <source>The colleague&apos;s name, for changes that do not say who made them.</source>
        <translation>Der Name für Änderungen, die nicht angeben, von wem sie stammen.</translation>
    </message>
    <message>
        <source>Gather a project&apos;s audio, labels, measurements and settings for an archive.</source>
        <translation>Audio, Labels, Messungen und Einstellungen eines Projekts für ein Archiv zusammenstellen.</translation>
    </message>
    <message>
        <source>A new or empty folder.</source>
        <translation>Ein neuer oder leerer Ordner.</translation>
    </message>
    <message>
        <source>is unfinished, so only a part of its recordings was searched</source>
        <translation>ist unfertig, daher wurde nur ein Teil der Aufnahmen durchsucht</translation>
    </message>
    <message>
        <source>Songs: %L1. Types: %L2. Songs of no type: %L3. Searched: %4 (%5).</source>
        <translation>Gesänge: %L1. Typen: %L2. Gesänge ohne Typ: %L3. Durchsucht: %4 (%5).</translation>
    </message>
    <message>
        <source>A survey takes no folders, no --model and no --time-expansion</source>
        <translation>Eine Erfassung nimmt keine Ordner, kein --model und kein --time-expansion an</translation>
    </message>
    <message>
        <source>--types needs a file of its own, not %1</source>
        <translation>--types braucht eine eigene Datei, nicht %1</translation>
    </message>
    <message>
        <source>Find the singers in unlabelled recordings, or a survey&apos;s unknown ones, and group them into song types.</source>
        <translation>Die Sänger in unbeschrifteten Aufnahmen oder die unbekannten einer Erfassung finden und zu Gesangstypen gruppieren.</translation>
    </message>
    <message>
        <source>The table of songs.</source>
        <translation>Die Tabelle der Gesänge.</translation>
    </message>
    <message>
        <source>Also write a table of the types.</source>
        <translation>Auch eine Tabelle der Typen schreiben.</translation>
    </message>
    <message>
        <source>Take only the songs that this model calls unknown.</source>
        <translation>Nur die Gesänge nehmen, die dieses Modell als unbekannt einstuft.</translation>
    </message>
    <message>
        <source>--end must come after --start</source>
        <translation>--end muss nach --start liegen</translation>
    </message>
    <message>
        <source>--low-pass must lie at least %1 Hz above --high-pass</source>
        <translation>--low-pass muss mindestens %1 Hz über --high-pass liegen</translation>
    </message>
    <message>
        <source>Wrote %1 of sound to %2.</source>
        <translation>%1 Ton nach %2 geschrieben.</translation>
    </message>
    <message>
        <source>Write a piece of a recording, filtered, normalised and faded if wished.</source>
        <translation>Einen Ausschnitt einer Aufnahme schreiben, auf Wunsch gefiltert, normalisiert und geblendet.</translation>
    </message>
    <message>
        <source>The file to write, which ends in .wav, .flac or .mp3.</source>
        <translation>Die zu schreibende Datei, mit der Endung .wav, .flac oder .mp3.</translation>
    </message>
    <message>
        <source>Where the piece starts. The default is the recording&apos;s start.</source>
        <translation>Wo der Ausschnitt beginnt. Standard ist der Anfang der Aufnahme.</translation>
    </message>
    <message>
        <source>Where the piece ends. The default is the recording&apos;s end.</source>
        <translation>Wo der Ausschnitt endet. Standard ist das Ende der Aufnahme.</translation>
    </message>
    <message>
        <source>Take only this channel, counted from 1.</source>
        <translation>Nur diesen Kanal nehmen, gezählt ab 1.</translation>
    </message>
    <message>
        <source>Remove the sound below this frequency.</source>
        <translation>Den Schall unter dieser Frequenz entfernen.</translation>
    </message>
    <message>
        <source>Remove the sound above this frequency.</source>
        <translation>Den Schall über dieser Frequenz entfernen.</translation>
    </message>
    <message>
        <source>Bring the peak to 1 dB below full scale.</source>
        <translation>Die Spitze auf 1 dB unter Vollaussteuerung bringen.</translation>
    </message>
    <message>
        <source>Fade in and out over this many milliseconds.</source>
        <translation>Über so viele Millisekunden ein- und ausblenden.</translation>
    </message>
    <message>
        <source>a project keeps each species&apos; levels; set them in the window</source>
        <translation>ein Projekt speichert die Gliederung jeder Art; legen Sie sie im Fenster fest</translation>
    </message>
    <message>
        <source>The tier_ columns are those of the tier &quot;%1&quot;.</source>
        <translation>Die tier_-Spalten gelten für die Ebene „%1“.</translation>
    </message>
    <message>
        <source>--tier is for a project</source>
        <translation>--tier gilt für ein Projekt</translation>
    </message>
    <message>
        <source>there is no row &quot;%1&quot;; the rows are: %2</source>
        <translation>es gibt keine Zeile „%1“; die Zeilen sind: %2</translation>
    </message>
    <message>
        <source>There is no song for the table: all are doubtful, background or of another type.</source>
        <translation>Es gibt keinen Gesang für die Tabelle: Alle sind zweifelhaft, Hintergrund oder von anderem Typ.</translation>
    </message>
    <message>
        <source>--table and --per exclude each other</source>
        <translation>--table und --per schließen einander aus</translation>
    </message>
    <message>
        <source>--%1 needs --table</source>
        <translation>--%1 braucht --table</translation>
    </message>
    <message>
        <source>Write the song table of a paper, by species, population or individual. OUT may end in .html, for Word.</source>
        <translation>Die Gesangstabelle einer Publikation schreiben, nach species, population oder individual. OUT darf für Word auf .html enden.</translation>
    </message>
    <message>
        <source>That table&apos;s rows, such as individuals,temperature_c,peak_hz; or all.</source>
        <translation>Die Zeilen dieser Tabelle, etwa individuals,temperature_c,peak_hz; oder all.</translation>
    </message>
    <message>
        <source>The field that names a recording&apos;s population. The default is place.</source>
        <translation>Das Feld, das die Population einer Aufnahme nennt. Standard ist place.</translation>
    </message>
    <message>
        <source>Put only this song type in that table.</source>
        <translation>Nur diesen Gesangstyp in diese Tabelle aufnehmen.</translation>
    </message>
    <message>
        <source>Swap that table&apos;s rows and columns.</source>
        <translation>Zeilen und Spalten dieser Tabelle tauschen.</translation>
    </message>
    <message>
        <source>Give that table&apos;s mean, SD, range and n in columns of their own.</source>
        <translation>Mittelwert, SD, Spannweite und n dieser Tabelle in eigenen Spalten ausgeben.</translation>
    </message>
    <message>
        <source>The tier of your own that a project&apos;s tier_ columns summarise.</source>
        <translation>Die eigene Ebene, die die tier_-Spalten eines Projekts zusammenfassen.</translation>
    </message>
    <message>
        <source>--output must end in .html</source>
        <translation>--output muss auf .html enden</translation>
    </message>
    <message>
        <source>--%1 is only for --to %2</source>
        <translation>--%1 gilt nur für --to %2</translation>
    </message>
    <message>
        <source>--each-site writes one table of all sites; for one site or a figure, use --site</source>
        <translation>--each-site schreibt eine Tabelle aller Standorte; für einen Standort oder eine Abbildung nehmen Sie --site</translation>
    </message>
    <message>
        <source>Give the sites&apos; time zones with --sites.</source>
        <translation>Geben Sie die Zeitzonen der Standorte mit --sites an.</translation>
    </message>
    <message>
        <source>Time zone: %1.</source>
        <translation>Zeitzone: %1.</translation>
    </message>
    <message>
        <source>There is nothing to draw.</source>
        <translation>Es gibt nichts zu zeichnen.</translation>
    </message>
    <message>
        <source>Write a survey&apos;s results, as reviewed: tables, figures, occurrences or a report.</source>
        <translation>Die geprüften Ergebnisse einer Erfassung schreiben: Tabellen, Abbildungen, Fundnachweise oder einen Bericht.</translation>
    </message>
    <message>
        <source>A .csv table; an .svg figure of activity; an .html report; or a folder, for label files and an archive.</source>
        <translation>Eine .csv-Tabelle, eine .svg-Abbildung der Aktivität, ein .html-Bericht oder, für Labeldateien und ein Archiv, ein Ordner.</translation>
    </message>
    <message>
        <source>csv (the default) for the detections; raven or audacity for label files; hours, dates or sites for activity; history for occupancy models; darwin-core or darwin-core-archive for GBIF; report for the methods, tables and figures.</source>
        <translation>csv (Standard) für die Detektionen; raven oder audacity für Labeldateien; hours, dates oder sites für die Aktivität; history für Occupancy-Modelle; darwin-core oder darwin-core-archive für GBIF; report für Methoden, Tabellen und Abbildungen.</translation>
    </message>
    <message>
        <source>What counts: passing (the default) for what passes the validated thresholds; verified; or all.</source>
        <translation>Was zählt: passing (Standard) für alles ab den validierten Schwellen, verified oder all.</translation>
    </message>
    <message>
        <source>night (the default) for local hours, and nights from noon to noon; sunset for hours from sunset; day for dates from midnight to midnight.</source>
        <translation>night (Standard) für Ortszeit und Nächte von Mittag bis Mittag; sunset für Stunden ab Sonnenuntergang; day für Tage von Mitternacht bis Mitternacht.</translation>
    </message>
    <message>
        <source>Raise the labels to this rank, such as genus or family.</source>
        <translation>Die Labels auf diesen Rang anheben, etwa genus oder family.</translation>
    </message>
    <message>
        <source>Give the hours or dates of this site alone.</source>
        <translation>Nur die Stunden oder Daten dieses Standorts ausgeben.</translation>
    </message>
    <message>
        <source>Give the hours or dates of each site in turn.</source>
        <translation>Die Stunden oder Daten jedes Standorts nacheinander ausgeben.</translation>
    </message>
    <message>
        <source>Add this to the recorders&apos; clocks for activity, whatever their time zones.</source>
        <translation>Dies für die Aktivität zu den Rekorderuhren addieren, unabhängig von ihren Zeitzonen.</translation>
    </message>
    <message>
        <source>Find the pulses, syllables, echemes or sequences in a recording.</source>
        <translation>Pulse, Silben, Echeme oder Sequenzen in einer Aufnahme finden.</translation>
    </message>
    <message>
        <source>pulse, syllable (the default), echeme or sequence.</source>
        <translation>pulse, syllable (Standard), echeme oder sequence.</translation>
    </message>
    <message>
        <source>If they are gone for good, --drop-missing leaves them out.</source>
        <translation>Falls sie endgültig weg sind, lässt --drop-missing sie aus.</translation>
    </message>
    <message>
        <source>Take the verdicts of this project or survey. Those of OUT always stay.</source>
        <translation>Die Urteile dieses Projekts oder dieser Erfassung übernehmen. Die von OUT bleiben immer.</translation>
    </message>
    <message>
        <source>Drop the results of recordings that are out of reach.</source>
        <translation>Die Ergebnisse nicht erreichbarer Aufnahmen verwerfen.</translation>
    </message>
    <message>
        <source>--%1 cannot be given with --%2</source>
        <translation>--%1 kann nicht zusammen mit --%2 angegeben werden</translation>
    </message>
    <message>
        <source>the model has no label &quot;%1&quot;; it has %2</source>
        <translation>das Modell hat kein Label „%1“; es hat %2</translation>
    </message>
    <message>
        <source>%1: drew %2 of %3; left out in recordings that trained the model: %4.</source>
        <translation>%1: %2 von %3 gezogen; ausgelassen in Aufnahmen, die das Modell trainiert haben: %4.</translation>
    </message>
    <message>
        <source>There is nothing to sample.</source>
        <translation>Es gibt nichts für eine Stichprobe.</translation>
    </message>
    <message>
        <source>Write right, wrong or unsure in the column &quot;verdict&quot;, then give the sheet to --verdicts.</source>
        <translation>Schreiben Sie right, wrong oder unsure in die Spalte „verdict“, und geben Sie die Tabelle dann an --verdicts.</translation>
    </message>
    <message>
        <source>has no sample yet; draw one with --draw</source>
        <translation>hat noch keine Stichprobe; ziehen Sie eine mit --draw</translation>
    </message>
    <message>
        <source>New verdicts in %1: %2.</source>
        <translation>Neue Urteile in %1: %2.</translation>
    </message>
    <message>
        <source>Reports of this survey use these thresholds.</source>
        <translation>Berichte dieser Erfassung verwenden diese Schwellen.</translation>
    </message>
    <message>
        <source>No thresholds are set; --precision sets them.</source>
        <translation>Es sind keine Schwellen gesetzt; --precision setzt sie.</translation>
    </message>
    <message>
        <source>--clips and --label go with --draw</source>
        <translation>--clips und --label gehören zu --draw</translation>
    </message>
    <message>
        <source>Draw a sample of a survey to judge, and set each species&apos; threshold from the verdicts.</source>
        <translation>Eine Stichprobe einer Erfassung zum Beurteilen ziehen und aus den Urteilen die Schwelle jeder Art setzen.</translation>
    </message>
    <message>
        <source>With --draw, the sheet to fill in; else the table of thresholds.</source>
        <translation>Mit --draw die auszufüllende Tabelle, sonst die Tabelle der Schwellen.</translation>
    </message>
    <message>
        <source>Draw this many detections of each label, across its scores, such as 100.</source>
        <translation>So viele Detektionen jedes Labels über seine Konfidenzen hinweg ziehen, etwa 100.</translation>
    </message>
    <message>
        <source>Draw only this label&apos;s sample. It may be repeated.</source>
        <translation>Nur die Stichprobe dieses Labels ziehen. Kann wiederholt werden.</translation>
    </message>
    <message>
        <source>Decides which are drawn. The default is 0.</source>
        <translation>Bestimmt, welche gezogen werden. Standard ist 0.</translation>
    </message>
    <message>
        <source>Save the sound of each detection that is drawn in this folder.</source>
        <translation>Den Ton jeder gezogenen Detektion in diesem Ordner speichern.</translation>
    </message>
    <message>
        <source>Take the verdicts of a filled-in sheet, and set the thresholds.</source>
        <translation>Die Urteile einer ausgefüllten Tabelle übernehmen und die Schwellen setzen.</translation>
    </message>
    <message>
        <source>Who gave those verdicts, where the sheet does not say.</source>
        <translation>Von wem diese Urteile stammen, wo die Tabelle es nicht sagt.</translation>
    </message>
    <message>
        <source>Set the thresholds at this precision. The default is %1.</source>
        <translation>Die Schwellen auf diese Präzision setzen. Standard ist %1.</translation>
    </message>
    <message>
        <source>Clear the thresholds. The sample and its verdicts stay.</source>
        <translation>Die Schwellen aufheben. Die Stichprobe und ihre Urteile bleiben.</translation>
    </message>
    <message>
        <source>A table with a site column, and any of time_zone, clock, latitude and longitude. The site * stands for all.</source>
        <translation>Eine Tabelle mit der Spalte site und beliebigen der Spalten time_zone, clock, latitude und longitude. Der Standort * steht für alle.</translation>
    </message>
    <message>
        <source>There is nothing to merge from %1.</source>
        <translation>Aus %1 gibt es nichts zusammenzuführen.</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>Kollege</translation>
    </message>
    <message>
        <source>Took %L1 of %2 from %3. Undo takes them all back.</source>
        <translation>%L1 aus %3 übernommen, bei insgesamt: %2. Rückgängig nimmt alle zurück.</translation>
    </message>
    <message>
        <source>Merge a Colleague&apos;s Work</source>
        <translation>Fremde Arbeit zusammenführen</translation>
    </message>
    <message>
        <source>Choose Where the Deposit Goes</source>
        <translation>Ort für das Datenpaket wählen</translation>
    </message>
    <message>
        <source>Writing the deposit</source>
        <translation>Datenpaket wird geschrieben</translation>
    </message>
    <message>
        <source>Set Filter</source>
        <translation>Filter setzen</translation>
    </message>
    <message>
        <source>Use for &amp;All Recordings</source>
        <translation>Für &amp;alle Aufnahmen verwenden</translation>
    </message>
    <message>
        <source>Every recording now has this filter.</source>
        <translation>Jede Aufnahme hat jetzt diesen Filter.</translation>
    </message>
    <message>
        <source>For what you see, hear and export. The file, detection and measurements stay as they are.</source>
        <translation>Für das, was Sie sehen, hören und exportieren. Datei, Erkennung und Messungen bleiben unverändert.</translation>
    </message>
    <message>
        <source>Drag along the ruler to select the stretch to exclude.</source>
        <translation>Ziehen Sie am Lineal entlang, um den auszuschließenden Abschnitt zu wählen.</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>%1 excluded from every analysis. Delete its bar to include it again.</source>
        <translation>%1 von jeder Analyse ausgeschlossen. Löschen Sie den Balken, um den Abschnitt wieder einzubeziehen.</translation>
    </message>
    <message>
        <source>Export Sound</source>
        <translation>Ton exportieren</translation>
    </message>
    <message>
        <source>Writing sound</source>
        <translation>Ton wird geschrieben</translation>
    </message>
    <message>
        <source>Filte&amp;r</source>
        <translation>&amp;Filter</translation>
    </message>
    <message>
        <source>Exclude from Every Analysis</source>
        <translation>Von jeder Analyse ausschließen</translation>
    </message>
    <message>
        <source>So&amp;und of the Selection…</source>
        <translation>To&amp;n der Auswahl…</translation>
    </message>
    <message>
        <source>Fill the Window with the Sound</source>
        <translation>Fenster mit dem Ton füllen</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Choose a name, or type a new one</source>
        <translation>Namen wählen oder neuen eingeben</translation>
    </message>
    <message>
        <source>These boxes become background, which a model learns to ignore. Click one to hear it, and leave out any in which an insect sings.</source>
        <translation>Diese Rahmen werden Hintergrund, den ein Modell zu übergehen lernt. Klicken Sie auf einen, um ihn zu hören, und lassen Sie alle weg, in denen ein Insekt singt.</translation>
    </message>
    <message>
        <source>These songs become confirmed regions, which a model learns from. Click one to hear it, and leave out any that do not belong.</source>
        <translation>Diese Gesänge werden bestätigte Bereiche, aus denen ein Modell lernt. Klicken Sie auf einen, um ihn zu hören, und lassen Sie alle weg, die nicht dazugehören.</translation>
    </message>
    <message>
        <source>Some lie in recordings that have a label as a whole, of which only the segments will then train.</source>
        <translation>Einige liegen in Aufnahmen, die als Ganzes ein Label haben; von diesen trainieren dann nur noch die Segmente.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Weggelassen</translation>
    </message>
    <message>
        <source>%1 Is Not an Insect</source>
        <translation>%1 ist kein Insekt</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>%1 benennen</translation>
    </message>
    <message>
        <source>Songs to confirm</source>
        <translation>Zu bestätigende Gesänge</translation>
    </message>
    <message>
        <source>Leave Out, or Put Back</source>
        <translation>Weglassen oder zurückholen</translation>
    </message>
    <message>
        <source>Confirm %1 Song</source>
        <translation>%1 Gesang bestätigen</translation>
    </message>
    <message>
        <source>Confirm %1 Songs</source>
        <translation>%1 Gesänge bestätigen</translation>
    </message>
    <message>
        <source>Other songs</source>
        <translation>Übrige Gesänge</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>Typ %1</translation>
    </message>
    <message>
        <source>%1 syllables/s</source>
        <translation>%1 Silben/s</translation>
    </message>
    <message>
        <source>%1 echemes/s</source>
        <translation>%1 Echeme/s</translation>
    </message>
    <message>
        <source>Your tier is &quot;%1&quot;.</source>
        <translation>Ihre Ebene ist „%1“.</translation>
    </message>
    <message>
        <source>&amp;Plates of Several Songs…</source>
        <translation>Tafeln mehrerer &amp;Gesänge…</translation>
    </message>
    <message>
        <source>&amp;Add the Selection or View to the Plate</source>
        <translation>Auswahl oder Ansicht zur Tafel hin&amp;zufügen</translation>
    </message>
    <message>
        <source>Choose a plate with --plate: %1.</source>
        <translation>Wählen Sie mit --plate eine Tafel: %1.</translation>
    </message>
    <message>
        <source>Name one project to take the plate from.</source>
        <translation>Nennen Sie genau ein Projekt, aus dem die Tafel stammt.</translation>
    </message>
    <message>
        <source>%1 exists already. Add --force to replace it.</source>
        <translation>%1 gibt es schon. Mit --force wird die Datei ersetzt.</translation>
    </message>
    <message>
        <source>--width takes a whole number of millimetres from %1 to %2.</source>
        <translation>--width erwartet eine ganze Zahl von Millimetern von %1 bis %2.</translation>
    </message>
    <message>
        <source>Save a plate of the project as PDF, SVG, PNG or TIFF, with no window.</source>
        <translation>Eine Tafel des Projekts ohne Fenster als PDF, SVG, PNG oder TIFF speichern.</translation>
    </message>
    <message>
        <source>The title or the number of that plate.</source>
        <translation>Der Titel oder die Nummer dieser Tafel.</translation>
    </message>
    <message>
        <source>Its width in millimetres.</source>
        <translation>Ihre Breite in Millimetern.</translation>
    </message>
    <message>
        <source>Replace the plate&apos;s file if it exists.</source>
        <translation>Die Datei der Tafel ersetzen, falls es sie gibt.</translation>
    </message>
    <message>
        <source>Plate %1</source>
        <translation>Tafel %1</translation>
    </message>
    <message>
        <source>S&amp;pecies</source>
        <translation>A&amp;rten</translation>
    </message>
    <message>
        <source>Each recording is labelled with its sub-folder&apos;s name. Folders within those become groups.</source>
        <translation>Jede Aufnahme erhält den Namen ihres Unterordners als Label. Ordner darin werden Gruppen.</translation>
    </message>
    <message>
        <source>&amp;Sites</source>
        <translation>&amp;Standorte</translation>
    </message>
    <message>
        <source>Each recording gets its site as its place, and no label. A site&apos;s recordings are never split between training and testing. The sites would be: %1.</source>
        <translation>Jede Aufnahme erhält ihren Standort als Ort und kein Label. Die Aufnahmen eines Standorts werden nie auf Training und Test verteilt. Die Standorte wären: %1.</translation>
    </message>
    <message>
        <source>&amp;Neither</source>
        <translation>&amp;Weder noch</translation>
    </message>
    <message>
        <source>The recordings come in with no label and no place.</source>
        <translation>Die Aufnahmen kommen ohne Label und ohne Ort hinzu.</translation>
    </message>
    <message>
        <source>Species or Sites?</source>
        <translation>Arten oder Standorte?</translation>
    </message>
    <message>
        <source>What are the sub-folders of “%1”?</source>
        <translation>Wofür stehen die Unterordner von „%1“?</translation>
    </message>
    <message>
        <source>Sort the &amp;Unknown Songs into Types</source>
        <translation>Unbekannte Gesänge nach T&amp;ypen sortieren</translation>
    </message>
    <message>
        <source>Song types are kept with a project, and none is open.</source>
        <translation>Gesangstypen werden bei einem Projekt gespeichert, und keines ist geöffnet.</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Neues Projekt…</translation>
    </message>
    <message>
        <source>Sort Unknown Songs</source>
        <translation>Unbekannte Gesänge sortieren</translation>
    </message>
    <message>
        <source>No detection</source>
        <translation>Keine Detektion</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Refined from %1</source>
        <translation>Präzisiert aus %1</translation>
    </message>
    <message>
        <source>Missed by the model</source>
        <translation>Vom Modell verpasst</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Zurückgestellt</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>judged by %1</source>
        <translation>beurteilt von %1</translation>
    </message>
    <message>
        <source>Its recordings have no clock time.</source>
        <translation>Seine Aufnahmen haben keine Uhrzeit.</translation>
    </message>
    <message>
        <source>A recording is stamped %1. Its local time and its night need a time zone.</source>
        <translation>Eine Aufnahme trägt den Zeitstempel %1. Ihre Ortszeit und ihre Nacht brauchen eine Zeitzone.</translation>
    </message>
    <message>
        <source>A recording stamped %1 began at %2 local time, in the night of %3.</source>
        <translation>Eine Aufnahme mit dem Zeitstempel %1 begann um %2 Ortszeit, in der Nacht vom %3.</translation>
    </message>
    <message>
        <source>A recording stamped %1 began at about %2, to judge by the longitude, in the night of %3.</source>
        <translation>Eine Aufnahme mit dem Zeitstempel %1 begann dem Längengrad nach etwa um %2, in der Nacht vom %3.</translation>
    </message>
    <message>
        <source>The sun set at %1.</source>
        <translation>Die Sonne ging um %1 unter.</translation>
    </message>
    <message>
        <source>There was no sunset.</source>
        <translation>Es gab keinen Sonnenuntergang.</translation>
    </message>
    <message>
        <source>Time from sunset needs a time zone and a position.</source>
        <translation>Die Zeit ab Sonnenuntergang braucht eine Zeitzone und eine Position.</translation>
    </message>
    <message>
        <source>Local time</source>
        <translation>Ortszeit</translation>
    </message>
    <message>
        <source>Export the Detection History</source>
        <translation>Nachweishistorie exportieren</translation>
    </message>
    <message>
        <source>Export Occurrences</source>
        <translation>Fundnachweise exportieren</translation>
    </message>
    <message>
        <source>Export a Darwin Core Archive into a Folder</source>
        <translation>Ein Darwin-Core-Archiv in einen Ordner exportieren</translation>
    </message>
    <message>
        <source>Replace the earlier archive?</source>
        <translation>Das frühere Archiv ersetzen?</translation>
    </message>
    <message>
        <source>Report with &amp;Methods…</source>
        <translation>Bericht mit &amp;Methoden…</translation>
    </message>
    <message>
        <source>Detection Histor&amp;y as CSV…</source>
        <translation>Nachweis&amp;historie als CSV…</translation>
    </message>
    <message>
        <source>&amp;Occurrences in Darwin Core…</source>
        <translation>&amp;Fundnachweise in Darwin Core…</translation>
    </message>
    <message>
        <source>Darwin &amp;Core Archive…</source>
        <translation>Darwin-&amp;Core-Archiv…</translation>
    </message>
    <message>
        <source>Each Site&apos;s Ho&amp;urs as CSV…</source>
        <translation>St&amp;unden je Standort als CSV…</translation>
    </message>
    <message>
        <source>Each S&amp;ite&apos;s Dates as CSV…</source>
        <translation>Daten &amp;je Standort als CSV…</translation>
    </message>
    <message>
        <source>Review some of the sample first.</source>
        <translation>Prüfen Sie zuerst einen Teil der Stichprobe.</translation>
    </message>
    <message>
        <source>Every label</source>
        <translation>Alle Labels</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV-Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Thresholds…</source>
        <translation>Schwellen…</translation>
    </message>
    <message>
        <source>Judged Sample…</source>
        <translation>Beurteilte Stichprobe…</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>Abbildung…</translation>
    </message>
    <message>
        <source>is in a compressed format of Wildlife Acoustics, which Tymbal cannot read; convert it to WAV with their program Kaleidoscope</source>
        <translation>hat ein komprimiertes Format von Wildlife Acoustics, das Tymbal nicht lesen kann; wandeln Sie es mit deren Programm Kaleidoscope in WAV um</translation>
    </message>
    <message>
        <source>is a zero-crossing file, which holds no sound; use the recorder&apos;s full-spectrum WAV files</source>
        <translation>ist eine Nulldurchgangsdatei, die keinen Ton enthält; verwenden Sie die Vollspektrum-WAV-Dateien des Rekorders</translation>
    </message>
    <message>
        <source>has no header to give its sample rate; convert it to WAV with the recorder&apos;s own program</source>
        <translation>hat keinen Header, der die Abtastrate angibt; wandeln Sie es mit dem Programm des Rekorders in WAV um</translation>
    </message>
    <message>
        <source>is a link to %1, which does not exist</source>
        <translation>ist eine Verknüpfung zu %1, das nicht existiert</translation>
    </message>
    <message>
        <source>has a name that is not UTF-8; rename it, or convert many names at once with convmv</source>
        <translation>hat einen Namen, der nicht in UTF-8 kodiert ist; benennen Sie es um, oder wandeln Sie viele Namen auf einmal mit convmv um</translation>
    </message>
    <message>
        <source>lies in a folder that cannot be read</source>
        <translation>liegt in einem Ordner, der nicht gelesen werden kann</translation>
    </message>
    <message>
        <source>%1: changes its sample rate or channels after %2, and only the sound before that is used; convert it to WAV or FLAC to use it all</source>
        <translation>%1: wechselt nach %2 die Abtastrate oder die Kanäle, und nur der Ton davor wird verwendet; wandeln Sie es in WAV oder FLAC um, um alles zu verwenden</translation>
    </message>
    <message>
        <source>needs FFmpeg&apos;s libraries; install them (%1)</source>
        <translation>braucht die Bibliotheken von FFmpeg; installieren Sie sie (%1)</translation>
    </message>
    <message>
        <source>was cut short or never finished, so it lacks the index to its sound; copy it again from the phone or camera</source>
        <translation>wurde abgeschnitten oder nie abgeschlossen, daher fehlt der Index zum Ton; kopieren Sie es erneut vom Telefon oder von der Kamera</translation>
    </message>
    <message>
        <source>is a video without sound</source>
        <translation>ist ein Video ohne Ton</translation>
    </message>
    <message>
        <source>has sound in an encoding that Tymbal cannot read; convert it to WAV or FLAC</source>
        <translation>enthält Ton in einer Kodierung, die Tymbal nicht lesen kann; wandeln Sie es in WAV oder FLAC um</translation>
    </message>
    <message>
        <source>is protected against copying (DRM), so Tymbal cannot read it</source>
        <translation>ist kopiergeschützt (DRM), daher kann Tymbal es nicht lesen</translation>
    </message>
    <message>
        <source>is too long for its format, whose index would take over %1 MB; convert it to FLAC</source>
        <translation>ist zu lang für sein Format, dessen Index über %1 MB bräuchte; wandeln Sie es in FLAC um</translation>
    </message>
    <message>
        <source>is not audio in a format that Tymbal reads (WAV, FLAC, MP3, M4A and others)</source>
        <translation>ist kein Audio in einem Format, das Tymbal liest (WAV, FLAC, MP3, M4A und andere)</translation>
    </message>
    <message>
        <source>is left out, since it cannot be drawn from the deposit&apos;s audio (%1)</source>
        <translation>fehlt, da sie sich aus den Audiodateien des Datenpakets nicht zeichnen lässt (%1)</translation>
    </message>
    <message>
        <source>Its plates are not drawn. For a deposit with them, run tymbal PROJECT --deposit DIR.</source>
        <translation>Die Tafeln sind nicht gezeichnet. Ein Datenpaket mit ihnen schreibt tymbal PROJECT --deposit DIR.</translation>
    </message>
    <message>
        <source>only yours</source>
        <translation>nur bei Ihnen</translation>
    </message>
    <message>
        <source>taking this deletes it</source>
        <translation>wer dies übernimmt, löscht es</translation>
    </message>
    <message>
        <source>Such labels are cut to fit, and those above the band are marked as doubtful.</source>
        <translation>Solche Labels werden passend gekürzt, und die oberhalb des Bandes werden als zweifelhaft markiert.</translation>
    </message>
    <message>
        <source>Such labels are cut to fit.</source>
        <translation>Solche Labels werden passend gekürzt.</translation>
    </message>
    <message>
        <source>Further warnings of this kind: %L1.</source>
        <translation>Weitere Warnungen dieser Art: %L1.</translation>
    </message>
    <message>
        <source>has %1 past the end of %2, %3</source>
        <translation>hat %1 nach dem Ende von %2, %3</translation>
    </message>
    <message>
        <source>has %1 before the start of %2, %3</source>
        <translation>hat %1 vor dem Beginn von %2, %3</translation>
    </message>
    <message>
        <source>has %1 above the band of %2, %3</source>
        <translation>hat %1 oberhalb des Bandes von %2, %3</translation>
    </message>
    <message>
        <source>has %1 partly past the end of %2, %3</source>
        <translation>hat %1 teilweise nach dem Ende von %2, %3</translation>
    </message>
    <message>
        <source>has %1 partly before the start of %2, %3</source>
        <translation>hat %1 teilweise vor dem Beginn von %2, %3</translation>
    </message>
    <message>
        <source>has %1 partly above the band of %2, %3</source>
        <translation>hat %1 teilweise oberhalb des Bandes von %2, %3</translation>
    </message>
    <message>
        <source>the audio</source>
        <translation>der Aufnahme</translation>
    </message>
    <message>
        <source>on line %1</source>
        <translation>in Zeile %1</translation>
    </message>
    <message>
        <source>at %L1 s</source>
        <translation>bei %L1 s</translation>
    </message>
    <message>
        <source>the first %1</source>
        <translation>das erste %1</translation>
    </message>
    <message>
        <source>a logger whose clock agreed with the recorder&apos;s</source>
        <translation>einen Logger, dessen Uhr wie die des Rekorders ging</translation>
    </message>
    <message>
        <source>Recordings that name no time zone were taken to be on %1.</source>
        <translation>Für Aufnahmen ohne Zeitzone wurde %1 angenommen.</translation>
    </message>
    <message>
        <source>The logger&apos;s clock was taken to be on %1.</source>
        <translation>Für die Uhr des Loggers wurde %1 angenommen.</translation>
    </message>
    <message>
        <source>Each row gives a label for each of these columns that holds 1: %1.</source>
        <translation>Jede Zeile ergibt ein Label für jede dieser Spalten, die 1 enthält: %1.</translation>
    </message>
    <message>
        <source>Each row gives a proposal for each of these columns whose confidence is at least one half: %1.</source>
        <translation>Jede Zeile ergibt einen Vorschlag für jede dieser Spalten, deren Konfidenz mindestens 0,5 beträgt: %1.</translation>
    </message>
    <message>
        <source>has %1 on line %2, under %3, which is unlike the rest of that column</source>
        <translation>enthält %1 in Zeile %2 unter %3, was nicht zum Rest dieser Spalte passt</translation>
    </message>
    <message>
        <source>Manual label</source>
        <translation>Manuelles Label</translation>
    </message>
    <message>
        <source>Rows with a name under &quot;%1&quot; are confirmed with that name: %2.</source>
        <translation>Zeilen mit einem Namen unter „%1“ sind mit diesem Namen bestätigt: %2.</translation>
    </message>
    <message>
        <source>Rows with a name under &quot;%1&quot; are proposed with that name: %2.</source>
        <translation>Zeilen mit einem Namen unter „%1“ sind mit diesem Namen vorgeschlagen: %2.</translation>
    </message>
    <message>
        <source>The labels are BirdNET&apos;s, and not those under &quot;%1&quot;.</source>
        <translation>Die Labels sind die von BirdNET, nicht die unter „%1“.</translation>
    </message>
    <message>
        <source>AviaNZ annotations</source>
        <translation>AviaNZ-Annotationen</translation>
    </message>
    <message>
        <source>is JSON, but neither AviaNZ&apos;s nor BatDetect2&apos;s</source>
        <translation>ist JSON, aber weder von AviaNZ noch von BatDetect2</translation>
    </message>
    <message>
        <source>has a label with no species in segment %1</source>
        <translation>hat in Segment %1 ein Label ohne Art</translation>
    </message>
    <message>
        <source>BatDetect2 results</source>
        <translation>BatDetect2-Ergebnisse</translation>
    </message>
    <message>
        <source>is damaged JSON, on line %1 (%2)</source>
        <translation>ist beschädigtes JSON, in Zeile %1 (%2)</translation>
    </message>
    <message>
        <source>lacks a start, an end or a frequency in segment %1</source>
        <translation>hat in Segment %1 keinen Beginn, kein Ende oder keine Frequenz</translation>
    </message>
    <message>
        <source>has a time in segment %1 that is over the limit of %L2 seconds</source>
        <translation>hat in Segment %1 eine Zeit über der Grenze von %L2 Sekunden</translation>
    </message>
    <message>
        <source>has a frequency in segment %1 that is over the limit of %L2 Hz</source>
        <translation>hat in Segment %1 eine Frequenz über der Grenze von %L2 Hz</translation>
    </message>
    <message>
        <source>a time within a recording, of at most %L1 seconds</source>
        <translation>eine Zeit innerhalb einer Aufnahme, von höchstens %L1 Sekunden</translation>
    </message>
    <message>
        <source>Every label ends in a score, so they are taken for a program&apos;s proposals.</source>
        <translation>Jedes Label endet mit einem Score, daher gelten sie als Vorschläge eines Programms.</translation>
    </message>
    <message>
        <source>places its selections within their files only by sample number; give the sample rate, with --rate or --audio</source>
        <translation>verortet die Auswahlen in ihren Dateien nur über Sample-Nummern; geben Sie die Abtastrate an, mit --rate oder --audio</translation>
    </message>
    <message>
        <source>has a file offset on line %1 that is not from 0 to the limit of %L2 seconds</source>
        <translation>hat in Zeile %1 einen „File Offset“, der nicht zwischen 0 und der Grenze von %L2 Sekunden liegt</translation>
    </message>
    <message>
        <source>Begin Time runs on through these files, in this order: %1.</source>
        <translation>Begin Time läuft in dieser Reihenfolge durch die Dateien weiter: %1.</translation>
    </message>
    <message>
        <source>Begin Time is within each file, so open the table in Raven as a sound selection table.</source>
        <translation>Begin Time gilt innerhalb jeder Datei; öffnen Sie die Tabelle in Raven daher als „Sound Selection Table“.</translation>
    </message>
    <message>
        <source>For times that run on through the files, put this audio beside %1: %2.</source>
        <translation>Für Zeiten, die durch die Dateien weiterlaufen, legen Sie diese Audiodateien neben %1: %2.</translation>
    </message>
    <message>
        <source>This table has only common names. For scientific ones, put BirdNET&apos;s CSV or its species_list.txt beside it.</source>
        <translation>Diese Tabelle hat nur Trivialnamen. Für wissenschaftliche Namen legen Sie die CSV-Datei oder die species_list.txt von BirdNET daneben.</translation>
    </message>
    <message>
        <source>Audition markers</source>
        <translation>Audition-Marken</translation>
    </message>
    <message>
        <source>has the time format %1 on line %2; export all its markers as decimal, or all as samples</source>
        <translation>hat in Zeile %2 das Zeitformat %1; exportieren Sie alle Marken dezimal oder alle in Samples</translation>
    </message>
    <message>
        <source>Chirpity results</source>
        <translation>Chirpity-Ergebnisse</translation>
    </message>
    <message>
        <source>Rows whose dates have no seconds, as on line %1, are taken to last 3 s.</source>
        <translation>Für Zeilen, deren Datum keine Sekunden hat, wie Zeile %1, wird eine Dauer von 3 s angenommen.</translation>
    </message>
    <message>
        <source>SongExplorer annotations</source>
        <translation>SongExplorer-Annotationen</translation>
    </message>
    <message>
        <source>The second column is taken for Sonic Visualiser&apos;s values, and not for end times.</source>
        <translation>Die zweite Spalte gilt als Werte von Sonic Visualiser, nicht als Endzeiten.</translation>
    </message>
    <message>
        <source>Tadarida detections</source>
        <translation>Tadarida-Detektionen</translation>
    </message>
    <message>
        <source>a time within a recording, up to the limit of %L1 seconds</source>
        <translation>eine Zeit innerhalb einer Aufnahme bis zur Grenze von %L1 Sekunden</translation>
    </message>
    <message>
        <source>has %1 under %2, which may be a time of day; choose that column for the start only if it counts from the start of the recording</source>
        <translation>enthält %1 unter %2, was eine Uhrzeit sein kann; wählen Sie diese Spalte nur als Beginn, wenn sie ab dem Beginn der Aufnahme zählt</translation>
    </message>
    <message>
        <source>does not say whether its times, which are large whole numbers, are in seconds, milliseconds or samples</source>
        <translation>gibt nicht an, ob die Zeiten, die große ganze Zahlen sind, in Sekunden, Millisekunden oder Samples sind</translation>
    </message>
    <message>
        <source>Rows with no times, as on line %1, are left out.</source>
        <translation>Zeilen ohne Zeiten, wie Zeile %1, werden ausgelassen.</translation>
    </message>
    <message>
        <source>a frequency up to the limit of %L1 Hz</source>
        <translation>eine Frequenz bis zur Grenze von %L1 Hz</translation>
    </message>
    <message>
        <source>The scores under %1 are taken for percentages.</source>
        <translation>Die Werte unter %1 gelten als Prozentangaben.</translation>
    </message>
    <message>
        <source>The scores under %1 are taken for logits, and give confidences from 0 to 1.</source>
        <translation>Die Werte unter %1 gelten als Logits und ergeben Konfidenzen von 0 bis 1.</translation>
    </message>
    <message>
        <source>The scores under %1 are on no known scale, and give no confidence.</source>
        <translation>Die Werte unter %1 haben keine bekannte Skala und ergeben keine Konfidenz.</translation>
    </message>
    <message>
        <source>has no column that is clearly the one for &quot;%1&quot;</source>
        <translation>hat keine Spalte, die eindeutig zu „%1“ passt</translation>
    </message>
    <message>
        <source>Columns taken: %1.</source>
        <translation>Verwendete Spalten: %1.</translation>
    </message>
    <message>
        <source>Not taken: %1.</source>
        <translation>Nicht verwendet: %1.</translation>
    </message>
    <message>
        <source>%1 (column %2)</source>
        <translation>%1 (Spalte %2)</translation>
    </message>
    <message>
        <source>has several columns that could be the one for &quot;%1&quot;: %2</source>
        <translation>hat mehrere Spalten, die zu „%1“ passen könnten: %2</translation>
    </message>
    <message>
        <source>Genus</source>
        <translation>Gattung</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Numbers that a comma parts, in rows with one cell too many, were read as decimals.</source>
        <translation>In Zeilen mit einer Zelle zu viel wurden durch ein Komma getrennte Zahlen als Dezimalzahlen gelesen.</translation>
    </message>
    <message>
        <source>T1, in the soil (°C)</source>
        <translation>T1, im Boden (°C)</translation>
    </message>
    <message>
        <source>T2, at the surface (°C)</source>
        <translation>T2, an der Oberfläche (°C)</translation>
    </message>
    <message>
        <source>T3, in the air (°C)</source>
        <translation>T3, in der Luft (°C)</translation>
    </message>
    <message>
        <source>has no row with both a time and a temperature in its first %1 lines</source>
        <translation>hat in den ersten %1 Zeilen keine mit Zeit und Temperatur</translation>
    </message>
    <message>
        <source>%1 as in %2</source>
        <translation>%1 wie in %2</translation>
    </message>
    <message>
        <source>a recorder on the local time that the log notes</source>
        <translation>einen Rekorder mit der Ortszeit, die das Protokoll nennt</translation>
    </message>
    <message>
        <source>a recorder that followed summer time</source>
        <translation>einen Rekorder, der die Zeitumstellung mitmachte</translation>
    </message>
    <message>
        <source>a recorder that stayed on summer time</source>
        <translation>einen Rekorder, der auf Sommerzeit blieb</translation>
    </message>
    <message>
        <source>a recorder that stayed on winter time</source>
        <translation>einen Rekorder, der auf Winterzeit blieb</translation>
    </message>
    <message>
        <source>a recorder whose clock agreed with the log&apos;s times</source>
        <translation>einen Rekorder, dessen Uhr zu den Zeiten des Protokolls passte</translation>
    </message>
    <message>
        <source>Its times are in %1, which was read as %2.</source>
        <translation>Die Zeiten sind in %1 angegeben, was als %2 gelesen wurde.</translation>
    </message>
    <message>
        <source>Machine&apos;s score</source>
        <translation>Score einer Maschine</translation>
    </message>
    <message>
        <source>It gives no labels.</source>
        <translation>Es enthält keine Labels.</translation>
    </message>
    <message>
        <source>Its temperatures name no unit, and were taken as °F.</source>
        <translation>Seine Temperaturen nennen keine Einheit und wurden als °F gelesen.</translation>
    </message>
    <message>
        <source>Labels that are a machine&apos;s guesses: %L1. They were kept in the field &quot;%2&quot;, and nothing trains on them.</source>
        <translation>Labels, die eine Maschine vermutet hat: %L1. Sie stehen im Feld „%2“, und nichts wird mit ihnen trainiert.</translation>
    </message>
    <message>
        <source>has temperatures that are unclear or not believable: %L1, the first on line %2</source>
        <translation>hat unklare oder unglaubwürdige Temperaturen: %L1, die erste in Zeile %2</translation>
    </message>
    <message>
        <source>has no header row with a &quot;%1&quot; column within the limit of %2 lines from its top</source>
        <translation>hat innerhalb der Grenze von %2 Zeilen ab dem Anfang keine Kopfzeile mit einer Spalte „%1“</translation>
    </message>
    <message>
        <source>&quot;--zone&quot; with the zone of the clock that names none</source>
        <translation>„--zone“ mit der Zone der Uhr, die keine nennt</translation>
    </message>
    <message>
        <source>Its column of temperatures, by heading or number; or ROLE=COLUMN, which may be repeated. Roles: %1.</source>
        <translation>Ihre Temperaturspalte, als Überschrift oder Nummer; oder ROLE=COLUMN, mehrfach möglich. Rollen: %1.</translation>
    </message>
    <message>
        <source>%1, where N is one of: %2</source>
        <translation>%1, wobei N eines davon ist: %2</translation>
    </message>
    <message>
        <source>--%1 takes ROLE=COLUMN, not &quot;%2&quot;; the roles are: %3</source>
        <translation>--%1 erwartet ROLLE=SPALTE, nicht „%2“; die Rollen sind: %3</translation>
    </message>
    <message>
        <source>Say how to read it, with:</source>
        <translation>Geben Sie an, wie die Datei zu lesen ist, mit:</translation>
    </message>
    <message>
        <source>As --column, for the manifest of --test.</source>
        <translation>Wie --column, für das Manifest von --test.</translation>
    </message>
    <message>
        <source>In place of an end, --column duration=N gives lengths, and --column end=none makes points.</source>
        <translation>Statt eines Endes gibt --column duration=N Längen an, und --column end=none ergibt Zeitpunkte.</translation>
    </message>
    <message>
        <source>Proposals have [proposed] after their label. Delete that to confirm one.</source>
        <translation>Bei Vorschlägen steht [proposed] hinter dem Label. Löschen Sie das, um einen zu bestätigen.</translation>
    </message>
    <message>
        <source>s, ms, min or samples, where the headings do not say.</source>
        <translation>s, ms, min oder samples, wenn die Überschriften es nicht sagen.</translation>
    </message>
    <message>
        <source>Warning: %1 If a person has checked them all, add &quot;%2&quot;.</source>
        <translation>Warnung: %1 Hat ein Mensch alle geprüft, ergänzen Sie „%2“.</translation>
    </message>
    <message>
        <source>A date and a temperature are needed. The time of day may be in the date&apos;s column. Take the temperature that was measured nearest to the singer.</source>
        <translation>Datum und Temperatur sind nötig. Die Uhrzeit darf in der Spalte des Datums stehen. Wählen Sie die Temperatur, die dem Sänger am nächsten gemessen wurde.</translation>
    </message>
    <message>
        <source>Choose Columns…</source>
        <translation>Spalten wählen…</translation>
    </message>
    <message>
        <source>What do the columns of %1 hold?</source>
        <translation>Was enthalten die Spalten von %1?</translation>
    </message>
    <message>
        <source>Clock set to %1</source>
        <translation>Uhr auf %1 gestellt</translation>
    </message>
    <message>
        <source>Only the audio files are needed. A row with a machine&apos;s score gets no label, unless its status is confirmed. Other columns become fields of the recordings.</source>
        <translation>Nur die Audiodateien sind nötig. Eine Zeile mit dem Score einer Maschine erhält kein Label, außer ihr Status ist bestätigt. Andere Spalten werden zu Feldern der Aufnahmen.</translation>
    </message>
    <message>
        <source>--deposit takes one project and no other option.</source>
        <translation>--deposit nimmt ein Projekt und keine weitere Option.</translation>
    </message>
    <message>
        <source>Write the project&apos;s deposit, with its plates, and open no window.</source>
        <translation>Das Datenpaket des Projekts samt Tafeln schreiben, ohne ein Fenster zu öffnen.</translation>
    </message>
    <message>
        <source>Each row gives a label for each of these columns that holds POS, and a doubtful one for UNK: %1.</source>
        <translation>Jede Zeile ergibt ein Label für jede dieser Spalten, die POS enthält, und ein zweifelhaftes für UNK: %1.</translation>
    </message>
    <message>
        <source>In the larger classes, noisy copies were made of a systematic sample of the instances, and weighted to stand for all.</source>
        <translation>In den größeren Klassen wurden verrauschte Kopien von einer systematischen Stichprobe der Instanzen erzeugt und so gewichtet, dass sie für alle stehen.</translation>
    </message>
    <message>
        <source>With more than %L1 training instances, the SVM&apos;s kernel was taken on the principal components that held %2% of the variance, unless those were over three quarters of all, and any pair of classes with more than %L1 was trained as a cascade of random parts.</source>
        <translation>Bei mehr als %L1 Trainingsinstanzen wurde der Kern der SVM auf den Hauptkomponenten berechnet, die %2 % der Varianz enthielten, sofern das nicht über drei Viertel aller waren, und jedes Klassenpaar mit mehr als %L1 wurde als Kaskade zufälliger Teile trainiert.</translation>
    </message>
    <message>
        <source>This model learnt from the syllables of an earlier detector. Train it again.</source>
        <translation>Dieses Modell hat aus den Silben eines früheren Detektors gelernt. Trainieren Sie es neu.</translation>
    </message>
</context>
<context>
    <name>tymbal::ActivityChoices</name>
    <message>
        <source>Above thresholds</source>
        <translation>Ab den Schwellen</translation>
    </message>
    <message>
        <source>Verified only</source>
        <translation>Nur verifizierte</translation>
    </message>
    <message>
        <source>All detections</source>
        <translation>Alle Detektionen</translation>
    </message>
    <message>
        <source>Which records count</source>
        <translation>Welche Nachweise zählen</translation>
    </message>
    <message>
        <source>What counts here and in exports. A label has a threshold of its own once you have validated it. What you verified always counts.</source>
        <translation>Was hier und in Exporten zählt. Ein Label hat eine eigene Schwelle, sobald Sie es validiert haben. Was Sie verifiziert haben, zählt immer.</translation>
    </message>
    <message>
        <source>Confidence ≥ </source>
        <translation>Konfidenz ≥ </translation>
    </message>
    <message>
        <source>Any confidence</source>
        <translation>Jede Konfidenz</translation>
    </message>
    <message>
        <source>Least confidence that counts</source>
        <translation>Geringste Konfidenz, die zählt</translation>
    </message>
    <message>
        <source>Less sure detections are left out here and in exports, unless you verified them.</source>
        <translation>Weniger sichere Detektionen fehlen hier und in Exporten, sofern Sie sie nicht verifiziert haben.</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>Detektionen</translation>
    </message>
    <message>
        <source>Minutes of Song</source>
        <translation>Gesangsminuten</translation>
    </message>
    <message>
        <source>Nights, by the Clock</source>
        <translation>Nächte, nach der Uhr</translation>
    </message>
    <message>
        <source>Nights, from Sunset</source>
        <translation>Nächte, ab Sonnenuntergang</translation>
    </message>
    <message>
        <source>Calendar Days</source>
        <translation>Kalendertage</translation>
    </message>
    <message>
        <source>The Model&apos;s Classes</source>
        <translation>Klassen des Modells</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Raised to %1</source>
        <translation>Zusammengefasst nach %1</translation>
    </message>
</context>
<context>
    <name>tymbal::ActivityPanel</name>
    <message>
        <source>By Hour</source>
        <translation>Nach Stunde</translation>
    </message>
    <message>
        <source>By Date</source>
        <translation>Nach Datum</translation>
    </message>
    <message>
        <source>By Site</source>
        <translation>Nach Standort</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Labels by site</source>
        <translation>Labels nach Standort</translation>
    </message>
    <message>
        <source>These recordings have no clock time. Tymbal reads it from a recorder&apos;s notes, or from a name such as 20240630_211500.wav. By Site needs none.</source>
        <translation>Diese Aufnahmen haben keine Uhrzeit. Tymbal liest sie aus den Metadaten des Rekorders oder aus einem Namen wie 20240630_211500.wav. „Nach Standort“ braucht keine.</translation>
    </message>
    <message>
        <source>Activity appears here as recordings are finished.</source>
        <translation>Die Aktivität erscheint hier, sobald Aufnahmen ausgewertet sind.</translation>
    </message>
    <message>
        <source>Hours recorded</source>
        <translation>Aufnahmestunden</translation>
    </message>
    <message>
        <source>Grey cells were not listened for: nothing was recorded there at a sample rate that holds the song.</source>
        <translation>In grauen Zellen wurde nicht gesucht: Dort gibt es keine Aufnahme, deren Abtastrate für den Gesang reicht.</translation>
    </message>
    <message>
        <source>%1 in %2 h</source>
        <translation>%1 in %2 h</translation>
    </message>
    <message>
        <source>S&amp;ites…</source>
        <translation>Sta&amp;ndorte…</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Sites…</source>
        <translation>Standorte…</translation>
    </message>
    <message>
        <source>Each site&apos;s time zone and position.</source>
        <translation>Zeitzone und Position jedes Standorts.</translation>
    </message>
    <message>
        <source>All sites</source>
        <translation>Alle Standorte</translation>
    </message>
    <message>
        <source>Time from sunset needs a position and a time zone, and a night in which the sun sets. Give the first two under Sites.</source>
        <translation>Die Zeit ab Sonnenuntergang braucht eine Position, eine Zeitzone und eine Nacht, in der die Sonne untergeht. Geben Sie die ersten beiden unter Standorte an.</translation>
    </message>
    <message>
        <source>only as %1</source>
        <translation>nur als %1</translation>
    </message>
</context>
<context>
    <name>tymbal::AddedSongs</name>
    <message>
        <source>Add a Second Species</source>
        <translation>Zweite Art hinzufügen</translation>
    </message>
    <message>
        <source>Which other species sings in this box?</source>
        <translation>Welche weitere Art singt in diesem Rahmen?</translation>
    </message>
    <message>
        <source>Add a Missed Song</source>
        <translation>Übersehenen Gesang hinzufügen</translation>
    </message>
    <message>
        <source>Which species sings in the box that you drew?</source>
        <translation>Welche Art singt in dem Rahmen, den Sie gezogen haben?</translation>
    </message>
    <message>
        <source>This box has “%1” already.</source>
        <translation>Dieser Rahmen hat „%1“ schon.</translation>
    </message>
    <message>
        <source>Added a song of “%1”.</source>
        <translation>Ein Gesang von „%1“ wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>Take Added Song Back</source>
        <translation>Hinzugefügten Gesang zurücknehmen</translation>
    </message>
</context>
<context>
    <name>tymbal::AnnotateWorkspace</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>L&amp;isten</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>&amp;Segments</source>
        <translation>&amp;Segmente</translation>
    </message>
    <message>
        <source>&amp;Detect</source>
        <translation>D&amp;etektion</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>&amp;Labels</source>
        <translation>&amp;Labels</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>Re&amp;cordings</source>
        <translation>A&amp;ufnahmen</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xport</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Detektion</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>That recording is no longer in the project.</source>
        <translation>Diese Aufnahme ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>Type E&amp;xact Times</source>
        <translation>E&amp;xakte Zeiten eingeben</translation>
    </message>
    <message>
        <source>Type the Song T&amp;ype</source>
        <translation>&amp;Gesangstyp eingeben</translation>
    </message>
    <message>
        <source>Type a N&amp;ote</source>
        <translation>N&amp;otiz eingeben</translation>
    </message>
    <message>
        <source>Fea&amp;tures as a Table…</source>
        <translation>&amp;Merkmale als Tabelle…</translation>
    </message>
    <message>
        <source>Keyboard to the Next &amp;Pane</source>
        <translation>Tastatur zum nächsten B&amp;ereich</translation>
    </message>
    <message>
        <source>Keyboard to the Next Control</source>
        <translation>Tastatur zum nächsten Element</translation>
    </message>
    <message>
        <source>Keyboard to the Previous Control</source>
        <translation>Tastatur zum vorigen Element</translation>
    </message>
    <message>
        <source>Variants in P&amp;itch, Speed and Noise…</source>
        <translation>&amp;Varianten in Tonhöhe, Tempo und Rauschen…</translation>
    </message>
</context>
<context>
    <name>tymbal::AudioWatch</name>
    <message>
        <source>Audio has changed on disk: %1. The new sound is shown and measured. Its segments were kept, so check that they still fit.</source>
        <translation>Audio wurde auf dem Datenträger geändert: %1. Angezeigt und gemessen wird das neue Audio. Die Segmente blieben erhalten; prüfen Sie, ob sie noch passen.</translation>
    </message>
    <message>
        <source>%1 audio file is not where it was. Its labels are safe.</source>
        <translation>%1 Audiodatei ist nicht mehr an ihrem Ort. Ihre Labels bleiben erhalten.</translation>
    </message>
    <message>
        <source>%1 audio files are not where they were. Their labels are safe.</source>
        <translation>%1 Audiodateien sind nicht mehr an ihrem Ort. Ihre Labels bleiben erhalten.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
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
        <translation>bis</translation>
    </message>
    <message>
        <source>Lowest frequency</source>
        <translation>Tiefste Frequenz</translation>
    </message>
    <message>
        <source>Highest frequency</source>
        <translation>Höchste Frequenz</translation>
    </message>
    <message>
        <source>Frequency band</source>
        <translation>Frequenzband</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Automatic is the widest band that all the recordings have. With your own, recordings whose sample rate is too low for it are left out.</source>
        <translation>„Automatisch“ ist das breiteste Band, das alle Aufnahmen haben. Bei einem eigenen werden Aufnahmen mit zu niedriger Abtastrate ausgelassen.</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automatisch: %1</translation>
    </message>
</context>
<context>
    <name>tymbal::Banner</name>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Next (%1 more)</source>
        <translation>Weiter (noch %1)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>tymbal::Capture</name>
    <message>
        <source>The sound device “%1” has stopped working.</source>
        <translation>Das Audiogerät „%1“ funktioniert nicht mehr.</translation>
    </message>
</context>
<context>
    <name>tymbal::CaptureDialog</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>%1 at %2, which holds sound up to %3</source>
        <translation>%1 mit %2, für Schall bis %3</translation>
    </message>
    <message>
        <source>%1 channel</source>
        <translation>%1 Kanal</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 Kanäle</translation>
    </message>
    <message>
        <source>Choose a microphone to try again.</source>
        <translation>Wählen Sie ein Mikrofon, um es erneut zu versuchen.</translation>
    </message>
    <message>
        <source>Choose a Folder for the Recordings</source>
        <translation>Ordner für die Aufnahmen wählen</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Not recording</source>
        <translation>Keine Aufnahme läuft</translation>
    </message>
    <message>
        <source>&amp;Microphone</source>
        <translation>&amp;Mikrofon</translation>
    </message>
    <message>
        <source>Recorded %1.</source>
        <translation>%1 aufgenommen.</translation>
    </message>
    <message>
        <source>Nothing was recorded.</source>
        <translation>Es wurde nichts aufgenommen.</translation>
    </message>
    <message>
        <source>The sound has clipped. Turn the microphone&apos;s gain down, or move it away.</source>
        <translation>Der Ton war übersteuert. Senken Sie die Verstärkung des Mikrofons oder rücken Sie es weiter weg.</translation>
    </message>
    <message>
        <source>Highest peak: %1 dB</source>
        <translation>Höchste Spitze: %1 dB</translation>
    </message>
    <message>
        <source>The microphone is silent. Is it muted?</source>
        <translation>Das Mikrofon liefert Stille. Ist es stummgeschaltet?</translation>
    </message>
    <message>
        <source>Recording: %1</source>
        <translation>Aufnahme läuft: %1</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Aufnehmen</translation>
    </message>
</context>
<context>
    <name>tymbal::Capturing</name>
    <message>
        <source>Record from a &amp;Microphone…</source>
        <translation>Mit einem &amp;Mikrofon aufnehmen…</translation>
    </message>
    <message>
        <source>There is no microphone to record from.</source>
        <translation>Es gibt kein Mikrofon zum Aufnehmen.</translation>
    </message>
    <message>
        <source>Tymbal stopped while it was recording. What it had recorded is in %1.</source>
        <translation>Tymbal wurde während einer Aufnahme beendet. Das Aufgenommene liegt in %1.</translation>
    </message>
    <message>
        <source>Add It to the Project</source>
        <translation>Zum Projekt hinzufügen</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>tymbal::CellPanel</name>
    <message>
        <source>Open in Annotate</source>
        <translation>In „Annotieren“ öffnen</translation>
    </message>
    <message>
        <source>Recordings in the chosen cell</source>
        <translation>Aufnahmen in der gewählten Zelle</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Hear the selected sound (Space)</source>
        <translation>Ausgewählten Laut anhören (Leertaste)</translation>
    </message>
    <message>
        <source>See the selected sound (Enter)</source>
        <translation>Ausgewählten Laut ansehen (Eingabe)</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Umlabeln</translation>
    </message>
    <message>
        <source>Give the selected sound another label</source>
        <translation>Dem ausgewählten Laut ein anderes Label geben</translation>
    </message>
    <message>
        <source>That recording is no longer in the project.</source>
        <translation>Diese Aufnahme ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>%1, as predicted</source>
        <translation>%1, wie vorhergesagt</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>Ganze Aufnahme %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 segment</source>
        <translation>%1 Segment</translation>
    </message>
    <message>
        <source>%1 segments</source>
        <translation>%1 Segmente</translation>
    </message>
    <message>
        <source>Nothing there has the label &quot;%1&quot; now. Open it in Annotate to label it.</source>
        <translation>Dort hat jetzt nichts das Label „%1“. Öffnen Sie die Stelle zum Labeln in „Annotieren“.</translation>
    </message>
    <message>
        <source>%1: relabelled as %2.</source>
        <translation>%1: umgelabelt zu %2.</translation>
    </message>
    <message>
        <source>The true class has too few groups to be learnt: only %1 to train on.</source>
        <translation>Die wahre Klasse hat zu wenige Gruppen, um gelernt zu werden: nur %1 zum Trainieren.</translation>
    </message>
    <message>
        <source>A classifier needs several individuals, sites or nights to learn what they share. Record this class in more groups.</source>
        <translation>Ein Klassifikator braucht mehrere Individuen, Standorte oder Nächte, um ihr Gemeinsames zu lernen. Nehmen Sie diese Klasse in mehr Gruppen auf.</translation>
    </message>
    <message>
        <source>Behind a cell
Click a cell to see its recordings. Those off the diagonal were named wrongly.</source>
        <translation>Hinter einer Zelle
Ein Klick auf eine Zelle zeigt ihre Aufnahmen. Die abseits der Diagonale wurden falsch bestimmt.</translation>
    </message>
    <message>
        <source>The test set has no sound of this class.</source>
        <translation>Die Testmenge hat kein Audio dieser Klasse.</translation>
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
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Confidence %1</source>
        <translation>Konfidenz %1</translation>
    </message>
    <message>
        <source>Tested in fold %1</source>
        <translation>Getestet in Fold %1</translation>
    </message>
</context>
<context>
    <name>tymbal::ChannelStack</name>
    <message>
        <source>All channels</source>
        <translation>Alle Kanäle</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
</context>
<context>
    <name>tymbal::CloseUp</name>
    <message>
        <source>Large &amp;View</source>
        <translation>&amp;Großansicht</translation>
    </message>
    <message>
        <source>Detection:</source>
        <translation>Detektion:</translation>
    </message>
    <message>
        <source>Drag a box round any song that was missed.</source>
        <translation>Übersehene Gesänge einrahmen.</translation>
    </message>
    <message>
        <source>Nearest species:</source>
        <translation>Ähnlichste Art:</translation>
    </message>
    <message>
        <source>Confirmed:</source>
        <translation>Bestätigt:</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>The project has no other confirmed song of “%1” to compare this with. Those that you accept will be shown here.</source>
        <translation>Das Projekt hat keinen anderen bestätigten Gesang von „%1“ zum Vergleich. Die von Ihnen angenommenen erscheinen hier.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Show the Large &amp;View</source>
        <translation>Großansicht an&amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Play What Is in View</source>
        <translation>&amp;Sichtbares abspielen</translation>
    </message>
    <message>
        <source>Play Only the Singer&apos;s &amp;Band</source>
        <translation>Nur das &amp;Band des Sängers abspielen</translation>
    </message>
    <message>
        <source>Play the &amp;Confirmed Song</source>
        <translation>Bestätigten Gesang abs&amp;pielen</translation>
    </message>
    <message>
        <source>P&amp;revious Confirmed Song</source>
        <translation>&amp;Voriger bestätigter Gesang</translation>
    </message>
    <message>
        <source>&amp;Next Confirmed Song</source>
        <translation>&amp;Nächster bestätigter Gesang</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>E&amp;inpassen</translation>
    </message>
    <message>
        <source>&amp;Magnify the Singer&apos;s Band</source>
        <translation>Band &amp;des Sängers vergrößern</translation>
    </message>
    <message>
        <source>&amp;Add a Second Species in This Box…</source>
        <translation>Zweite &amp;Art in diesem Rahmen hinzufügen…</translation>
    </message>
    <message>
        <source>To add a song that was missed, drag a box round it.</source>
        <translation>Um einen übersehenen Gesang hinzuzufügen, ziehen Sie einen Rahmen darum.</translation>
    </message>
    <message>
        <source>&amp;Take the Added Song Back</source>
        <translation>&amp;Hinzugefügten Gesang zurücknehmen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Band Only</source>
        <translation>Nur Band</translation>
    </message>
    <message>
        <source>Second Species…</source>
        <translation>Zweite Art…</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Magnify Band</source>
        <translation>Band vergrößern</translation>
    </message>
    <message>
        <source>Large View (V)</source>
        <translation>Groß (V)</translation>
    </message>
</context>
<context>
    <name>tymbal::ColumnsDialog</name>
    <message>
        <source>Choose Columns</source>
        <translation>Spalten wählen</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
</context>
<context>
    <name>tymbal::CompareWorkspace</name>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>&amp;Run Comparison</source>
        <translation>Vergleich &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Cancel Comparison</source>
        <translation>Vergleich &amp;abbrechen</translation>
    </message>
    <message>
        <source>Export Re&amp;port as HTML or PDF…</source>
        <translation>Be&amp;richt als HTML oder PDF exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Figure…</source>
        <translation>A&amp;bbildung exportieren…</translation>
    </message>
    <message>
        <source>Export All &amp;Tables as CSV…</source>
        <translation>Alle &amp;Tabellen als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export One &amp;Matrix as CSV…</source>
        <translation>Eine &amp;Matrix als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export One &amp;Matrix (%1) as CSV…</source>
        <translation>Eine &amp;Matrix (%1) als CSV exportieren…</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Exporting tables</source>
        <translation>Tabellen exportieren</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Run Comparison</source>
        <translation>Vergleich starten</translation>
    </message>
    <message>
        <source>Label in Annotate</source>
        <translation>In „Annotieren“ labeln</translation>
    </message>
    <message>
        <source>Add Recordings…</source>
        <translation>Aufnahmen hinzufügen…</translation>
    </message>
    <message>
        <source>Train and test all that is ticked (%1)</source>
        <translation>Alles Angehakte trainieren und testen (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 trial</source>
        <translation>%1 Versuch</translation>
    </message>
    <message>
        <source>%1 trials</source>
        <translation>%1 Versuche</translation>
    </message>
    <message>
        <source>Past runs (%1)</source>
        <translation>Frühere Läufe (%1)</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>The scores will appear here as they come. You can go on working meanwhile.</source>
        <translation>Die Scores erscheinen hier nach und nach. Sie können inzwischen weiterarbeiten.</translation>
    </message>
    <message>
        <source>No recordings yet</source>
        <translation>Noch keine Aufnahmen</translation>
    </message>
    <message>
        <source>Add recordings of two or more species. In a folder, each sub-folder becomes a label.</source>
        <translation>Fügen Sie Aufnahmen von mindestens zwei Arten hinzu. In einem Ordner wird jeder Unterordner zu einem Label.</translation>
    </message>
    <message>
        <source>Nothing could be compared</source>
        <translation>Nichts konnte verglichen werden</translation>
    </message>
    <message>
        <source>Nothing is labelled yet</source>
        <translation>Noch ist nichts gelabelt</translation>
    </message>
    <message>
        <source>Give labels to whole recordings or to confirmed segments. A comparison needs two or more classes, each from two or more individuals, sites or nights.</source>
        <translation>Labeln Sie ganze Aufnahmen oder bestätigte Segmente. Ein Vergleich braucht mindestens zwei Klassen, jede von mindestens zwei Individuen, Standorten oder Nächten.</translation>
    </message>
    <message>
        <source>Which classifier knows your insects best?</source>
        <translation>Welcher Klassifikator kennt Ihre Insekten am besten?</translation>
    </message>
    <message>
        <source>Each is trained on your labelled sound, and tested on groups of recordings that it has never heard. The settings on the left are a good start.</source>
        <translation>Jeder wird mit Ihrem gelabelten Audio trainiert und an Gruppen von Aufnahmen getestet, die er nie gehört hat. Die Einstellungen links sind ein guter Anfang.</translation>
    </message>
    <message>
        <source>The comparison has finished.</source>
        <translation>Der Vergleich ist abgeschlossen.</translation>
    </message>
    <message>
        <source>The comparison could not go on.</source>
        <translation>Der Vergleich konnte nicht fortgesetzt werden.</translation>
    </message>
    <message>
        <source>Nothing could be compared.</source>
        <translation>Nichts konnte verglichen werden.</translation>
    </message>
    <message>
        <source>Nothing could be compared, so these are the earlier results.</source>
        <translation>Nichts konnte verglichen werden; dies sind die früheren Ergebnisse.</translation>
    </message>
    <message>
        <source>%1 See Compare.</source>
        <translation>%1 Siehe „Vergleichen“.</translation>
    </message>
    <message>
        <source>Trai&amp;n This Trial</source>
        <translation>&amp;Diesen Versuch trainieren</translation>
    </message>
    <message>
        <source>Trains a model with all the settings of the chosen trial, for use in Survey.</source>
        <translation>Trainiert ein Modell mit allen Einstellungen des gewählten Versuchs, zur Verwendung in der Erfassung.</translation>
    </message>
</context>
<context>
    <name>tymbal::ComparisonRunner</name>
    <message>
        <source>Comparing classifiers</source>
        <translation>Klassifikatoren vergleichen</translation>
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
        <translation>Auf einem höheren Rang des Labelbaums trainieren und bewerten.</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>Testmenge</translation>
    </message>
    <message>
        <source>Test every group in turn, or set some recordings aside, such as those of one site, and train on the rest.</source>
        <translation>Jede Gruppe der Reihe nach testen, oder einige Aufnahmen zurückhalten, etwa die eines Standorts, und mit den übrigen trainieren.</translation>
    </message>
    <message>
        <source>Leave some classes out of the run.</source>
        <translation>Einige Klassen aus dem Lauf auslassen.</translation>
    </message>
    <message>
        <source>Nothing is labelled yet.</source>
        <translation>Noch ist nichts gelabelt.</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>%1 class</source>
        <translation>%1 Klasse</translation>
    </message>
    <message>
        <source>%1 classes</source>
        <translation>%1 Klassen</translation>
    </message>
    <message>
        <source>%1 recording</source>
        <translation>%1 Aufnahme</translation>
    </message>
    <message>
        <source>%1 recordings</source>
        <translation>%1 Aufnahmen</translation>
    </message>
    <message>
        <source>%1 group</source>
        <translation>%1 Gruppe</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 Gruppen</translation>
    </message>
    <message>
        <source>%L1 to train on, %L2 to test</source>
        <translation>%L1 zum Trainieren, %L2 zum Testen</translation>
    </message>
    <message>
        <source>Only one group, so not testable: %1</source>
        <translation>Nur eine Gruppe, daher nicht testbar: %1</translation>
    </message>
    <message>
        <source>All Classes…</source>
        <translation>Alle Klassen…</translation>
    </message>
    <message>
        <source>%L1 of %L2 Classes…</source>
        <translation>%L1 von %L2 Klassen…</translation>
    </message>
    <message>
        <source>The labels as they are</source>
        <translation>Labels unverändert</translation>
    </message>
    <message>
        <source>By level %1 of the tree</source>
        <translation>Nach Stufe %1 des Baums</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Test on %1</source>
        <translation>Testen an %1</translation>
    </message>
    <message>
        <source>Test in folds, without the test split</source>
        <translation>In Folds testen, ohne Testmenge</translation>
    </message>
    <message>
        <source>Test in folds of whole groups</source>
        <translation>In Folds ganzer Gruppen testen</translation>
    </message>
    <message>
        <source>Test on a chosen %1…</source>
        <translation>Testmenge nach %1 wählen…</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Which classes take part in the run?</source>
        <translation>Welche Klassen nehmen am Lauf teil?</translation>
    </message>
    <message>
        <source>Test Set</source>
        <translation>Testmenge</translation>
    </message>
    <message>
        <source>Which recordings are tested, by their %1? All the others train.</source>
        <translation>Welche Aufnahmen werden getestet, nach dem Feld %1? Alle anderen dienen dem Training.</translation>
    </message>
</context>
<context>
    <name>tymbal::DetectorPanel</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Fixieren</translation>
    </message>
    <message>
        <source>Fit to My Labels</source>
        <translation>An Labels anpassen</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>In Recording</source>
        <translation>In Aufnahme</translation>
    </message>
    <message>
        <source>In Project</source>
        <translation>Im Projekt</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>What to find</source>
        <translation>Was gesucht wird</translation>
    </message>
    <message>
        <source>Syllables</source>
        <translation>Silben</translation>
    </message>
    <message>
        <source>Echemes</source>
        <translation>Echeme</translation>
    </message>
    <message>
        <source>Locked band</source>
        <translation>Fixiertes Band</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Type a band in kHz, such as 4-5.5, to search only there, in every recording. Empty it to let the detector choose.</source>
        <translation>Geben Sie ein Band in kHz ein, etwa 4-5.5, um in jeder Aufnahme nur dort zu suchen. Bleibt das Feld leer, wählt der Detektor.</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>Least similarity</source>
        <translation>Mindestähnlichkeit</translation>
    </message>
    <message>
        <source>How like the selected segments a sound must be. Lower it to find more.</source>
        <translation>Wie ähnlich ein Laut den ausgewählten Segmenten sein muss. Senken, um mehr zu finden.</translation>
    </message>
    <message>
        <source>Detect in Selection</source>
        <translation>In Auswahl detektieren</translation>
    </message>
    <message>
        <source>Detect in Recording</source>
        <translation>In Aufnahme detektieren</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>Ähnliche suchen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Pulses</source>
        <translation>Pulse</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>Say once what this species&apos; syllables and echemes are. It holds for all its recordings.</source>
        <translation>Legen Sie einmal fest, was die Silben und Echeme dieser Art sind. Das gilt für alle ihre Aufnahmen.</translation>
    </message>
</context>
<context>
    <name>tymbal::DetectorSetupActions</name>
    <message>
        <source>%L1 of the %L2 found (recall %3%), with %L4 wrong (precision %5%)</source>
        <translation>%L1 von %L2 gefunden (Recall %3 %), %L4 falsch (Präzision %5 %)</translation>
    </message>
    <message>
        <source>Lock a &amp;Band</source>
        <translation>Band &amp;fixieren</translation>
    </message>
    <message>
        <source>P&amp;resets</source>
        <translation>&amp;Vorlagen</translation>
    </message>
    <message>
        <source>Fit to My &amp;Labels</source>
        <translation>An &amp;Labels anpassen</translation>
    </message>
    <message>
        <source>Tunes the settings and the band to find what you have marked: the selected segments, or else all the confirmed ones in this recording.</source>
        <translation>Stimmt Einstellungen und Band darauf ab, das von Ihnen Markierte zu finden: die ausgewählten Segmente, sonst alle bestätigten dieser Aufnahme.</translation>
    </message>
    <message>
        <source>Lock the Band of the &amp;Singer Found</source>
        <translation>Band des gefundenen &amp;Sängers fixieren</translation>
    </message>
    <message>
        <source>Lock the Band of the Selected &amp;Box</source>
        <translation>Band der ausgewählten &amp;Box fixieren</translation>
    </message>
    <message>
        <source>&amp;Type a Band to Lock</source>
        <translation>Band zum Fixieren &amp;eingeben</translation>
    </message>
    <message>
        <source>&amp;Unlock the Band</source>
        <translation>Band &amp;freigeben</translation>
    </message>
    <message>
        <source>First select a box around the song on the spectrogram, or a segment that has a band.</source>
        <translation>Wählen Sie zuerst im Spektrogramm eine Box um den Gesang aus oder ein Segment mit Band.</translation>
    </message>
    <message>
        <source>The preview shows no singer yet. Bring the song into view, then lock its band.</source>
        <translation>Die Vorschau zeigt noch keinen Sänger. Holen Sie den Gesang in den Ausschnitt, und fixieren Sie dann sein Band.</translation>
    </message>
    <message>
        <source>Which singer&apos;s band?</source>
        <translation>Das Band welches Sängers?</translation>
    </message>
    <message>
        <source>The detector will search only the band that you lock.</source>
        <translation>Der Detektor durchsucht nur das Band, das Sie fixieren.</translation>
    </message>
    <message>
        <source>The detector now searches only %1, in every recording.</source>
        <translation>Der Detektor durchsucht jetzt nur %1, in jeder Aufnahme.</translation>
    </message>
    <message>
        <source>The detector now chooses the band.</source>
        <translation>Der Detektor wählt das Band jetzt selbst.</translation>
    </message>
    <message>
        <source>&amp;Save as a Preset…</source>
        <translation>Als Vorlage &amp;speichern…</translation>
    </message>
    <message>
        <source>D&amp;elete a Preset</source>
        <translation>Vorlage &amp;löschen</translation>
    </message>
    <message>
        <source>Back to the &amp;Defaults</source>
        <translation>&amp;Zurück zu den Standardwerten</translation>
    </message>
    <message>
        <source>The preset &quot;%1&quot; is deleted.</source>
        <translation>Die Vorlage „%1“ ist gelöscht.</translation>
    </message>
    <message>
        <source>Keep It</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Save as a Preset</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source>A name for this method, level, band and settings:</source>
        <translation>Ein Name für Methode, Ebene, Band und Einstellungen:</translation>
    </message>
    <message>
        <source>Replace the preset &quot;%1&quot;?</source>
        <translation>Die Vorlage „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Saved as the preset &quot;%1&quot;.</source>
        <translation>Als Vorlage „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>There is nothing to fit to. Mark or confirm a few echemes in a row first.</source>
        <translation>Zum Anpassen fehlen Beispiele. Markieren oder bestätigen Sie zuerst einige Echeme in Folge.</translation>
    </message>
    <message>
        <source>There is nothing to fit to. Mark or confirm ten or so syllables in a row first.</source>
        <translation>Zum Anpassen fehlen Beispiele. Markieren oder bestätigen Sie zuerst etwa zehn Silben in Folge.</translation>
    </message>
    <message>
        <source>Fitting the detector</source>
        <translation>Detektor anpassen</translation>
    </message>
    <message>
        <source>Fitted to %1. Before, with no band locked: %2. Now: %3.</source>
        <translation>An %1 angepasst. Vorher, ohne fixiertes Band: %2. Jetzt: %3.</translation>
    </message>
    <message>
        <source>Fitted to %1. Before: %2. Now: %3.</source>
        <translation>An %1 angepasst. Vorher: %2. Jetzt: %3.</translation>
    </message>
    <message>
        <source>On your %1, no settings did better than these with no band locked: %2.</source>
        <translation>Für Ihre Beispiele (%1) waren keine Einstellungen besser als diese ohne fixiertes Band: %2.</translation>
    </message>
    <message>
        <source>On your %1, no settings did better than these: %2.</source>
        <translation>Für Ihre Beispiele (%1) waren keine Einstellungen besser als diese: %2.</translation>
    </message>
    <message>
        <source>The scores are on those same examples, so other sound may do worse.</source>
        <translation>Die Scores gelten für ebendiese Beispiele; anderes Audio kann schlechter abschneiden.</translation>
    </message>
    <message>
        <source>Restore Settings</source>
        <translation>Einstellungen zurückholen</translation>
    </message>
    <message>
        <source>There is nothing to fit to. Mark or confirm some segments of the chosen level first.</source>
        <translation>Es gibt nichts zum Anpassen. Markieren oder bestätigen Sie zuerst einige Segmente der gewählten Stufe.</translation>
    </message>
</context>
<context>
    <name>tymbal::DifferenceModel</name>
    <message>
        <source>recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Change to take</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Beginn (s)</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Yours → theirs</source>
        <translation>Eigen → fremd</translation>
    </message>
</context>
<context>
    <name>tymbal::DifferenceView</name>
    <message>
        <source>There is no difference.</source>
        <translation>Es gibt keinen Unterschied.</translation>
    </message>
    <message>
        <source>Choose a difference to see it.</source>
        <translation>Wählen Sie einen Unterschied, um ihn zu sehen.</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Eigen: %1</translation>
    </message>
    <message>
        <source>Theirs: %1</source>
        <translation>Fremd: %1</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>kein Label</translation>
    </message>
    <message>
        <source>no segment</source>
        <translation>kein Segment</translation>
    </message>
</context>
<context>
    <name>tymbal::DisplayOptions</name>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automatisch</translation>
    </message>
    <message>
        <source>&amp;Logarithmic frequency</source>
        <translation>&amp;Logarithmische Frequenz</translation>
    </message>
    <message>
        <source>&amp;Flatten steady noise</source>
        <translation>&amp;Dauerrauschen ausgleichen</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Lagune</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>Schwarz auf Weiß</translation>
    </message>
    <message>
        <source>White on black</source>
        <translation>Weiß auf Schwarz</translation>
    </message>
    <message>
        <source>Follow the zoom</source>
        <translation>Dem Zoom folgen</translation>
    </message>
    <message>
        <source>%L1 samples</source>
        <translation>%L1 Samples</translation>
    </message>
    <message>
        <source>A short window shows pulses sharply, and a long one frequencies.</source>
        <translation>Ein kurzes Fenster zeigt Pulse scharf, ein langes Frequenzen.</translation>
    </message>
    <message>
        <source>From the recording&apos;s background noise up to its loud sounds.</source>
        <translation>Vom Hintergrundrauschen der Aufnahme bis zu ihren lauten Stellen.</translation>
    </message>
    <message>
        <source>The quietest level shown. A full-scale sine is 0 dB.</source>
        <translation>Der leiseste angezeigte Pegel. Ein voll ausgesteuerter Sinus hat 0 dB.</translation>
    </message>
    <message>
        <source>The loudest level shown. A full-scale sine is 0 dB.</source>
        <translation>Der lauteste angezeigte Pegel. Ein voll ausgesteuerter Sinus hat 0 dB.</translation>
    </message>
    <message>
        <source>Evens out wind, hiss and hum. A song that never stops is dimmed too.</source>
        <translation>Gleicht Wind, Rauschen und Brummen aus. Auch ein Gesang ohne Pausen wird abgeschwächt.</translation>
    </message>
    <message>
        <source>&amp;Defaults</source>
        <translation>&amp;Standardwerte</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>Fa&amp;rben</translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation>F&amp;orm</translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation>&amp;Bereich</translation>
    </message>
    <message>
        <source> dB</source>
        <translation> dB</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <comment>of the FFT</comment>
        <translation>&amp;Fenster</translation>
    </message>
</context>
<context>
    <name>tymbal::Document</name>
    <message>
        <source>There is no label “%1”. Pick “%2” from the list as you type, or add the new one with Labels ▸ New Label.</source>
        <translation>Es gibt kein Label „%1“. Wählen Sie beim Tippen „%2“ aus der Liste, oder legen Sie es mit Labels ▸ Neues Label an.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>The change was not made. %1</source>
        <translation>Die Änderung wurde nicht ausgeführt. %1</translation>
    </message>
    <message>
        <source>The change was not made, because the project changed meanwhile. Try again.</source>
        <translation>Die Änderung wurde nicht ausgeführt, weil sich das Projekt inzwischen geändert hat. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>A segment has one label. Draw a box for each species that sings here.</source>
        <translation>Ein Segment hat nur ein Label. Zeichnen Sie für jede Art, die hier singt, einen Rahmen.</translation>
    </message>
</context>
<context>
    <name>tymbal::DoubtsPage</name>
    <message>
        <source>Doubted labels</source>
        <translation>Fragliche Labels</translation>
    </message>
    <message>
        <source>No label is in doubt. This list is made each time that you train on the project.</source>
        <translation>Kein Label ist fraglich. Diese Liste entsteht bei jedem Training mit dem Projekt.</translation>
    </message>
    <message>
        <source>Your labels that a model took for something else when it had not heard their group, the surest first. Space hears one; Enter opens it in Annotate, to check or mend.</source>
        <translation>Ihre Labels, die ein Modell für etwas anderes hielt, als es ihre Gruppe nicht kannte; die sichersten zuerst. Die Leertaste spielt eines ab; Eingabe öffnet es zum Prüfen oder Korrigieren in „Annotieren“.</translation>
    </message>
    <message>
        <source>Labelled %1</source>
        <translation>Gelabelt als %1</translation>
    </message>
    <message>
        <source>%1% %2</source>
        <translation>%1 % %2</translation>
    </message>
</context>
<context>
    <name>tymbal::EvaluationDialog</name>
    <message>
        <source>The project&apos;s test set (%1)</source>
        <translation>Die Testmenge des Projekts (%1)</translation>
    </message>
    <message>
        <source>The project&apos;s test set (it has none)</source>
        <translation>Die Testmenge des Projekts (es hat keine)</translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation>Ganzes Projekt</translation>
    </message>
    <message>
        <source>Other data: a project, a table or a folder</source>
        <translation>Andere Daten: ein Projekt, eine Tabelle oder ein Ordner</translation>
    </message>
    <message>
        <source>Segments and boxes mark every song in their recordings</source>
        <translation>Segmente und Boxen markieren jeden Gesang in ihren Aufnahmen</translation>
    </message>
    <message>
        <source>Evaluate the Model</source>
        <translation>Modell bewerten</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Recordings that are labelled in time are scored in blocks of this length.</source>
        <translation>Zeitlich gelabelte Aufnahmen werden in Blöcken dieser Länge bewertet.</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Recordings that trained the model are left out.</source>
        <translation>Aufnahmen, mit denen das Modell trainiert wurde, werden ausgelassen.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Projects and tables (*.tymbal *.csv *.tsv)</source>
        <translation>Projekte und Tabellen (*.tymbal *.csv *.tsv)</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
</context>
<context>
    <name>tymbal::EvaluationPage</name>
    <message>
        <source>&amp;Evaluate the Model…</source>
        <translation>Modell &amp;bewerten…</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>Abbildung…</translation>
    </message>
    <message>
        <source>All Tables and Figures…</source>
        <translation>Alle Tabellen und Abbildungen…</translation>
    </message>
    <message>
        <source>Evaluate the Model…</source>
        <translation>Modell bewerten…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>The evaluation is ready under Survey.</source>
        <translation>Die Bewertung liegt unter „Erfassung“ bereit.</translation>
    </message>
    <message>
        <source>You can go on working meanwhile.</source>
        <translation>Sie können inzwischen weiterarbeiten.</translation>
    </message>
    <message>
        <source>How good is the model in the field?</source>
        <translation>Wie gut ist das Modell im Freiland?</translation>
    </message>
    <message>
        <source>Score it on annotated recordings that did not train it: clips with lists of species, or recordings with segments or boxes.</source>
        <translation>Bewerten Sie es an annotierten Aufnahmen, mit denen es nicht trainiert wurde: Clips mit Artenlisten oder Aufnahmen mit Segmenten oder Boxen.</translation>
    </message>
</context>
<context>
    <name>tymbal::ExcerptDialog</name>
    <message>
        <source>&amp;Normalise the peak to 1 dB below full scale</source>
        <translation>Spitze auf 1 dB unter Vollaussteuerung &amp;normalisieren</translation>
    </message>
    <message>
        <source>Export Sound</source>
        <translation>Ton exportieren</translation>
    </message>
    <message>
        <source>The selection: %1</source>
        <translation>Die Auswahl: %1</translation>
    </message>
    <message>
        <source>What is in view: %1</source>
        <translation>Der sichtbare Bereich: %1</translation>
    </message>
    <message>
        <source>%1 channel</source>
        <translation>%1 Kanal</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 Kanäle</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>No fades</source>
        <translation>Keine Blenden</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Fade in and out</source>
        <translation>E&amp;in- und ausblenden</translation>
    </message>
    <message>
        <source>&amp;Type of file</source>
        <translation>&amp;Dateityp</translation>
    </message>
    <message>
        <source>It keeps the recording&apos;s sample rate, with no lossy compression.</source>
        <translation>Die Abtastrate der Aufnahme bleibt erhalten, ohne verlustbehaftete Kompression.</translation>
    </message>
</context>
<context>
    <name>tymbal::Exchanging</name>
    <message>
        <source>&amp;Figure of the View…</source>
        <translation>&amp;Abbildung der Ansicht…</translation>
    </message>
    <message>
        <source>A &amp;Clip for Each Segment…</source>
        <translation>Ein &amp;Clip je Segment…</translation>
    </message>
    <message>
        <source>&amp;Labels for Audacity, Raven, Praat or a Spreadsheet…</source>
        <translation>&amp;Labels für Audacity, Raven, Praat oder als Tabelle…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Label Files</source>
        <translation>Ordner für die Labeldateien wählen</translation>
    </message>
    <message>
        <source>Export Labels</source>
        <translation>Labels exportieren</translation>
    </message>
    <message>
        <source>Writing labels</source>
        <translation>Labels schreiben</translation>
    </message>
    <message>
        <source>Wrote %1 to %2.</source>
        <translation>%1 nach %2 geschrieben.</translation>
    </message>
    <message>
        <source>Whole project (%L1)</source>
        <translation>Ganzes Projekt (%L1)</translation>
    </message>
    <message>
        <source>This recording (%L1)</source>
        <translation>Diese Aufnahme (%L1)</translation>
    </message>
    <message>
        <source>Selected (%L1)</source>
        <translation>Ausgewählte (%L1)</translation>
    </message>
    <message>
        <source>There are no confirmed segments to export. Draw some, or confirm proposals.</source>
        <translation>Es gibt keine bestätigten Segmente zum Exportieren. Zeichnen Sie welche, oder bestätigen Sie Vorschläge.</translation>
    </message>
    <message>
        <source>Export clips of which segments?</source>
        <translation>Welche Segmente als Clips exportieren?</translation>
    </message>
    <message>
        <source>Each becomes a WAV file in a folder named for its label, and remembers the recording that it was cut from. Proposals count only where you have selected them.</source>
        <translation>Jedes wird eine WAV-Datei in einem nach seinem Label benannten Ordner und merkt sich, aus welcher Aufnahme es stammt. Vorschläge zählen nur, wenn Sie sie ausgewählt haben.</translation>
    </message>
    <message>
        <source>Choose a New or Empty Folder for the Clips</source>
        <translation>Neuen oder leeren Ordner für die Clips wählen</translation>
    </message>
    <message>
        <source>Writing clips</source>
        <translation>Clips schreiben</translation>
    </message>
    <message>
        <source>Wrote %1 and their manifest to %2.</source>
        <translation>%1 samt Manifest nach %2 geschrieben.</translation>
    </message>
    <message>
        <source>%1 clip</source>
        <translation>%1 Clip</translation>
    </message>
    <message>
        <source>%1 clips</source>
        <translation>%1 Clips</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Save Figure</source>
        <translation>Abbildung speichern</translation>
    </message>
    <message>
        <source>A &amp;Deposit for an Archive…</source>
        <translation>&amp;Datenpaket für ein Archiv…</translation>
    </message>
</context>
<context>
    <name>tymbal::ExploreWorkspace</name>
    <message>
        <source>E&amp;xplore</source>
        <translation>&amp;Erkunden</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Draw Map</source>
        <translation>Karte &amp;zeichnen</translation>
    </message>
    <message>
        <source>Select &amp;All Highlighted Points</source>
        <translation>&amp;Alle hervorgehobenen Punkte auswählen</translation>
    </message>
    <message>
        <source>&amp;Clear the Selection, or the Highlight</source>
        <translation>Auswahl oder Hervorhebung a&amp;ufheben</translation>
    </message>
    <message>
        <source>&amp;Type a Label for the Selection</source>
        <translation>&amp;Label für die Auswahl eingeben</translation>
    </message>
    <message>
        <source>&amp;Give the Selection the Label with Key</source>
        <translation>Auswahl per &amp;Taste labeln</translation>
    </message>
    <message>
        <source>Label &amp;%1</source>
        <translation>Label &amp;%1</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Namen</translation>
    </message>
    <message>
        <source>Write each class&apos;s name where its points are densest (N)</source>
        <translation>Den Namen jeder Klasse dort zeigen, wo ihre Punkte am dichtesten liegen (N)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>E&amp;inpassen</translation>
    </message>
    <message>
        <source>&amp;Export Figure…</source>
        <translation>A&amp;bbildung exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Points as CSV…</source>
        <translation>&amp;Punkte als CSV exportieren…</translation>
    </message>
    <message>
        <source>Draw Map</source>
        <translation>Karte zeichnen</translation>
    </message>
    <message>
        <source>Add Recordings…</source>
        <translation>Aufnahmen hinzufügen…</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Farbe nach</translation>
    </message>
    <message>
        <source>Update Map</source>
        <translation>Karte aktualisieren</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Recordings or segments have come, gone or moved since this map was drawn.</source>
        <translation>Seit diese Karte gezeichnet wurde, wurden Aufnahmen oder Segmente hinzugefügt, entfernt oder verschoben.</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>Auswerten…</translation>
    </message>
    <message>
        <source>The map will appear here. You can go on working meanwhile.</source>
        <translation>Die Karte erscheint hier. Sie können inzwischen weiterarbeiten.</translation>
    </message>
    <message>
        <source>No recordings yet</source>
        <translation>Noch keine Aufnahmen</translation>
    </message>
    <message>
        <source>Add recordings to see them on a map. They need no labels.</source>
        <translation>Fügen Sie Aufnahmen hinzu, um sie auf einer Karte zu sehen. Labels sind nicht nötig.</translation>
    </message>
    <message>
        <source>No map could be drawn</source>
        <translation>Keine Karte konnte gezeichnet werden</translation>
    </message>
    <message>
        <source>Which of your sounds are alike?</source>
        <translation>Welche Ihrer Laute ähneln sich?</translation>
    </message>
    <message>
        <source>On a map, each short piece of sound is a point, and similar ones lie together. Find odd labels, or lasso a cluster and label it all at once.</source>
        <translation>Auf einer Karte ist jedes kurze Audiostück ein Punkt, und ähnliche liegen beieinander. Finden Sie auffällige Labels, oder umfahren Sie einen Cluster mit dem Lasso und labeln Sie ihn auf einmal.</translation>
    </message>
    <message>
        <source>Some recordings of a low sample rate limit this map to %1, which cuts off other songs.</source>
        <translation>Einige Aufnahmen mit niedriger Abtastrate begrenzen diese Karte auf %1, was andere Gesänge abschneidet.</translation>
    </message>
    <message>
        <source>Use %1 Without Them</source>
        <translation>Ohne sie %1 nutzen</translation>
    </message>
    <message>
        <source>%1 recording could not be read, and is not on the map.</source>
        <translation>%1 Aufnahme war nicht lesbar und fehlt auf der Karte.</translation>
    </message>
    <message>
        <source>%1 recordings could not be read, and are not on the map.</source>
        <translation>%1 Aufnahmen waren nicht lesbar und fehlen auf der Karte.</translation>
    </message>
    <message>
        <source>This is the earlier map. %1</source>
        <translation>Dies ist die frühere Karte. %1</translation>
    </message>
    <message>
        <source>This point is an augmented copy. You see and hear its original.</source>
        <translation>Dieser Punkt ist eine augmentierte Kopie. Sie sehen und hören das Original.</translation>
    </message>
    <message>
        <source>Drag a loop round some points first.</source>
        <translation>Ziehen Sie zuerst eine Schlinge um einige Punkte.</translation>
    </message>
    <message>
        <source>No label has key %1.</source>
        <translation>Kein Label hat die Taste %1.</translation>
    </message>
    <message>
        <source>Export the Map&apos;s Points</source>
        <translation>Punkte der Karte exportieren</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Song &amp;Types</source>
        <translation>Gesangs&amp;typen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Song Types</source>
        <translation>Gesangstypen</translation>
    </message>
</context>
<context>
    <name>tymbal::FieldsForm</name>
    <message>
        <source>Several</source>
        <translation>Mehrere</translation>
    </message>
</context>
<context>
    <name>tymbal::FigureDialog</name>
    <message>
        <source>Spectro&amp;gram</source>
        <translation>Spektro&amp;gramm</translation>
    </message>
    <message>
        <source>&amp;Oscillogram</source>
        <translation>&amp;Oszillogramm</translation>
    </message>
    <message>
        <source>&amp;Power spectrum</source>
        <translation>&amp;Leistungsspektrum</translation>
    </message>
    <message>
        <source>S&amp;egments</source>
        <translation>S&amp;egmente</translation>
    </message>
    <message>
        <source>In co&amp;lour</source>
        <translation>In &amp;Farbe</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>&amp;Auflösung</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>Reading the sound…</source>
        <translation>Audio wird gelesen…</translation>
    </message>
    <message>
        <source>With a &amp;caption</source>
        <translation>Mit Bild&amp;unterschrift</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>Te&amp;ilbilder</translation>
    </message>
</context>
<context>
    <name>tymbal::FilterBar</name>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
</context>
<context>
    <name>tymbal::FilterForm</name>
    <message>
        <source>&amp;High-pass: keep above</source>
        <translation>&amp;Hochpass: behalten über</translation>
    </message>
    <message>
        <source>&amp;Low-pass: keep below</source>
        <translation>&amp;Tiefpass: behalten unter</translation>
    </message>
    <message>
        <source>Lowest frequency kept</source>
        <translation>Tiefste behaltene Frequenz</translation>
    </message>
    <message>
        <source>Highest frequency kept</source>
        <translation>Höchste behaltene Frequenz</translation>
    </message>
    <message>
        <source>Keep the Selected &amp;Band</source>
        <translation>Gewähltes &amp;Band behalten</translation>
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
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Help on This Workspace</source>
        <translation>&amp;Hilfe zu diesem Arbeitsbereich</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Tastatur und Maus</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>T&amp;utorial</translation>
    </message>
    <message>
        <source>&amp;Coming from Audacity</source>
        <translation>Umstieg von &amp;Audacity</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>Handbuch (&amp;englisch)</translation>
    </message>
    <message>
        <source>&amp;About Tymbal</source>
        <translation>Ü&amp;ber Tymbal</translation>
    </message>
    <message>
        <source>About Tymbal</source>
        <translation>Über Tymbal</translation>
    </message>
    <message>
        <source>A workbench for insect sound.</source>
        <translation>Eine Werkbank für Insektenlaute.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3 oder später, ohne Gewährleistung.</translation>
    </message>
    <message>
        <source>How to cite it</source>
        <translation>So wird es zitiert</translation>
    </message>
    <message>
        <source>Copy the Citation</source>
        <translation>Zitat kopieren</translation>
    </message>
    <message>
        <source>Read the Licence</source>
        <translation>Lizenz lesen</translation>
    </message>
</context>
<context>
    <name>tymbal::HelpWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← Zurück</translation>
    </message>
    <message>
        <source>Forward →</source>
        <translation>Vor →</translation>
    </message>
    <message>
        <source>%1 – Tymbal Help</source>
        <translation>%1 – Tymbal-Hilfe</translation>
    </message>
    <message>
        <source>No section of the manual has all of these words.</source>
        <translation>Kein Abschnitt des (englischen) Handbuchs enthält alle diese Wörter.</translation>
    </message>
</context>
<context>
    <name>tymbal::Intake</name>
    <message>
        <source>Your earlier work on these recordings is back. For %L1 of them, the manifest says otherwise.</source>
        <translation>Ihre frühere Arbeit an diesen Aufnahmen ist wieder da. Bei %L1 davon weicht das Manifest ab.</translation>
    </message>
    <message>
        <source>Follow the Manifest</source>
        <translation>Dem Manifest folgen</translation>
    </message>
    <message>
        <source>Add Recordings</source>
        <translation>Aufnahmen hinzufügen</translation>
    </message>
    <message>
        <source>Added %1 recording.</source>
        <translation>%1 Aufnahme hinzugefügt.</translation>
    </message>
    <message>
        <source>Added %1 recordings.</source>
        <translation>%1 Aufnahmen hinzugefügt.</translation>
    </message>
    <message>
        <source>Updated from the manifest: %L1.</source>
        <translation>Aus dem Manifest aktualisiert: %L1.</translation>
    </message>
    <message>
        <source>In the project already: %L1.</source>
        <translation>Schon im Projekt: %L1.</translation>
    </message>
    <message>
        <source>%1. Other files with a flaw: %2.</source>
        <translation>%1. Weitere Dateien mit Mängeln: %2.</translation>
    </message>
    <message>
        <source>Group Them</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>Group by Name</source>
        <translation>Nach Name gruppieren</translation>
    </message>
    <message>
        <source>Choose Columns…</source>
        <translation>Spalten wählen…</translation>
    </message>
</context>
<context>
    <name>tymbal::JobBar</name>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 more running</source>
        <translation>%1 weitere aktiv</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Wird abgebrochen</translation>
    </message>
</context>
<context>
    <name>tymbal::LabelColumnsDialog</name>
    <message>
        <source>Only the start is needed: without an end or a duration, each row is a point. Other columns are kept, and come back when you export a table.</source>
        <translation>Nur der Beginn ist nötig: Ohne Ende oder Dauer ist jede Zeile ein Zeitpunkt. Andere Spalten bleiben erhalten und erscheinen beim Export einer Tabelle wieder.</translation>
    </message>
    <message>
        <source>&amp;Times in</source>
        <translation>&amp;Zeiten in</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>&amp;Frequencies in</source>
        <translation>&amp;Frequenzen in</translation>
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
        <translation>&amp;Labels in</translation>
    </message>
    <message>
        <source>the headings</source>
        <translation>den Überschriften</translation>
    </message>
    <message>
        <source>one column</source>
        <translation>einer Spalte</translation>
    </message>
</context>
<context>
    <name>tymbal::LabelExportDialog</name>
    <message>
        <source>Export Labels</source>
        <translation>Labels exportieren</translation>
    </message>
    <message>
        <source>This recording</source>
        <translation>Diese Aufnahme</translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation>Ganzes Projekt</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Segments of</source>
        <translation>&amp;Segmente aus</translation>
    </message>
    <message>
        <source>With the &amp;proposals (%L1)</source>
        <translation>Mit &amp;Vorschlägen (%L1)</translation>
    </message>
    <message>
        <source>&amp;Export %1 Segment…</source>
        <translation>%1 Segment &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Export %1 Segments…</source>
        <translation>%1 Segmente &amp;exportieren…</translation>
    </message>
    <message>
        <source>The table holds all that is known of each segment.</source>
        <translation>Die Tabelle enthält alles, was über jedes Segment bekannt ist.</translation>
    </message>
    <message>
        <source>This format holds times, bands and labels.</source>
        <translation>Dieses Format enthält Zeiten, Bänder und Labels.</translation>
    </message>
    <message>
        <source>Nothing in it tells proposals from confirmed segments.</source>
        <translation>Es unterscheidet Vorschläge nicht von bestätigten Segmenten.</translation>
    </message>
    <message>
        <source>Each recording gets a file of its own, in a folder that you choose.</source>
        <translation>Jede Aufnahme erhält eine eigene Datei in einem Ordner Ihrer Wahl.</translation>
    </message>
</context>
<context>
    <name>tymbal::LabelImporting</name>
    <message>
        <source>&amp;Import Labels…</source>
        <translation>Labels &amp;importieren…</translation>
    </message>
    <message>
        <source>Import Labels, Choosing Col&amp;umns…</source>
        <translation>Labels mit Spa&amp;ltenwahl importieren…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>Labels importieren</translation>
    </message>
    <message>
        <source>holds labels at most; open their recording first</source>
        <translation>enthält höchstens Labels; öffnen Sie zuerst deren Aufnahme</translation>
    </message>
    <message>
        <source>Which recording are these labels for?</source>
        <translation>Zu welcher Aufnahme gehören diese Labels?</translation>
    </message>
    <message>
        <source>%1 is named for another than the one that you are looking at.</source>
        <translation>%1 ist nach einer anderen als der angezeigten benannt.</translation>
    </message>
    <message>
        <source>This One (%1)</source>
        <translation>Zu dieser (%1)</translation>
    </message>
    <message>
        <source>There are labels for this audio in %1.</source>
        <translation>Zu diesem Audio gibt es Labels in %1.</translation>
    </message>
    <message>
        <source>There are labels for this audio in %L1 files.</source>
        <translation>Zu diesem Audio gibt es Labels in %L1 Dateien.</translation>
    </message>
    <message>
        <source>Import Them</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Reading labels</source>
        <translation>Labels lesen</translation>
    </message>
    <message>
        <source>Importing labels</source>
        <translation>Labels importieren</translation>
    </message>
    <message>
        <source>%1 file</source>
        <translation>%1 Datei</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>Imported %1 into %2 recordings from %3.</source>
        <translation>%1 aus %3 in %2 Aufnahmen importiert.</translation>
    </message>
    <message>
        <source>Imported %1 from %2.</source>
        <translation>%1 aus %2 importiert.</translation>
    </message>
    <message>
        <source>Proposals, for you to review: %L1.</source>
        <translation>Vorschläge zum Prüfen: %L1.</translation>
    </message>
    <message>
        <source>There already: %L1.</source>
        <translation>Schon vorhanden: %L1.</translation>
    </message>
    <message>
        <source>Merge a Colleague&apos;s &amp;Work…</source>
        <translation>&amp;Fremde Arbeit zusammenführen…</translation>
    </message>
    <message>
        <source>Merge a Colleague&apos;s Work</source>
        <translation>Fremde Arbeit zusammenführen</translation>
    </message>
    <message>
        <source>Choose one project, or any number of label files.</source>
        <translation>Wählen Sie ein Projekt oder beliebig viele Labeldateien.</translation>
    </message>
    <message>
        <source>is the project that is open; choose your colleague&apos;s copy</source>
        <translation>ist das geöffnete Projekt; wählen Sie die fremde Kopie</translation>
    </message>
    <message>
        <source>Comparing labels</source>
        <translation>Labels werden verglichen</translation>
    </message>
    <message>
        <source>Projects and labels (*.tymbal *.txt *.TXT *.csv *.CSV *.tsv *.TextGrid *.textgrid *.data *.json *.ta)</source>
        <translation>Projekte und Labels (*.tymbal *.txt *.TXT *.csv *.CSV *.tsv *.TextGrid *.textgrid *.data *.json *.ta)</translation>
    </message>
    <message>
        <source>Labels and detections (*.txt *.TXT *.csv *.CSV *.tsv *.TextGrid *.textgrid *.data *.json *.ta)</source>
        <translation>Labels und Detektionen (*.txt *.TXT *.csv *.CSV *.tsv *.TextGrid *.textgrid *.data *.json *.ta)</translation>
    </message>
</context>
<context>
    <name>tymbal::LabelPanel</name>
    <message>
        <source>Find or add a label (T)</source>
        <translation>Label suchen/neu (T)</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>The number key that gives this label</source>
        <translation>Die Zifferntaste, die dieses Label vergibt</translation>
    </message>
    <message>
        <source>Confirmed segments, and whole recordings, that have this label</source>
        <translation>Bestätigte Segmente und ganze Aufnahmen mit diesem Label</translation>
    </message>
    <message>
        <source>Type a species or class above, and press Enter. It gets a colour and a number key.</source>
        <translation>Geben Sie oben eine Art oder Klasse ein, und drücken Sie Eingabe. Sie erhält eine Farbe und eine Zifferntaste.</translation>
    </message>
    <message>
        <source>Enter adds “%1”.</source>
        <translation>Eingabe legt „%1“ an.</translation>
    </message>
    <message>
        <source>Enter takes the marked label; Shift+Enter adds “%1”.</source>
        <translation>Eingabe nimmt das markierte Label; Umschalt+Eingabe legt „%1“ an.</translation>
    </message>
</context>
<context>
    <name>tymbal::Labelling</name>
    <message>
        <source>&amp;Type a Label</source>
        <translation>Label &amp;eingeben</translation>
    </message>
    <message>
        <source>&amp;Apply the Marked Label to the Selected Segments</source>
        <translation>Markiertes Label auf ausgewählte Segmente &amp;anwenden</translation>
    </message>
    <message>
        <source>Click a label first, or press T and type one.</source>
        <translation>Klicken Sie zuerst auf ein Label, oder drücken Sie T und geben Sie eines ein.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>New segments get “%1”.</source>
        <translation>Neue Segmente erhalten „%1“.</translation>
    </message>
    <message>
        <source>New segments get “%1”. A gives it to the selected ones.</source>
        <translation>Neue Segmente erhalten „%1“. A gibt es den ausgewählten.</translation>
    </message>
    <message>
        <source>&amp;Give the Label with Key</source>
        <translation>Label per &amp;Taste vergeben</translation>
    </message>
    <message>
        <source>Label &amp;%1</source>
        <translation>Label &amp;%1</translation>
    </message>
    <message>
        <source>No label has key %1. Double-click a label to give it one.</source>
        <translation>Kein Label hat die Taste %1. Doppelklicken Sie auf ein Label, um ihm eine zu geben.</translation>
    </message>
    <message>
        <source>Take the Label &amp;Off</source>
        <translation>Label ent&amp;fernen</translation>
    </message>
    <message>
        <source>&amp;New Label…</source>
        <translation>&amp;Neues Label…</translation>
    </message>
    <message>
        <source>New Label &amp;Below This One…</source>
        <translation>Neues Label &amp;unter diesem…</translation>
    </message>
    <message>
        <source>&amp;Rename, Move or Recolour…</source>
        <translation>Um&amp;benennen, verschieben oder umfärben…</translation>
    </message>
    <message>
        <source>&amp;Merge into Another…</source>
        <translation>Mit anderem &amp;zusammenführen…</translation>
    </message>
    <message>
        <source>&amp;Delete Label</source>
        <translation>Label &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Import Label Tree from CSV…</source>
        <translation>Labelbaum aus CSV &amp;importieren…</translation>
    </message>
    <message>
        <source>Add Label</source>
        <translation>Label hinzufügen</translation>
    </message>
    <message>
        <source>Edit Label</source>
        <translation>Label bearbeiten</translation>
    </message>
    <message>
        <source>There is a label “%1” already.</source>
        <translation>Das Label „%1“ gibt es schon.</translation>
    </message>
    <message>
        <source>Merge “%1” into it?</source>
        <translation>„%1“ damit zusammenführen?</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Merge Labels</source>
        <translation>Labels zusammenführen</translation>
    </message>
    <message>
        <source>Delete Label</source>
        <translation>Label löschen</translation>
    </message>
    <message>
        <source>“%1” is deleted, which leaves %2 and %3 without a label. Ctrl+Z brings it back.</source>
        <translation>„%1“ ist gelöscht; %2 und %3 bleiben ohne Label. Strg+Z holt es zurück.</translation>
    </message>
    <message>
        <source>%1 recording</source>
        <translation>%1 Aufnahme</translation>
    </message>
    <message>
        <source>%1 recordings</source>
        <translation>%1 Aufnahmen</translation>
    </message>
    <message>
        <source>Import Label Tree</source>
        <translation>Labelbaum importieren</translation>
    </message>
    <message>
        <source>Tables (*.csv *.CSV *.tsv *.txt)</source>
        <translation>Tabellen (*.csv *.CSV *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>Labels importieren</translation>
    </message>
    <message>
        <source>Labels added: %1. Placed in the tree: %2 that were there.</source>
        <translation>Hinzugefügte Labels: %1. Vorhandene in den Baum eingeordnet: %2.</translation>
    </message>
</context>
<context>
    <name>tymbal::Leaderboard</name>
    <message>
        <source>Leaderboard</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Train This</source>
        <translation>Trainieren</translation>
    </message>
</context>
<context>
    <name>tymbal::LeaderboardModel</name>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>The share that was named correctly. Common classes weigh most.</source>
        <translation>Der richtig bestimmte Anteil. Häufige Klassen wiegen am meisten.</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%-Intervall</translation>
    </message>
    <message>
        <source>Leaky split</source>
        <translation>Split mit Leck</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Balanciert</translation>
    </message>
    <message>
        <source>Balanced accuracy: the share of each class that was named correctly, averaged so that every class weighs the same.</source>
        <translation>Balancierte Genauigkeit: der richtig bestimmte Anteil jeder Klasse, so gemittelt, dass jede Klasse gleich viel wiegt.</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>High only if every class, however rare, is both found and seldom named wrongly.</source>
        <translation>Nur hoch, wenn jede noch so seltene Klasse gefunden und selten fälschlich genannt wird.</translation>
    </message>
    <message>
        <source>Top 3</source>
        <translation>Top 3</translation>
    </message>
    <message>
        <source>How often the right class was among the three likeliest.</source>
        <translation>Wie oft die richtige Klasse unter den drei wahrscheinlichsten war.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Of training and testing, summed over the folds.</source>
        <translation>Für Training und Test, über die Folds summiert.</translation>
    </message>
    <message>
        <source>★ marks the most accurate trial, and ≈ those that it leads by what could be chance.</source>
        <translation>★ kennzeichnet den genauesten Versuch, ≈ die, vor denen sein Vorsprung Zufall sein könnte.</translation>
    </message>
    <message>
        <source>95% interval %1</source>
        <translation>95%-Intervall %1</translation>
    </message>
    <message>
        <source>Against the leader, p = %1.</source>
        <translation>Gegen den besten Versuch: p = %1.</translation>
    </message>
    <message>
        <source>Click to see it below; with Ctrl, beside the others.</source>
        <translation>Ein Klick zeigt ihn unten; mit Strg neben den anderen.</translation>
    </message>
    <message>
        <source>Where the accuracy might lie with other groups of the same kind. The dashed line is the accuracy of always naming the commonest class.</source>
        <translation>Wo die Genauigkeit mit anderen Gruppen gleicher Art liegen könnte. Die gestrichelte Linie ist die Genauigkeit, wenn stets die häufigste Klasse genannt wird.</translation>
    </message>
</context>
<context>
    <name>tymbal::LevelMeter</name>
    <message>
        <source>Level meter</source>
        <translation>Pegelanzeige</translation>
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
        <translation>&amp;Sichtbaren Bereich abspielen</translation>
    </message>
    <message>
        <source>Play from &amp;Cursor, or Stop There</source>
        <translation>Ab &amp;Cursor abspielen oder dort stoppen</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>Sch&amp;leife</translation>
    </message>
    <message>
        <source>&amp;Follow the Playhead</source>
        <translation>Der Abspielposition &amp;folgen</translation>
    </message>
    <message>
        <source>&amp;Band, Speed, Heterodyne and Gain</source>
        <translation>&amp;Band, Tempo, Heterodyn und Verstärkung</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Stop (Space)</source>
        <translation>Stopp (Leertaste)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Abspielen (Leertaste)</translation>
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
        <translation>Nur das ausgewählte &amp;Band</translation>
    </message>
    <message>
        <source>&amp;Heterodyne, to hear ultrasound</source>
        <translation>&amp;Heterodyn, um Ultraschall zu hören</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automatisch</translation>
    </message>
    <message>
        <source>Silences the frequencies above and below a selected box.</source>
        <translation>Schaltet die Frequenzen über und unter einer ausgewählten Box stumm.</translation>
    </message>
    <message>
        <source>× slower</source>
        <translation>× langsamer</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Separates fast pulses, and lowers the pitch by the same factor.</source>
        <translation>Trennt schnelle Pulse und senkt die Tonhöhe um denselben Faktor.</translation>
    </message>
    <message>
        <source>Lowers the pitch and keeps the rhythm, as a bat detector does.</source>
        <translation>Senkt die Tonhöhe und erhält den Rhythmus, wie ein Fledermausdetektor.</translation>
    </message>
    <message>
        <source>Tunes just below the loudest frequency of what is played.</source>
        <translation>Stimmt knapp unter die lauteste Frequenz des Abgespielten ab.</translation>
    </message>
    <message>
        <source> kHz</source>
        <translation> kHz</translation>
    </message>
    <message>
        <source>A sound 2 kHz above or below this frequency is heard at 2 kHz.</source>
        <translation>Ein Laut 2 kHz über oder unter dieser Frequenz ist bei 2 kHz zu hören.</translation>
    </message>
    <message>
        <source>What would be too loud is turned down, not clipped.</source>
        <translation>Was zu laut wäre, wird abgeregelt statt übersteuert.</translation>
    </message>
    <message>
        <source>&amp;Gain</source>
        <translation>&amp;Verstärkung</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>&amp;Tuning</source>
        <translation>&amp;Mischfrequenz</translation>
    </message>
</context>
<context>
    <name>tymbal::MainWindow</name>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Annotieren</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Erfassung</translation>
    </message>
    <message>
        <source>&amp;Play or Stop</source>
        <translation>Abs&amp;pielen oder stoppen</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Erscheinungsbild</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache (Language)</translation>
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
        <translation>Legende der Karte</translation>
    </message>
</context>
<context>
    <name>tymbal::MapPage</name>
    <message>
        <source>Colour by</source>
        <translation>Farbe nach</translation>
    </message>
    <message>
        <source>Trustworthiness tells whether points that are close on the map are alike in their features: 1 is perfect, and 0.5 is chance.</source>
        <translation>Die Trustworthiness gibt an, ob sich auf der Karte nahe Punkte auch in ihren Merkmalen ähneln: 1 ist perfekt, 0,5 ist Zufall.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Counts and Durations</source>
        <translation>Anzahl und Dauer</translation>
    </message>
    <message>
        <source>Counts and durations of each class</source>
        <translation>Anzahl und Dauer je Klasse</translation>
    </message>
    <message>
        <source>Nothing on the map is labelled yet</source>
        <translation>Auf der Karte ist noch nichts gelabelt</translation>
    </message>
    <message>
        <source>Lasso a cluster on the map and label it. Each class&apos;s count of instances, and the durations of its segments, will appear here.</source>
        <translation>Umfahren Sie auf der Karte einen Cluster mit dem Lasso und labeln Sie ihn. Hier erscheinen dann je Klasse die Zahl der Instanzen und die Dauern der Segmente.</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Kein Label</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 bei %2 s</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, aus %2</translation>
    </message>
    <message>
        <source>%1 (proposed)</source>
        <translation>%1 (vorgeschlagen)</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Label at level %1</source>
        <translation>Label auf Stufe %1</translation>
    </message>
    <message>
        <source>Label’s %1</source>
        <translation>Label: %1</translation>
    </message>
    <message>
        <source>Labelled or proposed</source>
        <translation>Gelabelt oder vorgeschlagen</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Original or augmented</source>
        <translation>Original oder augmentiert</translation>
    </message>
    <message>
        <source>Settling…</source>
        <translation>Konvergiert…</translation>
    </message>
    <message>
        <source>Stopped before it had settled.</source>
        <translation>Vor der Konvergenz gestoppt.</translation>
    </message>
    <message>
        <source>Across: %1. Up: %2.</source>
        <translation>Waagerecht: %1. Senkrecht: %2.</translation>
    </message>
    <message>
        <source>Click to hear, double-click to open, drag to lasso (Shift adds, Ctrl removes), wheel to zoom, right-drag to move.</source>
        <translation>Klick: anhören, Doppelklick: öffnen, Ziehen: Lasso (Umschalt ergänzt, Strg entfernt), Mausrad: zoomen, rechts ziehen: verschieben.</translation>
    </message>
    <message>
        <source>Counts and durations</source>
        <translation>Anzahl und Dauer</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>Dauern</translation>
    </message>
</context>
<context>
    <name>tymbal::MapRunner</name>
    <message>
        <source>Gathering sound for the map</source>
        <translation>Audio für die Karte sammeln</translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation>Karte zeichnen</translation>
    </message>
</context>
<context>
    <name>tymbal::MapSetup</name>
    <message>
        <source>Also unlabelled and proposed</source>
        <translation>Auch Ungelabeltes, Vorschläge</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>Augmentierung</translation>
    </message>
    <message>
        <source>Map method</source>
        <translation>Kartenmethode</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Segments and recordings</source>
        <translation>Segmente und Aufnahmen</translation>
    </message>
    <message>
        <source>Whole recordings only</source>
        <translation>Nur ganze Aufnahmen</translation>
    </message>
    <message>
        <source>Segments and recordings: the outermost segments, and each recording that has none, or that has a label of its own and no labelled segments.</source>
        <translation>Segmente und Aufnahmen: die äußersten Segmente sowie jede Aufnahme, die keine hat oder die ein eigenes Label und keine gelabelten Segmente hat.</translation>
    </message>
    <message>
        <source>Where there is more sound, the longest recordings are thinned evenly.</source>
        <translation>Gibt es mehr Audio, werden die längsten Aufnahmen gleichmäßig ausgedünnt.</translation>
    </message>
    <message>
        <source>Decides all that is random. Trust what stays the same for several seeds.</source>
        <translation>Legt alles Zufällige fest. Vertrauen Sie dem, was über mehrere Seeds gleich bleibt.</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Max. Punkte</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Frequency band</source>
        <translation>Frequenzband</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Tier: %1</source>
        <translation>Ebene: %1</translation>
    </message>
</context>
<context>
    <name>tymbal::MapView</name>
    <message>
        <source>Map of sounds</source>
        <translation>Karte der Laute</translation>
    </message>
</context>
<context>
    <name>tymbal::MatrixView</name>
    <message>
        <source>Confusion matrices</source>
        <translation>Konfusionsmatrizen</translation>
    </message>
</context>
<context>
    <name>tymbal::MeasurePanel</name>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message>
        <source>Measurement	Unit	Value	Mean	SD	Lowest	Highest	n	Temperature
</source>
        <translation>Messgröße	Einheit	Wert	Mittel	SD	Minimum	Maximum	n	Temperatur
</translation>
    </message>
    <message>
        <source>under each: mean ± SD · range · n</source>
        <translation>darunter: Mittel ± SD · Spanne · n</translation>
    </message>
    <message>
        <source>The figure in bold is the one to quote. A rate is 1 over the mean period, and a spectral value comes from the mean spectrum, so they can differ from the mean of the segments&apos; own values.</source>
        <translation>Anzugeben ist der fette Wert. Eine Rate ist der Kehrwert der mittleren Periode, und ein Spektralwert stammt aus dem mittleren Spektrum; daher können sie vom Mittel der einzelnen Segmentwerte abweichen.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy these figures, to paste into a spreadsheet</source>
        <translation>Diese Werte zum Einfügen in eine Tabellenkalkulation kopieren</translation>
    </message>
    <message>
        <source>Singer</source>
        <translation>Sänger</translation>
    </message>
    <message>
        <source>temperature unknown</source>
        <translation>Temperatur unbekannt</translation>
    </message>
    <message>
        <source>%1 · %2 · n = %3</source>
        <translation>%1 · %2 · n = %3</translation>
    </message>
    <message>
        <source>at %1</source>
        <comment>a temperature</comment>
        <translation>bei %1</translation>
    </message>
</context>
<context>
    <name>tymbal::MeasuredColumns</name>
    <message>
        <source>Measurements in the Segment &amp;Table</source>
        <translation>Messwerte in der Segment&amp;tabelle</translation>
    </message>
    <message>
        <source>Right-click the table&apos;s headings for more measurements.</source>
        <translation>Ein Rechtsklick auf die Spaltenköpfe bietet weitere Messwerte.</translation>
    </message>
    <message>
        <source>The segments were not measured. %1</source>
        <translation>Die Segmente wurden nicht gemessen. %1</translation>
    </message>
</context>
<context>
    <name>tymbal::MeasurementsWindow</name>
    <message>
        <source>No recording has both this rate and a temperature</source>
        <translation>Keine Aufnahme hat sowohl diese Rate als auch eine Temperatur</translation>
    </message>
    <message>
        <source>In Annotate, type each recording&apos;s temperature in the form under the list of recordings. Then press Measure Again.</source>
        <translation>Tragen Sie in „Annotieren“ die Temperatur jeder Aufnahme im Formular unter der Aufnahmeliste ein. Klicken Sie dann auf „Neu messen“.</translation>
    </message>
    <message>
        <source>&amp;Measure Again</source>
        <translation>&amp;Neu messen</translation>
    </message>
    <message>
        <source>Song Measurements</source>
        <translation>Gesangsmesswerte</translation>
    </message>
    <message>
        <source>Per &amp;Label</source>
        <translation>Je &amp;Label</translation>
    </message>
    <message>
        <source>Per &amp;Recording</source>
        <translation>Je &amp;Aufnahme</translation>
    </message>
    <message>
        <source>Per &amp;Segment</source>
        <translation>Je &amp;Segment</translation>
    </message>
    <message>
        <source>Rate and &amp;Temperature</source>
        <translation>Rate und &amp;Temperatur</translation>
    </message>
    <message>
        <source>What the cells show</source>
        <translation>Was die Zellen zeigen</translation>
    </message>
    <message>
        <source>Show values</source>
        <translation>Werte zeigen</translation>
    </message>
    <message>
        <source>Show mean ± SD</source>
        <translation>Mittel ± SD zeigen</translation>
    </message>
    <message>
        <source>Show ranges</source>
        <translation>Spannweiten zeigen</translation>
    </message>
    <message>
        <source>Show n</source>
        <translation>n zeigen</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message>
        <source>The main window&apos;s status bar shows how far it is, and can cancel it.</source>
        <translation>Die Statusleiste des Hauptfensters zeigt den Fortschritt; dort können Sie auch abbrechen.</translation>
    </message>
    <message>
        <source>Measuring songs</source>
        <translation>Gesänge messen</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Nicht gemessen</translation>
    </message>
    <message>
        <source>Press Measure Again to start afresh.</source>
        <translation>Klicken Sie auf „Neu messen“, um von vorn zu beginnen.</translation>
    </message>
    <message>
        <source>%1 recording could not be read, and has its times but no spectrum.</source>
        <translation>%1 Aufnahme war nicht lesbar und hat Zeiten, aber kein Spektrum.</translation>
    </message>
    <message>
        <source>%1 recordings could not be read, and have their times but no spectrum.</source>
        <translation>%1 Aufnahmen waren nicht lesbar und haben Zeiten, aber kein Spektrum.</translation>
    </message>
    <message>
        <source>There are no confirmed segments to measure</source>
        <translation>Es gibt keine bestätigten Segmente zum Messen</translation>
    </message>
    <message>
        <source>In Annotate, detect the syllables with Ctrl+D, select the proposals with P and confirm them with Enter or a label&apos;s number key. Then press Measure Again.</source>
        <translation>Detektieren Sie in „Annotieren“ die Silben mit Strg+D, wählen Sie die Vorschläge mit P aus und bestätigen Sie sie mit Eingabe oder der Zifferntaste eines Labels. Klicken Sie dann auf „Neu messen“.</translation>
    </message>
    <message>
        <source>&amp;Export Figure…</source>
        <translation>A&amp;bbildung exportieren…</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>&amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>From the confirmed segments in %1 of %2.</source>
        <translation>Aus den bestätigten Segmenten in %1 von %2.</translation>
    </message>
    <message>
        <source>%1 recording</source>
        <translation>%1 Aufnahme</translation>
    </message>
    <message>
        <source>%1 recordings</source>
        <translation>%1 Aufnahmen</translation>
    </message>
    <message>
        <source>The project has changed since these were measured.</source>
        <translation>Das Projekt wurde seit dieser Messung geändert.</translation>
    </message>
    <message>
        <source>Double-click a label to see its recordings.</source>
        <translation>Ein Doppelklick auf ein Label zeigt seine Aufnahmen.</translation>
    </message>
    <message>
        <source>Double-click a row to open it; Space plays it.</source>
        <translation>Ein Doppelklick öffnet eine Zeile; die Leertaste spielt sie ab.</translation>
    </message>
    <message>
        <source>%1 has this rate and a temperature.</source>
        <translation>%1 hat diese Rate und eine Temperatur.</translation>
    </message>
    <message>
        <source>%1 have this rate and a temperature.</source>
        <translation>%1 haben diese Rate und eine Temperatur.</translation>
    </message>
    <message>
        <source>A fit needs three of one label.</source>
        <translation>Eine Regression braucht drei mit demselben Label.</translation>
    </message>
    <message>
        <source>Export Measurements</source>
        <translation>Messwerte exportieren</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>The table and its note are copied.</source>
        <translation>Die Tabelle und ihre Anmerkung sind kopiert.</translation>
    </message>
    <message>
        <source>%1 row is copied, with the headings.</source>
        <translation>%1 Zeile ist kopiert, mit den Überschriften.</translation>
    </message>
    <message>
        <source>%1 rows are copied, with the headings.</source>
        <translation>%1 Zeilen sind kopiert, mit den Überschriften.</translation>
    </message>
    <message>
        <source>Export the table in which form?</source>
        <translation>In welcher Form soll die Tabelle exportiert werden?</translation>
    </message>
    <message>
        <source>As it is shown, it can be a CSV table or a web page that Word opens. As numbers, mean, SD, range and n each have a column, for statistics.</source>
        <translation>Wie angezeigt kann sie eine CSV-Tabelle sein oder eine Webseite, die Word öffnet. Als Zahlen haben Mittelwert, SD, Spannweite und n je eine Spalte, für die Statistik.</translation>
    </message>
    <message>
        <source>As It Is Shown</source>
        <translation>Wie angezeigt</translation>
    </message>
    <message>
        <source>As Numbers</source>
        <translation>Als Zahlen</translation>
    </message>
    <message>
        <source>Web page, for Word (*.html)</source>
        <translation>Webseite, für Word (*.html)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Table for a &amp;Paper</source>
        <translation>Tabelle zum &amp;Publizieren</translation>
    </message>
    <message>
        <source>A label&apos;s figures are over its individuals, and a recording&apos;s over its segments. The CSV file has all of them.</source>
        <translation>Die Werte eines Labels gelten über seine Individuen, die einer Aufnahme über ihre Segmente. Die CSV-Datei enthält alle.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Copy it, and paste it into Word. Click a name to see its recordings.</source>
        <translation>Kopieren Sie sie und fügen Sie sie in Word ein. Ein Klick auf einen Namen zeigt seine Aufnahmen.</translation>
    </message>
</context>
<context>
    <name>tymbal::Measuring</name>
    <message>
        <source>&amp;Measure the Selection or Recording</source>
        <translation>Auswahl oder Aufnahme &amp;messen</translation>
    </message>
    <message>
        <source>&amp;Copy Those Measurements</source>
        <translation>Diese Messwerte &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Song Measurements of the Project…</source>
        <translation>&amp;Gesangsmesswerte des Projekts…</translation>
    </message>
    <message>
        <source>The measurements are copied.</source>
        <translation>Die Messwerte sind kopiert.</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Nicht gemessen</translation>
    </message>
    <message>
        <source>Song Table for a &amp;Paper…</source>
        <translation>Gesangstabelle zum &amp;Publizieren…</translation>
    </message>
</context>
<context>
    <name>tymbal::MergeDialog</name>
    <message>
        <source>Merge %1</source>
        <translation>%1 zusammenführen</translation>
    </message>
    <message>
        <source>Changes that do not say who made them are recorded under this name.</source>
        <translation>Änderungen, die nicht angeben, von wem sie stammen, werden unter diesem Namen vermerkt.</translation>
    </message>
    <message>
        <source>Collea&amp;gue:</source>
        <translation>Kolle&amp;ge:</translation>
    </message>
    <message>
        <source>Differences to show</source>
        <translation>Angezeigte Unterschiede</translation>
    </message>
    <message>
        <source>All differences (%L1)</source>
        <translation>Alle Unterschiede (%L1)</translation>
    </message>
    <message>
        <source>Take &amp;All</source>
        <translation>A&amp;lle nehmen</translation>
    </message>
    <message>
        <source>&amp;Leave All</source>
        <translation>K&amp;eine nehmen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Abs&amp;pielen</translation>
    </message>
    <message>
        <source>Space plays; T takes or leaves the selected rows.</source>
        <translation>Leertaste spielt ab; T nimmt oder lässt die gewählten Zeilen.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Cop&amp;y the Agreement</source>
        <translation>Übereinstimmung &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Save the Differences…</source>
        <translation>Unterschiede &amp;speichern…</translation>
    </message>
    <message>
        <source>Add Theirs &amp;Beside Yours</source>
        <translation>Fremde &amp;zusätzlich einfügen</translation>
    </message>
    <message>
        <source>Imports the file as it is, and changes none of your segments.</source>
        <translation>Importiert die Datei, wie sie ist, und ändert keines Ihrer Segmente.</translation>
    </message>
    <message>
        <source>&amp;Take %1 Change</source>
        <translation>%1 Änderung über&amp;nehmen</translation>
    </message>
    <message>
        <source>&amp;Take %1 Changes</source>
        <translation>%1 Änderungen über&amp;nehmen</translation>
    </message>
    <message>
        <source>Save the Differences</source>
        <translation>Unterschiede speichern</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Changes that replace your own work are not ticked, since yours may be the later. If you have corrected nothing since you sent it, press Take All.</source>
        <translation>Änderungen, die Ihre eigene Arbeit ersetzen, sind nicht angehakt, da Ihre die neuere sein kann. Wenn Sie seit dem Versand nichts korrigiert haben, klicken Sie auf „Alle nehmen“.</translation>
    </message>
</context>
<context>
    <name>tymbal::MethodList</name>
    <message>
        <source>Settings of %1</source>
        <translation>Einstellungen für %1</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
</context>
<context>
    <name>tymbal::MethodPicker</name>
    <message>
        <source>Settings of %1</source>
        <translation>Einstellungen für %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
</context>
<context>
    <name>tymbal::ModelPanel</name>
    <message>
        <source>&amp;Load Model…</source>
        <translation>Modell &amp;laden…</translation>
    </message>
    <message>
        <source>Load a Model</source>
        <translation>Modell laden</translation>
    </message>
    <message>
        <source>&amp;Save Model As…</source>
        <translation>Modell &amp;speichern unter…</translation>
    </message>
    <message>
        <source>Model &amp;Card</source>
        <translation>Modellstec&amp;kbrief</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Steckbrief</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Modell laden</translation>
    </message>
    <message>
        <source>Save Model As</source>
        <translation>Modell speichern unter</translation>
    </message>
    <message>
        <source>Saving the model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>The model is trained. Run the survey to apply it.</source>
        <translation>Das Modell ist trainiert. Starten Sie die Erfassung, um es anzuwenden.</translation>
    </message>
    <message>
        <source>The model is trained, and ready under Survey.</source>
        <translation>Das Modell ist trainiert und steht unter „Erfassung“ bereit.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Re&amp;train on the Project</source>
        <translation>Mit Projekt neu &amp;trainieren</translation>
    </message>
    <message>
        <source>&amp;Train on the Project</source>
        <translation>Mit Projekt &amp;trainieren</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keines</translation>
    </message>
    <message>
        <source>Train one on this project&apos;s labels, or load one.</source>
        <translation>Trainieren Sie eines mit den Labels dieses Projekts, oder laden Sie eines.</translation>
    </message>
    <message>
        <source>%1 new review to learn from</source>
        <translation>%1 neue Prüfung zum Lernen</translation>
    </message>
    <message>
        <source>%1 new reviews to learn from</source>
        <translation>%1 neue Prüfungen zum Lernen</translation>
    </message>
    <message>
        <source>Counting the reviews</source>
        <translation>Prüfungen zählen</translation>
    </message>
    <message>
        <source>Use the Usual Settings</source>
        <translation>Übliche Einstellungen verwenden</translation>
    </message>
    <message>
        <source>Settings: %1</source>
        <translation>Einstellungen: %1</translation>
    </message>
    <message>
        <source>Scores are from groups that the model had not heard. Its card tells more.</source>
        <translation>Die Werte stammen von Gruppen, die das Modell nicht gehört hatte. Sein Steckbrief sagt mehr.</translation>
    </message>
    <message>
        <source>Train &amp;Afresh</source>
        <translation>Von &amp;Grund auf trainieren</translation>
    </message>
</context>
<context>
    <name>tymbal::NotesView</name>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
</context>
<context>
    <name>tymbal::NumberTicks</name>
    <message>
        <source>Other numbers, with spaces between them</source>
        <translation>Andere Zahlen, durch Leerzeichen getrennt</translation>
    </message>
    <message>
        <source>All</source>
        <comment>instances or features</comment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Other</source>
        <comment>other numbers</comment>
        <translation>Andere</translation>
    </message>
</context>
<context>
    <name>tymbal::OpenTypes</name>
    <message>
        <source>Opening the song types</source>
        <translation>Gesangstypen werden geöffnet</translation>
    </message>
    <message>
        <source>Finding song types</source>
        <translation>Gesangstypen werden gesucht</translation>
    </message>
    <message>
        <source>Some recordings could not be searched.</source>
        <translation>Einige Aufnahmen konnten nicht durchsucht werden.</translation>
    </message>
    <message>
        <source>Take Out</source>
        <translation>Herausnehmen</translation>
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
        <translation> dpi</translation>
    </message>
    <message>
        <source>Brackets on enlarged parts</source>
        <translation>Klammern an vergrößerten Teilen</translation>
    </message>
    <message>
        <source>A bar in each panel</source>
        <translation>Ein Balken je Teilbild</translation>
    </message>
    <message>
        <source>A bar in each column</source>
        <translation>Ein Balken je Spalte</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>The height of an oscillogram. Rows with a spectrogram or a spectrum are twice as high.</source>
        <translation>Die Höhe eines Oszillogramms. Zeilen mit Spektrogramm oder Spektrum sind doppelt so hoch.</translation>
    </message>
    <message>
        <source>Of PNG and TIFF</source>
        <translation>Von PNG und TIFF</translation>
    </message>
    <message>
        <source>One Column</source>
        <translation>Eine Spalte</translation>
    </message>
    <message>
        <source>Full Width</source>
        <translation>Volle Breite</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height of rows</source>
        <translation>Zeilenhöhe</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Zeitmaßstab</translation>
    </message>
</context>
<context>
    <name>tymbal::PageView</name>
    <message>
        <source>Page of the manual</source>
        <translation>Seite des Handbuchs</translation>
    </message>
</context>
<context>
    <name>tymbal::PanelForm</name>
    <message>
        <source>Add a Curve</source>
        <translation>Kurve hinzufügen</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source> dB</source>
        <translation> dB</translation>
    </message>
    <message>
        <source>In colour</source>
        <translation>In Farbe</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>The same down the column</source>
        <translation>In der ganzen Spalte gleich</translation>
    </message>
    <message>
        <source>Oscillogram</source>
        <translation>Oszillogramm</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Spektrogramm</translation>
    </message>
    <message>
        <source>Power spectrum</source>
        <translation>Leistungsspektrum</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>From edge to edge. Type it as 2 s or as 250 ms.</source>
        <translation>Von Rand zu Rand. Geben Sie etwa 2 s oder 250 ms ein.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>For every panel of this recording on the plate</source>
        <translation>Für alle Teilbilder dieser Aufnahme auf der Tafel</translation>
    </message>
    <message>
        <source>Type the name in full, with any author. Its italics are set for you.</source>
        <translation>Geben Sie den vollen Namen ein, auch mit Autor. Kursiv wird er von selbst gesetzt.</translation>
    </message>
    <message>
        <source>Against the other panels of its row</source>
        <translation>Im Verhältnis zu den anderen Teilbildern der Zeile</translation>
    </message>
    <message>
        <source>As the page&apos;s</source>
        <translation>Wie die Seite</translation>
    </message>
    <message>
        <source>Whether the settings below change the panels above and beneath this one too</source>
        <translation>Ob die folgenden Einstellungen auch die Teilbilder darüber und darunter ändern</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>High-pass</source>
        <translation>Hochpass</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>FFT window</source>
        <translation>FFT-Fenster</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Share of width</source>
        <translation>Anteil der Breite</translation>
    </message>
    <message>
        <source>Height of row</source>
        <translation>Höhe der Zeile</translation>
    </message>
    <message>
        <source>No longer in the project</source>
        <translation>Nicht mehr im Projekt</translation>
    </message>
    <message>
        <source>All, mixed</source>
        <translation>Alle, gemischt</translation>
    </message>
    <message>
        <source>The recording&apos;s own filter applies too: %1.</source>
        <translation>Der eigene Filter der Aufnahme wirkt ebenfalls: %1.</translation>
    </message>
</context>
<context>
    <name>tymbal::PastRuns</name>
    <message>
        <source>Each run is kept in the project, with its settings and its seed.</source>
        <translation>Jeder Lauf bleibt mit Einstellungen und Seed im Projekt.</translation>
    </message>
    <message>
        <source>Past runs</source>
        <translation>Frühere Läufe</translation>
    </message>
    <message>
        <source>Use Its Settings</source>
        <translation>Einstellungen übernehmen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>Er ist nicht lesbar.</translation>
    </message>
    <message>
        <source>%1 of %2 trials</source>
        <translation>%1 von %2 Versuchen</translation>
    </message>
    <message>
        <source>%1 trial</source>
        <translation>%1 Versuch</translation>
    </message>
    <message>
        <source>%1 trials</source>
        <translation>%1 Versuche</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>⚠ Labels have changed since</source>
        <translation>⚠ Labels seither geändert</translation>
    </message>
    <message>
        <source>Delete this run from the project?</source>
        <translation>Diesen Lauf aus dem Projekt löschen?</translation>
    </message>
    <message>
        <source>%1

That cannot be undone.</source>
        <translation>%1

Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Accuracy %1 per recording</source>
        <translation>Genauigkeit %1 je Aufnahme</translation>
    </message>
</context>
<context>
    <name>tymbal::PlatePreview</name>
    <message>
        <source>Preview of the plate</source>
        <translation>Vorschau der Tafel</translation>
    </message>
</context>
<context>
    <name>tymbal::PlateSources</name>
    <message>
        <source>Choosing stretches of song</source>
        <translation>Gesangsabschnitte werden gewählt</translation>
    </message>
    <message>
        <source>New Plate</source>
        <translation>Neue Tafel</translation>
    </message>
    <message>
        <source>Which species get a row?</source>
        <translation>Welche Arten bekommen eine Zeile?</translation>
    </message>
    <message>
        <source>Some recordings were passed over.</source>
        <translation>Einige Aufnahmen wurden übergangen.</translation>
    </message>
    <message>
        <source>The species fill %1 plates. Choose among them in the list at the top left.</source>
        <translation>Die Arten füllen %1 Tafeln. Wählen Sie in der Liste oben links.</translation>
    </message>
</context>
<context>
    <name>tymbal::PlateToolBar</name>
    <message>
        <source>Plate</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>&amp;Plates</source>
        <translation>&amp;Tafeln</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Pa&amp;nel</source>
        <translation>Teil&amp;bild</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>New, of &amp;All Species</source>
        <translation>Neu, mit &amp;allen Arten</translation>
    </message>
    <message>
        <source>New, of &amp;Some Species…</source>
        <translation>Neu, mit &amp;einigen Arten…</translation>
    </message>
    <message>
        <source>New and &amp;Empty</source>
        <translation>Neu und &amp;leer</translation>
    </message>
    <message>
        <source>&amp;Duplicate This Plate</source>
        <translation>Diese Tafel &amp;duplizieren</translation>
    </message>
    <message>
        <source>De&amp;lete This Plate</source>
        <translation>Diese Tafel lö&amp;schen</translation>
    </message>
    <message>
        <source>A &amp;Row of the Recording in Annotate</source>
        <translation>Eine &amp;Zeile der Aufnahme in Annotieren</translation>
    </message>
    <message>
        <source>The Selection or &amp;View in Annotate</source>
        <translation>Die &amp;Auswahl oder Ansicht in Annotieren</translation>
    </message>
    <message>
        <source>An &amp;Oscillogram Beside This Panel</source>
        <translation>Ein &amp;Oszillogramm neben diesem Teilbild</translation>
    </message>
    <message>
        <source>A Spectro&amp;gram Beside This Panel</source>
        <translation>Ein Spektro&amp;gramm neben diesem Teilbild</translation>
    </message>
    <message>
        <source>A &amp;Spectrum Beside This Panel</source>
        <translation>Ein &amp;Spektrum neben diesem Teilbild</translation>
    </message>
    <message>
        <source>Spectrograms &amp;Below This Row</source>
        <translation>Spektrogramme &amp;unter dieser Zeile</translation>
    </message>
    <message>
        <source>A Spectrum in &amp;Every Row</source>
        <translation>Ein Spektrum in &amp;jeder Zeile</translation>
    </message>
    <message>
        <source>The Spectra of All Rows, Over&amp;laid</source>
        <translation>Die Spektren aller Zeilen, über&amp;lagert</translation>
    </message>
    <message>
        <source>Move It &amp;Left</source>
        <translation>Nach &amp;links</translation>
    </message>
    <message>
        <source>Move It &amp;Right</source>
        <translation>Nach &amp;rechts</translation>
    </message>
    <message>
        <source>Give It a Row of Its &amp;Own</source>
        <translation>In eine eigene &amp;Zeile</translation>
    </message>
    <message>
        <source>Move Its Row &amp;Up</source>
        <translation>Zeile nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Its Row &amp;Down</source>
        <translation>Zeile nach &amp;unten</translation>
    </message>
    <message>
        <source>Re&amp;move It</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Remove Its Ro&amp;w</source>
        <translation>Zeile ent&amp;fernen</translation>
    </message>
</context>
<context>
    <name>tymbal::PlateWindow</name>
    <message>
        <source>&amp;Copy Caption</source>
        <translation>&amp;Legende kopieren</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Plates</source>
        <translation>Tafeln</translation>
    </message>
    <message>
        <source>Make the Usual Plate</source>
        <translation>Die übliche Tafel erstellen</translation>
    </message>
    <message>
        <source>Choose the Species…</source>
        <translation>Arten wählen…</translation>
    </message>
    <message>
        <source>Add the Recording in Annotate</source>
        <translation>Die Aufnahme aus Annotieren hinzufügen</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Drag a panel or a bracket to move it in time.</source>
        <translation>Ziehen Sie ein Teilbild oder eine Klammer, um es zeitlich zu verschieben.</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Teilbild</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>&amp;Play It</source>
        <translation>Ab&amp;spielen</translation>
    </message>
    <message>
        <source>&amp;Choose Its Row&apos;s Stretches Again</source>
        <translation>Abschnitte der Zeile neu &amp;wählen</translation>
    </message>
    <message>
        <source>Show It in &amp;Annotate</source>
        <translation>In &amp;Annotieren zeigen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Choosing stretches of song…</source>
        <translation>Gesangsabschnitte werden gewählt…</translation>
    </message>
    <message>
        <source>This plate is empty</source>
        <translation>Diese Tafel ist leer</translation>
    </message>
    <message>
        <source>This project has no plate yet</source>
        <translation>Dieses Projekt hat noch keine Tafel</translation>
    </message>
    <message>
        <source>The usual plate has a row for each species, with oscillograms at three time scales. You can then change anything on it.</source>
        <translation>Die übliche Tafel hat für jede Art eine Zeile mit Oszillogrammen in drei Zeitmaßstäben. Danach können Sie alles ändern.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>%1 × %2 mm, which is higher than most journals&apos; pages</source>
        <translation>%1 × %2 mm, also höher als die Seiten der meisten Zeitschriften</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>The caption is copied, with its italics.</source>
        <translation>Die Legende ist kopiert, samt Kursivschrift.</translation>
    </message>
    <message>
        <source>Save Plate</source>
        <translation>Tafel speichern</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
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
        <translation> dpi</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>&amp;Figure</source>
        <translation>Abbil&amp;dung</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>PDF and SVG stay sharp at any size.</source>
        <translation>PDF und SVG bleiben in jeder Größe scharf.</translation>
    </message>
    <message>
        <source>It is wider than you asked, to stay legible.</source>
        <translation>Sie ist breiter als gewünscht, um lesbar zu bleiben.</translation>
    </message>
    <message>
        <source>Save Figure</source>
        <translation>Abbildung speichern</translation>
    </message>
    <message>
        <source>With a &amp;caption</source>
        <translation>Mit Bild&amp;unterschrift</translation>
    </message>
    <message>
        <source>C&amp;opy Caption</source>
        <translation>Legende &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>&amp;Auflösung</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>Te&amp;ilbilder</translation>
    </message>
    <message>
        <source>%1 × %2 pixels as PNG or TIFF</source>
        <translation>%1 × %2 Pixel als PNG oder TIFF</translation>
    </message>
    <message>
        <source>The text is %1 pt, so that the figure fits a page.</source>
        <translation>Der Text hat %1 pt, damit die Abbildung auf eine Seite passt.</translation>
    </message>
</context>
<context>
    <name>tymbal::PreviewView</name>
    <message>
        <source>Time (ms)</source>
        <translation>Zeit (ms)</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
</context>
<context>
    <name>tymbal::Previewing</name>
    <message>
        <source>Show the Detector&apos;s Se&amp;ttings</source>
        <translation>&amp;Einstellungen des Detektors zeigen</translation>
    </message>
    <message>
        <source>Pre&amp;view While the Settings Show</source>
        <translation>V&amp;orschau bei sichtbaren Einstellungen</translation>
    </message>
    <message>
        <source>The preview is turned off in the Detect menu.</source>
        <translation>Die Vorschau ist im Menü „Detektion“ ausgeschaltet.</translation>
    </message>
    <message>
        <source>Zoom in to preview: to %1 or less.</source>
        <translation>Für die Vorschau auf %1 oder weniger zoomen.</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>Auswerten…</translation>
    </message>
    <message>
        <source>No preview. %1</source>
        <translation>Keine Vorschau. %1</translation>
    </message>
    <message>
        <source>Nothing found in view. Lock the song&apos;s band, or change the settings.</source>
        <translation>Im Ausschnitt nichts gefunden. Fixieren Sie das Band des Gesangs, oder ändern Sie die Einstellungen.</translation>
    </message>
    <message>
        <source>%1 in view, %2</source>
        <translation>%1 im Ausschnitt, %2</translation>
    </message>
</context>
<context>
    <name>tymbal::Projects</name>
    <message>
        <source>Open a project by itself, then add recordings to it.</source>
        <translation>Öffnen Sie ein Projekt einzeln, und fügen Sie dann Aufnahmen hinzu.</translation>
    </message>
    <message>
        <source>Adding recordings</source>
        <translation>Aufnahmen hinzufügen</translation>
    </message>
    <message>
        <source>Making the demo</source>
        <translation>Demo erstellen</translation>
    </message>
    <message>
        <source>These songs are synthetic. Drag across a sound to mark it, press Space to hear it, or go to Compare and press Run. File ▸ Open takes your own recordings.</source>
        <translation>Diese Gesänge sind synthetisch. Ziehen Sie über einen Laut, um ihn zu markieren, hören Sie ihn mit der Leertaste an, oder klicken Sie unter „Vergleichen“ auf „Vergleich starten“. Eigene Aufnahmen öffnen Sie im Menü „Datei“.</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Insects</source>
        <translation>Insekten</translation>
    </message>
    <message>
        <source>%1 exists, and a new project would lose its labels. Choose another name.</source>
        <translation>%1 existiert, und mit einem neuen Projekt gingen dessen Labels verloren. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open a Folder of Recordings</source>
        <translation>Ordner mit Aufnahmen öffnen</translation>
    </message>
    <message>
        <source>Add Recordings</source>
        <translation>Aufnahmen hinzufügen</translation>
    </message>
    <message>
        <source>Add a Folder of Recordings</source>
        <translation>Ordner mit Aufnahmen hinzufügen</translation>
    </message>
    <message>
        <source>Save Project As</source>
        <translation>Projekt speichern unter</translation>
    </message>
    <message>
        <source>“%1” is still running.</source>
        <translation>„%1“ läuft noch.</translation>
    </message>
    <message>
        <source>Leaving the project stops it.</source>
        <translation>Beim Verlassen des Projekts wird der Vorgang gestoppt.</translation>
    </message>
    <message>
        <source>Stop It</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Give this project a name and a place?</source>
        <translation>Diesem Projekt einen Namen und einen Ort geben?</translation>
    </message>
    <message>
        <source>Your work is saved either way. Unfiled, it stays under File ▸ Recent, and comes back when you open the same audio.</source>
        <translation>Ihre Arbeit ist in jedem Fall gespeichert. Nicht abgelegt bleibt sie unter Datei ▸ Zuletzt geöffnet und ist wieder da, wenn Sie dasselbe Audio öffnen.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Leave Unfiled</source>
        <translation>Nicht ablegen</translation>
    </message>
    <message>
        <source>Opening recordings</source>
        <translation>Aufnahmen öffnen</translation>
    </message>
    <message>
        <source>Nothing was opened.</source>
        <translation>Nichts wurde geöffnet.</translation>
    </message>
    <message>
        <source>Your earlier work on these recordings is in %1.</source>
        <translation>Ihre frühere Arbeit an diesen Aufnahmen liegt in %1.</translation>
    </message>
    <message>
        <source>Open That Project</source>
        <translation>Dieses Projekt öffnen</translation>
    </message>
    <message>
        <source>%1 exists. To replace it, choose it by its full name.</source>
        <translation>%1 existiert. Wählen Sie die Datei zum Ersetzen mit ihrem vollen Namen.</translation>
    </message>
    <message>
        <source>What do the columns of %1 hold?</source>
        <translation>Was enthalten die Spalten von %1?</translation>
    </message>
</context>
<context>
    <name>tymbal::Proposing</name>
    <message>
        <source>Detect in the &amp;Selected Recordings</source>
        <translation>In aus&amp;gewählten Aufnahmen detektieren</translation>
    </message>
    <message>
        <source>Detect in the &amp;Whole Project</source>
        <translation>Im ganzen &amp;Projekt detektieren</translation>
    </message>
    <message>
        <source>&amp;Find Similar in This Recording</source>
        <translation>Ähnliche in dieser Aufnahme &amp;suchen</translation>
    </message>
    <message>
        <source>Find Similar in the Whole &amp;Project</source>
        <translation>Ä&amp;hnliche im ganzen Projekt suchen</translation>
    </message>
    <message>
        <source>Only the locked band, %1, was searched.</source>
        <translation>Nur das fixierte Band, %1, wurde durchsucht.</translation>
    </message>
    <message>
        <source>Detecting</source>
        <translation>Detektieren</translation>
    </message>
    <message>
        <source>Select the song&apos;s band with a box and detect again, or change the settings under Detect.</source>
        <translation>Wählen Sie das Band des Gesangs mit einer Box aus und detektieren Sie erneut, oder ändern Sie die Einstellungen unter „Detektion“.</translation>
    </message>
    <message>
        <source>Finding similar sounds</source>
        <translation>Ähnliche Laute suchen</translation>
    </message>
    <message>
        <source>Find Similar</source>
        <translation>Ähnliche suchen</translation>
    </message>
    <message>
        <source>Select more examples, or lower the similarity under Detect.</source>
        <translation>Wählen Sie mehr Beispiele aus, oder senken Sie die Ähnlichkeit unter „Detektion“.</translation>
    </message>
    <message>
        <source>%1 proposal.</source>
        <translation>%1 Vorschlag.</translation>
    </message>
    <message>
        <source>%1 proposals.</source>
        <translation>%1 Vorschläge.</translation>
    </message>
    <message>
        <source>Tab goes to the next; Enter or a number key confirms it, Delete rejects it, P selects them all.</source>
        <translation>Tab geht zum nächsten; Eingabe oder eine Zifferntaste bestätigt ihn, Entf lehnt ihn ab, P wählt alle aus.</translation>
    </message>
    <message>
        <source>Nothing new: all that was found is marked already.</source>
        <translation>Nichts Neues: Alles Gefundene ist schon markiert.</translation>
    </message>
    <message>
        <source>Nothing was found. %1</source>
        <translation>Nichts gefunden. %1</translation>
    </message>
    <message>
        <source>Detect</source>
        <comment>a step to undo</comment>
        <translation>Detektieren</translation>
    </message>
    <message>
        <source>Detect in T&amp;his Recording or Selection</source>
        <translation>In &amp;dieser Aufnahme oder Auswahl detektieren</translation>
    </message>
</context>
<context>
    <name>tymbal::RecordingPane</name>
    <message>
        <source>Search recordings</source>
        <translation>Aufnahmen suchen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unfertig</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Ohne Label</translation>
    </message>
    <message>
        <source>Finished: every song is labelled</source>
        <translation>Fertig: alle Gesänge gelabelt</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>No recording matches the search.</source>
        <translation>Keine Aufnahme passt zur Suche.</translation>
    </message>
    <message>
        <source>In a finished recording, the sound between segments counts as background when classifiers are compared.</source>
        <translation>In einer fertigen Aufnahme gilt das Audio zwischen den Segmenten beim Vergleich von Klassifikatoren als Hintergrund.</translation>
    </message>
    <message>
        <source>Mark as Finished</source>
        <translation>Als fertig markieren</translation>
    </message>
    <message>
        <source>Mark as Unfinished</source>
        <translation>Als unfertig markieren</translation>
    </message>
    <message>
        <source>%L1 recordings</source>
        <translation>%L1 Aufnahmen</translation>
    </message>
    <message>
        <source>%L1 of %L2 finished</source>
        <translation>%L1 von %L2 fertig</translation>
    </message>
    <message>
        <source>%1 shown</source>
        <comment>one recording</comment>
        <translation>%1 angezeigt</translation>
    </message>
    <message>
        <source>%1 shown</source>
        <comment>recordings</comment>
        <translation>%1 angezeigt</translation>
    </message>
</context>
<context>
    <name>tymbal::ReportTable</name>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Beginn (s)</translation>
    </message>
    <message>
        <source>Syllables</source>
        <translation>Silben</translation>
    </message>
    <message>
        <source>Echemes</source>
        <translation>Echeme</translation>
    </message>
    <message>
        <source>Mean temperature</source>
        <translation>Mittlere Temperatur</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Song type</source>
        <translation>Gesangstyp</translation>
    </message>
    <message>
        <source>%1, doubtful</source>
        <translation>%1, zweifelhaft</translation>
    </message>
    <message>
        <source>Individuals</source>
        <translation>Individuen</translation>
    </message>
</context>
<context>
    <name>tymbal::ResultsPage</name>
    <message>
        <source>Labels have changed since</source>
        <translation>Labels seither geändert</translation>
    </message>
    <message>
        <source>Per recording</source>
        <translation>Je Aufnahme</translation>
    </message>
    <message>
        <source>Per instance</source>
        <translation>Je Instanz</translation>
    </message>
    <message>
        <source>Count each recording once, or each of the short pieces that were cut from it.</source>
        <translation>Jede Aufnahme einmal zählen oder jedes der kurzen Stücke, die aus ihr geschnitten wurden.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <source>Row percentages</source>
        <translation>Zeilenprozente</translation>
    </message>
    <message>
        <source>Percentages of each true class let rare classes be compared with common ones.</source>
        <translation>Prozente je wahrer Klasse machen seltene Klassen mit häufigen vergleichbar.</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>The labelled sound or its groups are no longer what was tested. Run again.</source>
        <translation>Das gelabelte Audio oder seine Gruppen entsprechen nicht mehr dem Getesteten. Starten Sie erneut.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Konfusion</translation>
    </message>
    <message>
        <source>Hides the leaderboard; Esc brings it back. A double click on a matrix shows that one alone.</source>
        <translation>Blendet die Rangliste aus; Esc holt sie zurück. Ein Doppelklick auf eine Matrix zeigt nur diese.</translation>
    </message>
    <message>
        <source>%1 of %2 trials so far.</source>
        <translation>Bisher %1 von %2 Versuchen.</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 trials.</source>
        <translation>Nach %1 von %2 Versuchen gestoppt.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Was gezählt wird</translation>
    </message>
    <message>
        <source>What the cells show</source>
        <translation>Was die Zellen zeigen</translation>
    </message>
    <message>
        <source>Shrinks the matrices to show their whole pattern, with as many names as fit.</source>
        <translation>Verkleinert die Matrizen, um ihr ganzes Muster zu zeigen, mit so vielen Namen, wie Platz haben.</translation>
    </message>
</context>
<context>
    <name>tymbal::ReviewFilter</name>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Reviewed or not</source>
        <translation>Geprüft oder nicht</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Most informative first</source>
        <translation>Lehrreichste zuerst</translation>
    </message>
    <message>
        <source>Surest first</source>
        <translation>Sicherste zuerst</translation>
    </message>
    <message>
        <source>Earliest first</source>
        <translation>Früheste zuerst</translation>
    </message>
    <message>
        <source>The most informative are those that the model is least sure of, from as many recordings as can be. It learns most from them.</source>
        <translation>Am lehrreichsten sind die, bei denen das Modell am unsichersten ist, aus möglichst vielen Aufnahmen. Aus ihnen lernt es am meisten.</translation>
    </message>
    <message>
        <source>Least confidence</source>
        <translation>Mindestkonfidenz</translation>
    </message>
    <message>
        <source>Most confidence</source>
        <translation>Höchstkonfidenz</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Every label</source>
        <translation>Alle Labels</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>%L1; %L2 reviewed</source>
        <translation>%L1; %L2 geprüft</translation>
    </message>
</context>
<context>
    <name>tymbal::ReviewPage</name>
    <message>
        <source>Detections</source>
        <translation>Detektionen</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Annehmen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>&amp;Reject: No Insect Sings Here</source>
        <translation>A&amp;blehnen: Hier singt kein Insekt</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>&amp;Set Aside: Neither Count nor Learn It</source>
        <translation>&amp;Zurückstellen: weder zählen noch lernen</translation>
    </message>
    <message>
        <source>Set Aside</source>
        <translation>Zurückstellen</translation>
    </message>
    <message>
        <source>Re&amp;label…</source>
        <translation>Um&amp;labeln…</translation>
    </message>
    <message>
        <source>Label as Candidate &amp;%1</source>
        <translation>Als Kandidat &amp;%1 labeln</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Umlabeln</translation>
    </message>
    <message>
        <source>&amp;Take the Review Back</source>
        <translation>&amp;Prüfung zurücknehmen</translation>
    </message>
    <message>
        <source>Take Review Back</source>
        <translation>Prüfung zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Open in Annotate</source>
        <translation>In „Annotieren“ ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Hear the Next After Each Review</source>
        <translation>Nach jeder Prüfung die nächste an&amp;hören</translation>
    </message>
    <message>
        <source>Re&amp;fresh the Tiles</source>
        <translation>&amp;Kacheln aktualisieren</translation>
    </message>
    <message>
        <source>Accept (A)</source>
        <translation>Annehmen (A)</translation>
    </message>
    <message>
        <source>Reject (R)</source>
        <translation>Ablehnen (R)</translation>
    </message>
    <message>
        <source>Relabel (L)</source>
        <translation>Umlabeln (L)</translation>
    </message>
    <message>
        <source>The model found no song that it knows. Lower the threshold, or label some of these recordings and retrain.</source>
        <translation>Das Modell hat keinen Gesang gefunden, den es kennt. Senken Sie die Schwelle, oder labeln Sie einige dieser Aufnahmen und trainieren Sie neu.</translation>
    </message>
    <message>
        <source>Detections appear here as recordings are finished.</source>
        <translation>Detektionen erscheinen hier, sobald Aufnahmen ausgewertet sind.</translation>
    </message>
    <message>
        <source>Choose a label, or type a new one:</source>
        <translation>Wählen Sie ein Label, oder geben Sie ein neues ein:</translation>
    </message>
    <message>
        <source>That was the last tile. F5 brings those that are left; Ctrl+T retrains.</source>
        <translation>Das war die letzte Kachel. F5 holt die übrigen; Strg+T trainiert neu.</translation>
    </message>
    <message>
        <source>Add Recording</source>
        <translation>Aufnahme hinzufügen</translation>
    </message>
    <message>
        <source>%L1 detections are selected.</source>
        <translation>%L1 Detektionen sind ausgewählt.</translation>
    </message>
    <message>
        <source>%L1 of %L2: More</source>
        <translation>%L1 von %L2: Mehr</translation>
    </message>
    <message>
        <source>%L1 shown: Refresh</source>
        <translation>%L1 angezeigt: Aktualisieren</translation>
    </message>
    <message>
        <source>Is the label right? A: yes. R: no. L: no, and I can name it. S: I cannot tell.</source>
        <translation>Stimmt das Label? A: ja. R: nein. L: nein, und ich kann es benennen. S: Ich weiß es nicht.</translation>
    </message>
    <message>
        <source>This sample has no detections.</source>
        <translation>Diese Stichprobe hat keine Detektionen.</translation>
    </message>
    <message>
        <source>Nothing is left to show. Widen the choice above, or retrain and run the survey again. A sample&apos;s detections are under Validate.</source>
        <translation>Es gibt nichts mehr zu zeigen. Erweitern Sie oben die Auswahl, oder trainieren Sie neu und starten Sie die Erfassung erneut. Die Detektionen einer Stichprobe stehen unter Validieren.</translation>
    </message>
</context>
<context>
    <name>tymbal::Reviewing</name>
    <message>
        <source>&amp;Next Segment</source>
        <translation>&amp;Nächstes Segment</translation>
    </message>
    <message>
        <source>&amp;Previous Segment</source>
        <translation>&amp;Vorheriges Segment</translation>
    </message>
    <message>
        <source>&amp;Hear Each Segment on Arrival</source>
        <translation>Jedes Segment sofort an&amp;hören</translation>
    </message>
    <message>
        <source>Each segment plays as you come to it.</source>
        <translation>Jedes Segment wird abgespielt, sobald Sie es erreichen.</translation>
    </message>
    <message>
        <source>&amp;Confirm</source>
        <translation>&amp;Bestätigen</translation>
    </message>
    <message>
        <source>&amp;Delete or Reject</source>
        <translation>&amp;Löschen oder ablehnen</translation>
    </message>
    <message>
        <source>Delete &amp;Without Teaching the Model</source>
        <translation>Löschen, &amp;ohne dass das Modell lernt</translation>
    </message>
    <message>
        <source>Select &amp;All in the Table</source>
        <translation>&amp;Alle in der Tabelle auswählen</translation>
    </message>
    <message>
        <source>Select the P&amp;roposals</source>
        <translation>Vo&amp;rschläge auswählen</translation>
    </message>
    <message>
        <source>Select N&amp;one</source>
        <translation>Aus&amp;wahl aufheben</translation>
    </message>
    <message>
        <source>Add Label</source>
        <translation>Label hinzufügen</translation>
    </message>
    <message>
        <source>Label Segments</source>
        <translation>Segmente labeln</translation>
    </message>
    <message>
        <source>Labelled %1 as “%2”.</source>
        <translation>%1 als „%2“ gelabelt.</translation>
    </message>
    <message>
        <source>No proposal follows. Ctrl+Enter marks the recording as finished, and opens the next.</source>
        <translation>Es folgt kein Vorschlag mehr. Strg+Eingabe markiert die Aufnahme als fertig und öffnet die nächste.</translation>
    </message>
    <message>
        <source>There is no later segment. N opens the next unfinished recording.</source>
        <translation>Es gibt kein späteres Segment. N öffnet die nächste unfertige Aufnahme.</translation>
    </message>
    <message>
        <source>There is no earlier segment.</source>
        <translation>Es gibt kein früheres Segment.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Delete %1 Segment</source>
        <translation>%1 Segment löschen</translation>
    </message>
    <message>
        <source>Delete %1 Segments</source>
        <translation>%1 Segmente löschen</translation>
    </message>
    <message>
        <source>Kept %1 as background, for the model to learn from. Shift+Delete would discard instead.</source>
        <translation>%1 als Hintergrund behalten, aus dem das Modell lernt. Umschalt+Entf würde stattdessen verwerfen.</translation>
    </message>
</context>
<context>
    <name>tymbal::RunPanel</name>
    <message>
        <source>Add a &amp;Folder to Survey…</source>
        <translation>&amp;Ordner zur Erfassung hinzufügen…</translation>
    </message>
    <message>
        <source>Add a Folder to Survey</source>
        <translation>Ordner zur Erfassung hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Pause Survey</source>
        <translation>Erfassung pa&amp;usieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>Folders to survey</source>
        <translation>Zu erfassende Ordner</translation>
    </message>
    <message>
        <source>The least confidence of a detection. A lower one finds more songs, and makes more mistakes.</source>
        <translation>Die Mindestkonfidenz einer Detektion. Eine niedrigere findet mehr Gesänge und macht mehr Fehler.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Drop the detections in %1?</source>
        <translation>Die Detektionen in %1 verwerfen?</translation>
    </message>
    <message>
        <source>A survey holds only the folders in the list. Your reviews stay in the project.</source>
        <translation>Eine Erfassung enthält nur die Ordner der Liste. Ihre Prüfungen bleiben im Projekt.</translation>
    </message>
    <message>
        <source>Drop Them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Keep the Survey As</source>
        <translation>Erfassung speichern unter</translation>
    </message>
    <message>
        <source>Tymbal surveys (*%1)</source>
        <translation>Tymbal-Erfassungen (*%1)</translation>
    </message>
    <message>
        <source>Surveying</source>
        <translation>Erfassung</translation>
    </message>
    <message>
        <source>The survey is paused. What it has finished is kept.</source>
        <translation>Die Erfassung ist pausiert. Was fertig ist, bleibt erhalten.</translation>
    </message>
    <message>
        <source>Heard: %1, %2</source>
        <translation>Ausgewertet: %1, %2</translation>
    </message>
    <message>
        <source>To do: %1, %2</source>
        <translation>Offen: %1, %2</translation>
    </message>
    <message>
        <source>This is only shard %1/%2.</source>
        <translation>Dies ist nur Shard %1/%2.</translation>
    </message>
    <message>
        <source>It was made with %1, so a run starts a new survey.</source>
        <translation>Sie wurde mit %1 erstellt, daher beginnt ein Lauf eine neue Erfassung.</translation>
    </message>
    <message>
        <source>&amp;Run Survey</source>
        <translation>Erfassung sta&amp;rten</translation>
    </message>
    <message>
        <source>Su&amp;rvey New Files</source>
        <translation>Neue Dateien e&amp;rfassen</translation>
    </message>
    <message>
        <source>&amp;Resume Survey</source>
        <translation>Erfassung fo&amp;rtsetzen</translation>
    </message>
    <message>
        <source>Show %1 Skipped File</source>
        <translation>%1 übersprungene Datei</translation>
    </message>
    <message>
        <source>Show %1 Skipped Files</source>
        <translation>%1 übersprungene Dateien</translation>
    </message>
    <message>
        <source>Survey</source>
        <comment>a file&apos;s name</comment>
        <translation>Erfassung</translation>
    </message>
    <message>
        <source>Files play this many times slower than life, unless their metadata gives another factor.</source>
        <translation>Die Dateien laufen um diesen Faktor langsamer als in Wirklichkeit, sofern ihre Metadaten keinen anderen nennen.</translation>
    </message>
    <message>
        <source>Time expansion</source>
        <translation>Zeitdehnung</translation>
    </message>
    <message>
        <source>Making the demo</source>
        <translation>Demo erstellen</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Auslassen</translation>
    </message>
</context>
<context>
    <name>tymbal::SaveTrouble</name>
    <message>
        <source>Your last edits never reached this file, and it has been replaced since. The project as you left it is beside it, as “%1”.</source>
        <translation>Ihre letzten Änderungen haben diese Datei nie erreicht, und sie wurde seither ersetzt. Das Projekt, wie Sie es verlassen haben, liegt daneben, als „%1“.</translation>
    </message>
    <message>
        <source>Open My Version</source>
        <translation>Meine Version öffnen</translation>
    </message>
    <message>
        <source>%1 was moved or deleted while it was open, so Tymbal has saved it there again. Your edits go into this file, and not into one that was moved. To move a project, use File ▸ Save As.</source>
        <translation>%1 wurde verschoben oder gelöscht, während es geöffnet war; Tymbal hat es dort erneut gespeichert. Ihre Änderungen gehen in diese Datei, nicht in eine verschobene. Um ein Projekt zu verschieben, verwenden Sie Datei ▸ Speichern unter.</translation>
    </message>
    <message>
        <source>Another version has taken the place of “%1”, perhaps from a colleague or a sync program. It is untouched. All of your work carries on beside it, in “%2”.</source>
        <translation>Eine andere Version hat „%1“ ersetzt, vielleicht von jemand anderem oder einem Synchronisierungsprogramm. Sie bleibt unberührt. Ihre ganze Arbeit geht daneben weiter, in „%2“.</translation>
    </message>
    <message>
        <source>Open the Other Version</source>
        <translation>Die andere Version öffnen</translation>
    </message>
    <message>
        <source>The project&apos;s file cannot be saved. %1. Your edits are kept on this computer, and Tymbal keeps trying.</source>
        <translation>Die Projektdatei kann nicht gespeichert werden. %1. Ihre Änderungen bleiben auf diesem Computer erhalten, und Tymbal versucht es weiter.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>The project&apos;s file can be saved again, and has all of your edits.</source>
        <translation>Die Projektdatei kann wieder gespeichert werden und enthält alle Ihre Änderungen.</translation>
    </message>
    <message>
        <source>Every edit is saved as you make it, in %1.</source>
        <translation>Jede Änderung wird sofort gespeichert, in %1.</translation>
    </message>
    <message>
        <source>The project&apos;s file cannot be saved. %1.</source>
        <translation>Die Projektdatei kann nicht gespeichert werden. %1.</translation>
    </message>
    <message>
        <source>Save the project elsewhere, or keep it on this computer, under File ▸ Recent.</source>
        <translation>Speichern Sie das Projekt an anderer Stelle, oder behalten Sie es auf diesem Computer, unter Datei ▸ Zuletzt geöffnet.</translation>
    </message>
    <message>
        <source>Keep Unfiled</source>
        <translation>Nicht abgelegt behalten</translation>
    </message>
</context>
<context>
    <name>tymbal::ScoredSounds</name>
    <message>
        <source>The sound behind the chosen row, curve or cell</source>
        <translation>Der Ton hinter der gewählten Zeile, Kurve oder Zelle</translation>
    </message>
    <message>
        <source>Space hears one; Enter opens it in Annotate.</source>
        <translation>Die Leertaste spielt ab; Eingabe öffnet in „Annotieren“.</translation>
    </message>
    <message>
        <source>Click a row, a curve or a cell to see its sound.</source>
        <translation>Klicken Sie auf eine Zeile, Kurve oder Zelle, um ihren Ton zu sehen.</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Verpasst: %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 is not in this project. To see it in Annotate, open those data.</source>
        <translation>%1 ist nicht in diesem Projekt. Öffnen Sie jene Daten, um die Aufnahme in „Annotieren“ zu sehen.</translation>
    </message>
</context>
<context>
    <name>tymbal::SecondRecording</name>
    <message>
        <source>Second recording</source>
        <translation>Zweite Aufnahme</translation>
    </message>
    <message>
        <source>Play the second recording&apos;s selection, or what is in view</source>
        <translation>Auswahl oder sichtbaren Bereich der zweiten Aufnahme abspielen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>tymbal::SegmentEditing</name>
    <message>
        <source>&amp;Add at Selection and Type Its Label</source>
        <translation>An Auswahl &amp;hinzufügen und Label eingeben</translation>
    </message>
    <message>
        <source>Add at &amp;Playhead and Type Its Label</source>
        <translation>An Abs&amp;pielposition hinzufügen und Label eingeben</translation>
    </message>
    <message>
        <source>Sp&amp;lit at Cursor</source>
        <translation>Am Cursor &amp;teilen</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Zusammenführen</translation>
    </message>
    <message>
        <source>Fit &amp;Edges to the Sound</source>
        <translation>&amp;Ränder an den Laut anpassen</translation>
    </message>
    <message>
        <source>The tier of the segments that you draw</source>
        <translation>Die Ebene der Segmente, die Sie zeichnen</translation>
    </message>
    <message>
        <source>Move or Resize</source>
        <translation>Verschieben oder Größe ändern</translation>
    </message>
    <message>
        <source>&amp;Draw Time Spans</source>
        <translation>Zeitspa&amp;nnen zeichnen</translation>
    </message>
    <message>
        <source>Draw Time-Frequency &amp;Boxes</source>
        <translation>Zeit-Frequenz-&amp;Boxen zeichnen</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>Aus&amp;wählen</translation>
    </message>
    <message>
        <source>S&amp;nap to the Sound while Drawing</source>
        <translation>Beim Zeichnen am Laut einra&amp;sten</translation>
    </message>
    <message>
        <source>Draw on the Next &amp;Tier</source>
        <translation>Auf der nächsten &amp;Ebene zeichnen</translation>
    </message>
    <message>
        <source>Add Segment</source>
        <translation>Segment hinzufügen</translation>
    </message>
    <message>
        <source>Click inside a segment, where it is to be split.</source>
        <translation>Klicken Sie dort in ein Segment, wo es geteilt werden soll.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Select two or more segments of one tier to merge.</source>
        <translation>Wählen Sie zum Zusammenführen mindestens zwei Segmente einer Ebene aus.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Fitting edges</source>
        <translation>Ränder anpassen</translation>
    </message>
    <message>
        <source>Fit Edges</source>
        <translation>Ränder anpassen</translation>
    </message>
    <message>
        <source>Edges moved: %1 of %2 segments.</source>
        <translation>Ränder verschoben: %1 von %2 Segmenten.</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>Ung&amp;roup</source>
        <translation>Gr&amp;uppe auflösen</translation>
    </message>
    <message>
        <source>Group</source>
        <comment>a step to undo</comment>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Select a syllable, echeme or sequence that has finer segments in it.</source>
        <translation>Wählen Sie ein Segment, das feinere Segmente enthält.</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Gruppe auflösen</translation>
    </message>
</context>
<context>
    <name>tymbal::SegmentPane</name>
    <message>
        <source>Search segments</source>
        <translation>Segmente suchen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorgeschlagen</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Ohne Label</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>No segment matches the search.</source>
        <translation>Kein Segment passt zur Suche.</translation>
    </message>
    <message>
        <source>Drag across a sound to mark it, or press Ctrl+D to detect the syllables.</source>
        <translation>Ziehen Sie über einen Laut, um ihn zu markieren, oder detektieren Sie die Silben mit Strg+D.</translation>
    </message>
    <message>
        <source>%1 proposed</source>
        <comment>one segment</comment>
        <translation>%1 vorgeschlagen</translation>
    </message>
    <message>
        <source>%1 proposed</source>
        <comment>segments</comment>
        <translation>%1 vorgeschlagen</translation>
    </message>
    <message>
        <source>%1 shown</source>
        <comment>one segment</comment>
        <translation>%1 angezeigt</translation>
    </message>
    <message>
        <source>%1 shown</source>
        <comment>segments</comment>
        <translation>%1 angezeigt</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <comment>one segment</comment>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <comment>segments</comment>
        <translation>%1 ausgewählt</translation>
    </message>
</context>
<context>
    <name>tymbal::SelectionPanel</name>
    <message>
        <source>Label All</source>
        <translation>Alle labeln</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Selected sounds</source>
        <translation>Ausgewählte Laute</translation>
    </message>
    <message>
        <source>Drag a loop round some points to see their spectrograms here, and to label them all at once.</source>
        <translation>Ziehen Sie eine Schlinge um einige Punkte, um hier ihre Spektrogramme zu sehen und alle auf einmal zu labeln.</translation>
    </message>
    <message>
        <source>Take the marked tiles out of the selection (Delete). No sound is deleted.</source>
        <translation>Die markierten Kacheln aus der Auswahl nehmen (Entf). Es wird kein Audio gelöscht.</translation>
    </message>
    <message>
        <source>Label for the selection</source>
        <translation>Label für die Auswahl</translation>
    </message>
    <message>
        <source>Choose or type a label</source>
        <translation>Label wählen oder eingeben</translation>
    </message>
    <message>
        <source>Give this label to the segments, or whole recordings, of all these tiles. You are asked before any confirmed label is replaced.</source>
        <translation>Dieses Label an die Segmente oder ganzen Aufnahmen all dieser Kacheln vergeben. Bevor ein bestätigtes Label ersetzt wird, werden Sie gefragt.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 point</source>
        <translation>%1 Punkt</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>%1 file</source>
        <translation>%1 Datei</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
</context>
<context>
    <name>tymbal::SettingsForm</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>tymbal::SetupPanel</name>
    <message>
        <source>What suits each recipe</source>
        <translation>Passend zum Rezept</translation>
    </message>
    <message>
        <source>Added noise for the song recipe, and none for the others.</source>
        <translation>Zugefügtes Rauschen für das Rezept „Gesang“, keine für die anderen.</translation>
    </message>
    <message>
        <source>Quick comparison</source>
        <translation>Schnellvergleich</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Each LFCC family apart</source>
        <translation>LFCC-Familien einzeln</translation>
    </message>
    <message>
        <source>Tries the dominant harmonic alone, with duration, the cepstrum alone, and all.</source>
        <translation>Testet die dominante Harmonische allein und mit der Dauer, das Cepstrum allein und alles zusammen.</translation>
    </message>
    <message>
        <source>Tune the classifiers</source>
        <translation>Klassifikatoren optimieren</translation>
    </message>
    <message>
        <source>Searches for the best of each classifier&apos;s unchanged settings, within each training fold. It takes many times as long.</source>
        <translation>Sucht in jedem Trainingsfold die besten Werte für die unveränderten Einstellungen jedes Klassifikators. Das dauert ein Vielfaches.</translation>
    </message>
    <message>
        <source>One group of each class a fold</source>
        <translation>Je Fold eine Gruppe je Klasse</translation>
    </message>
    <message>
        <source>Makes as many folds as the best recorded class has groups.</source>
        <translation>Bildet so viele Folds, wie die am besten belegte Klasse Gruppen hat.</translation>
    </message>
    <message>
        <source>Show the leak of a random split</source>
        <translation>Leck eines Zufallssplits zeigen</translation>
    </message>
    <message>
        <source>Beside each score, shows what a random 80/20 split of the instances would claim. That is a demonstration, and no score.</source>
        <translation>Zeigt neben jedem Score, was ein zufälliger 80/20-Split der Instanzen behaupten würde. Das ist eine Demonstration, kein Score.</translation>
    </message>
    <message>
        <source>To learn from</source>
        <translation>Lernmaterial</translation>
    </message>
    <message>
        <source>Confirmed, labelled segments, and labelled recordings that have none. A group is an individual, a site or a night; by default, one recording.</source>
        <translation>Bestätigte, gelabelte Segmente sowie gelabelte Aufnahmen ohne solche. Eine Gruppe ist ein Individuum, ein Standort oder eine Nacht; standardmäßig eine Aufnahme.</translation>
    </message>
    <message>
        <source>Sets up all that is below, as for a published experiment.</source>
        <translation>Stellt alles Folgende wie in einem veröffentlichten Experiment ein.</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Rezepte</translation>
    </message>
    <message>
        <source>How sound is turned into numbers. Each is tried with each classifier.</source>
        <translation>Wie aus Audio Zahlen werden. Jedes wird mit jedem Klassifikator getestet.</translation>
    </message>
    <message>
        <source>Classifiers</source>
        <translation>Klassifikatoren</translation>
    </message>
    <message>
        <source>Ways of learning the classes from those numbers.</source>
        <translation>Verfahren, die aus diesen Zahlen die Klassen lernen.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Folds</translation>
    </message>
    <message>
        <source>The groups are dealt into this many parts. Each part is tested by models trained on the others.</source>
        <translation>Die Gruppen werden auf so viele Teile verteilt. Jeder Teil wird mit Modellen getestet, die auf den übrigen trainiert wurden.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Decides the folds and all else that is random. The same seed gives the same scores.</source>
        <translation>Legt die Folds und alles andere Zufällige fest. Derselbe Seed ergibt dieselben Scores.</translation>
    </message>
    <message>
        <source>Instances per recording</source>
        <translation>Instanzen je Aufnahme</translation>
    </message>
    <message>
        <source>The most short pieces of sound to take from one recording, evenly spaced. Automatic keeps a run quick, and long recordings from outweighing short ones.</source>
        <translation>Höchstzahl kurzer Audiostücke aus einer Aufnahme, gleichmäßig verteilt. „Automatisch“ hält den Lauf kurz und verhindert, dass lange Aufnahmen kurze überwiegen.</translation>
    </message>
    <message>
        <source>See and Hear Variants…</source>
        <translation>Varianten sehen und hören…</translation>
    </message>
    <message>
        <source>Augmentations</source>
        <translation>Augmentierungen</translation>
    </message>
    <message>
        <source>Altered copies to train on as well. They are never tested.</source>
        <translation>Veränderte Kopien als zusätzliches Trainingsmaterial. Sie werden nie getestet.</translation>
    </message>
    <message>
        <source>Windows, in seconds</source>
        <translation>Fenster in Sekunden</translation>
    </message>
    <message>
        <source>For the recipes that have a window. With none ticked, each keeps its own.</source>
        <translation>Für Rezepte mit Fenster. Ist nichts angehakt, behält jedes sein eigenes.</translation>
    </message>
    <message>
        <source>Training instances per class</source>
        <translation>Trainingsinstanzen je Klasse</translation>
    </message>
    <message>
        <source>Drawn at random within each training fold, before augmentation.</source>
        <translation>In jedem Trainingsfold zufällig gezogen, vor der Augmentierung.</translation>
    </message>
    <message>
        <source>Top features</source>
        <translation>Top-Merkmale</translation>
    </message>
    <message>
        <source>The most important, as judged within each training fold.</source>
        <translation>Die wichtigsten, ermittelt innerhalb jedes Trainingsfolds.</translation>
    </message>
    <message>
        <source>Frequency band</source>
        <translation>Frequenzband</translation>
    </message>
    <message>
        <source>The only frequencies that the classifiers hear.</source>
        <translation>Nur diese Frequenzen hören die Klassifikatoren.</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>No model is tested on a group that it was trained on.</source>
        <translation>Kein Modell wird an einer Gruppe getestet, mit der es trainiert wurde.</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>More options: changed</source>
        <translation>Weitere Optionen: geändert</translation>
    </message>
    <message>
        <source>My own</source>
        <comment>an experiment</comment>
        <translation>Eigenes</translation>
    </message>
</context>
<context>
    <name>tymbal::ShortcutSheet</name>
    <message>
        <source>  or  </source>
        <translation>  oder  </translation>
    </message>
    <message>
        <source>Make a segment with the marked label</source>
        <translation>Segment mit dem markierten Label anlegen</translation>
    </message>
    <message>
        <source>Drag on the sound</source>
        <translation>Über den Laut ziehen</translation>
    </message>
    <message>
        <source>Select sound, and the segments in it</source>
        <translation>Bereich samt Segmenten darin auswählen</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Umschalt+Ziehen</translation>
    </message>
    <message>
        <source>Extend the selection</source>
        <translation>Auswahl erweitern</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Umschalt+Klick</translation>
    </message>
    <message>
        <source>Add a segment to the selection</source>
        <translation>Segment zur Auswahl hinzufügen</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Strg+Klick</translation>
    </message>
    <message>
        <source>Move or resize a segment</source>
        <translation>Segment verschieben oder Größe ändern</translation>
    </message>
    <message>
        <source>Drag its bar or its edge</source>
        <translation>Balken oder Rand ziehen</translation>
    </message>
    <message>
        <source>Hear a segment</source>
        <translation>Segment anhören</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Zoom in time</source>
        <translation>Zeitachse zoomen</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Strg+Mausrad</translation>
    </message>
    <message>
        <source>Zoom in frequency</source>
        <translation>Frequenzachse zoomen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+wheel</source>
        <translation>Strg+Umschalt+Mausrad</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Scrollen</translation>
    </message>
    <message>
        <source>Wheel  or  Shift+wheel</source>
        <translation>Mausrad  oder  Umschalt+Mausrad</translation>
    </message>
    <message>
        <source>Select points on the map</source>
        <translation>Punkte auf der Karte auswählen</translation>
    </message>
    <message>
        <source>Drag a loop; Shift adds, Ctrl removes</source>
        <translation>Schlinge ziehen; Umschalt ergänzt, Strg entfernt</translation>
    </message>
    <message>
        <source>Move the map</source>
        <translation>Karte verschieben</translation>
    </message>
    <message>
        <source>Drag with the right button</source>
        <translation>Mit rechter Maustaste ziehen</translation>
    </message>
    <message>
        <source>Choose a table&apos;s columns</source>
        <translation>Spalten einer Tabelle wählen</translation>
    </message>
    <message>
        <source>Right-click its header</source>
        <translation>Rechtsklick auf die Kopfzeile</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>Tastatur und Maus</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>Befehle und Tasten suchen</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
</context>
<context>
    <name>tymbal::SiteKeeper</name>
    <message>
        <source>Some recordings are in UTC, at a site with no time zone. Their nights share one group until you give it one under Sites, in Survey.</source>
        <translation>Einige Aufnahmen stehen in UTC, an einem Standort ohne Zeitzone. Ihre Nächte bilden eine Gruppe, bis Sie in Erfassung unter Standorte eine Zone angeben.</translation>
    </message>
    <message>
        <source>Recordings that moved to the group of their local night: %L1.</source>
        <translation>Aufnahmen, die in die Gruppe ihrer örtlichen Nacht gewechselt sind: %L1.</translation>
    </message>
</context>
<context>
    <name>tymbal::SitesDialog</name>
    <message>
        <source>Sites</source>
        <translation>Standorte</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>Recorders&apos; clocks</source>
        <translation>Rekorderuhren</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Read a Table…</source>
        <translation>Tabelle lesen…</translation>
    </message>
    <message>
        <source>Save as a Table…</source>
        <translation>Als Tabelle speichern…</translation>
    </message>
    <message>
        <source>Nights and hours go by each site&apos;s local time. Select one site or several to edit them. Values in italics come from the surveyed files.</source>
        <translation>Nächte und Stunden richten sich nach der Ortszeit jedes Standorts. Wählen Sie einen oder mehrere Standorte zum Bearbeiten. Kursive Werte stammen aus den erfassten Dateien.</translation>
    </message>
    <message>
        <source>Type a city, such as Brisbane, or an offset, such as +10:00.</source>
        <translation>Geben Sie eine Stadt ein, etwa Brisbane, oder einen Versatz, etwa +10:00.</translation>
    </message>
    <message>
        <source>What the recorders&apos; clocks were set to, for times that have no offset of their own. A recorder does not change to or from summer time.</source>
        <translation>Worauf die Rekorderuhren gestellt waren, für Zeiten ohne eigenen Versatz. Ein Rekorder wechselt nicht zwischen Sommer- und Winterzeit.</translation>
    </message>
    <message>
        <source>Time &amp;zone:</source>
        <translation>&amp;Zeitzone:</translation>
    </message>
    <message>
        <source>&amp;Recorders&apos; clocks:</source>
        <translation>&amp;Rekorderuhren:</translation>
    </message>
    <message>
        <source>L&amp;atitude:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>Lo&amp;ngitude:</source>
        <translation>&amp;Länge:</translation>
    </message>
    <message>
        <source>In the files</source>
        <translation>In den Dateien</translation>
    </message>
    <message>
        <source>Selected sites: %L1</source>
        <translation>Gewählte Standorte: %L1</translation>
    </message>
    <message>
        <source>A city, or an offset</source>
        <translation>Eine Stadt oder ein Versatz</translation>
    </message>
    <message>
        <source>Select one site</source>
        <translation>Einen Standort wählen</translation>
    </message>
    <message>
        <source>Read a Table of Sites</source>
        <translation>Eine Tabelle der Standorte lesen</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tabellen (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Save the Sites</source>
        <translation>Die Standorte speichern</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
</context>
<context>
    <name>tymbal::SongTablePage</name>
    <message>
        <source>These are the first %L1 of %L2. Copy and Export give them all.</source>
        <translation>Dies sind die ersten %L1 von %L2. Kopieren und Exportieren liefern alle.</translation>
    </message>
    <message>
        <source>Swap rows and columns</source>
        <translation>Zeilen und Spalten tauschen</translation>
    </message>
    <message>
        <source>Rows of the table</source>
        <translation>Zeilen der Tabelle</translation>
    </message>
    <message>
        <source>Song table</source>
        <translation>Gesangstabelle</translation>
    </message>
    <message>
        <source>By:</source>
        <translation>Nach:</translation>
    </message>
    <message>
        <source>Population:</source>
        <translation>Population:</translation>
    </message>
    <message>
        <source>Song type:</source>
        <translation>Gesangstyp:</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Individuum</translation>
    </message>
    <message>
        <source>The field of the recordings that names their population.</source>
        <translation>Das Feld der Aufnahmen, das ihre Population nennt.</translation>
    </message>
    <message>
        <source>Each apart</source>
        <translation>Jeder für sich</translation>
    </message>
    <message>
        <source>There is no song for the table: all that was measured is doubtful or background.</source>
        <translation>Es gibt keinen Gesang für die Tabelle: Alles Gemessene ist zweifelhaft oder Hintergrund.</translation>
    </message>
    <message>
        <source>Choose Pulses in the Detect tab, then detect and confirm them.</source>
        <translation>Wählen Sie „Pulse“ im Reiter „Detektion“, detektieren Sie sie und bestätigen Sie sie.</translation>
    </message>
    <message>
        <source>Type it in the form under the list of recordings.</source>
        <translation>Tragen Sie es im Formular unter der Aufnahmeliste ein.</translation>
    </message>
    <message>
        <source>No confirmed song has this measurement.</source>
        <translation>Kein bestätigter Gesang hat diesen Messwert.</translation>
    </message>
    <message>
        <source>Tick the rows, and drag them into order. Grey ones have nothing to show yet.</source>
        <translation>Haken Sie die Zeilen an und ziehen Sie sie in die Reihenfolge. Graue sind noch leer.</translation>
    </message>
</context>
<context>
    <name>tymbal::SpeciesLevels</name>
    <message>
        <source>Syllables every %1, echemes of %2</source>
        <translation>Silben alle %1, Echeme von %2</translation>
    </message>
    <message>
        <source>Syllables every %1</source>
        <translation>Silben alle %1</translation>
    </message>
    <message>
        <source>Echemes of %1</source>
        <translation>Echeme von %1</translation>
    </message>
    <message>
        <source>Levels chosen from the sound</source>
        <translation>Gliederung nach dem Klang</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Syllable period</source>
        <translation>Silbenperiode</translation>
    </message>
    <message>
        <source>About how long it is from one syllable&apos;s onset to the next.</source>
        <translation>Wie lange es etwa von einem Silbenbeginn zum nächsten dauert.</translation>
    </message>
    <message>
        <source>Echeme duration</source>
        <translation>Echemdauer</translation>
    </message>
    <message>
        <source>About how long an echeme lasts.</source>
        <translation>Die ungefähre Dauer eines Echems.</translation>
    </message>
    <message>
        <source>L&amp;evels of This Species</source>
        <translation>Gl&amp;iederung dieser Art</translation>
    </message>
    <message>
        <source>The Selected Segments Are Its &amp;Syllables</source>
        <translation>Die gewählten Segmente sind ihre &amp;Silben</translation>
    </message>
    <message>
        <source>The Selected Segments Are Its &amp;Echemes</source>
        <translation>Die &amp;gewählten Segmente sind ihre Echeme</translation>
    </message>
    <message>
        <source>&amp;Type Their Times…</source>
        <translation>&amp;Zeiten eingeben…</translation>
    </message>
    <message>
        <source>&amp;Choose Them from the Sound</source>
        <translation>Nach dem &amp;Klang wählen</translation>
    </message>
    <message>
        <source>Levels are kept for a species. Give this recording or its segments a label first.</source>
        <translation>Die Gliederung wird je Art gespeichert. Geben Sie zuerst dieser Aufnahme oder ihren Segmenten ein Label.</translation>
    </message>
    <message>
        <source>Select segments of one tier only.</source>
        <translation>Wählen Sie nur Segmente einer Ebene.</translation>
    </message>
    <message>
        <source>Select two or more syllables in a row, so that they have a period.</source>
        <translation>Wählen Sie mindestens zwei aufeinanderfolgende Silben, damit sie eine Periode haben.</translation>
    </message>
    <message>
        <source>Levels of This Species</source>
        <translation>Gliederung dieser Art</translation>
    </message>
    <message>
        <source>In every recording of %1, the rhythms nearest to these times are taken as syllables and echemes. Rough figures will do.</source>
        <translation>In jeder Aufnahme von %1 gelten die Rhythmen, die diesen Zeiten am nächsten sind, als Silben und Echeme. Grobe Werte genügen.</translation>
    </message>
    <message>
        <source>%1, in every recording of %2. Detect again to use this.</source>
        <translation>%1, in jeder Aufnahme von %2. Erkennen Sie erneut, um dies anzuwenden.</translation>
    </message>
</context>
<context>
    <name>tymbal::SpectrumView</name>
    <message>
        <source>Power spectrum</source>
        <translation>Leistungsspektrum</translation>
    </message>
    <message>
        <source>Select some sound to see its spectrum.</source>
        <translation>Wählen Sie einen Bereich aus, um sein Spektrum zu sehen.</translation>
    </message>
    <message>
        <source>%1, %2 dB</source>
        <translation>%1, %2 dB</translation>
    </message>
    <message>
        <source>Peak %1, %2 dB (from samples)</source>
        <translation>Peak %1, %2 dB (aus Stichproben)</translation>
    </message>
    <message>
        <source>Peak %1, %2 dB</source>
        <translation>Peak %1, %2 dB</translation>
    </message>
</context>
<context>
    <name>tymbal::SurveyWorkspace</name>
    <message>
        <source>&amp;Survey</source>
        <translation>&amp;Erfassung</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xport</translation>
    </message>
    <message>
        <source>&amp;Open a Survey…</source>
        <translation>&amp;Erfassung öffnen…</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>Detektionen</translation>
    </message>
    <message>
        <source>Doubted Labels</source>
        <translation>Fragliche Labels</translation>
    </message>
    <message>
        <source>Reviews and recordings are kept in a project, and none is open.</source>
        <translation>Prüfungen und Aufnahmen werden in einem Projekt gespeichert, doch es ist keines geöffnet.</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Neues Projekt…</translation>
    </message>
    <message>
        <source>Train on the Project</source>
        <translation>Mit Projekt trainieren</translation>
    </message>
    <message>
        <source>Load a Model…</source>
        <translation>Modell laden…</translation>
    </message>
    <message>
        <source>Add a Folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Run Survey</source>
        <translation>Erfassung starten</translation>
    </message>
    <message>
        <source>Open a Survey…</source>
        <translation>Erfassung öffnen…</translation>
    </message>
    <message>
        <source>Open a Survey</source>
        <translation>Erfassung öffnen</translation>
    </message>
    <message>
        <source>Tymbal surveys (*%1)</source>
        <translation>Tymbal-Erfassungen (*%1)</translation>
    </message>
    <message>
        <source>Where Is That Folder Now?</source>
        <translation>Wo liegt dieser Ordner jetzt?</translation>
    </message>
    <message>
        <source>The surveyed recordings are not in %1, so they cannot be seen or heard.</source>
        <translation>Die erfassten Aufnahmen liegen nicht in %1 und lassen sich daher weder ansehen noch anhören.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Doubted Labels (%L1)</source>
        <translation>Fragliche Labels (%L1)</translation>
    </message>
    <message>
        <source>Surveying…</source>
        <translation>Erfassung läuft…</translation>
    </message>
    <message>
        <source>Getting the model ready…</source>
        <translation>Modell wird vorbereitet…</translation>
    </message>
    <message>
        <source>Opening the survey…</source>
        <translation>Erfassung wird geöffnet…</translation>
    </message>
    <message>
        <source>You can go on working meanwhile.</source>
        <translation>Sie können inzwischen weiterarbeiten.</translation>
    </message>
    <message>
        <source>First, a model</source>
        <translation>Zuerst ein Modell</translation>
    </message>
    <message>
        <source>Train one on this project&apos;s labels. It can then find and name those insects in a season of field recordings.</source>
        <translation>Trainieren Sie eines mit den Labels dieses Projekts. Es kann diese Insekten dann in den Freilandaufnahmen einer ganzen Saison finden und bestimmen.</translation>
    </message>
    <message>
        <source>Label some recordings in Annotate and train on them, or load a model that a colleague has trained.</source>
        <translation>Labeln Sie einige Aufnahmen in „Annotieren“ und trainieren Sie damit, oder laden Sie ein Modell, das jemand anderes trainiert hat.</translation>
    </message>
    <message>
        <source>Which recordings?</source>
        <translation>Welche Aufnahmen?</translation>
    </message>
    <message>
        <source>Add a folder of any size. Its sub-folders are searched too, and their names become the sites.</source>
        <translation>Fügen Sie einen beliebig großen Ordner hinzu. Auch seine Unterordner werden durchsucht; ihre Namen werden zu Standorten.</translation>
    </message>
    <message>
        <source>Ready to survey</source>
        <translation>Bereit zur Erfassung</translation>
    </message>
    <message>
        <source>You can review while it runs, pause it, and resume it another day.</source>
        <translation>Sie können schon prüfen, während sie läuft, sie pausieren und an einem anderen Tag fortsetzen.</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>Validieren</translation>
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
        <translation>Ohne Label</translation>
    </message>
    <message>
        <source>%1 (proposed), %2</source>
        <translation>%1 (vorgeschlagen), %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Waveform and spectrogram</source>
        <translation>Wellenform und Spektrogramm</translation>
    </message>
</context>
<context>
    <name>tymbal::TypeCard</name>
    <message>
        <source>Hidden.</source>
        <translation>Ausgeblendet.</translation>
    </message>
    <message>
        <source>%1 song is confirmed.</source>
        <translation>%1 Gesang ist bestätigt.</translation>
    </message>
    <message>
        <source>%1 songs are confirmed.</source>
        <translation>%1 Gesänge sind bestätigt.</translation>
    </message>
    <message>
        <source>Too few of them are alike to make a type, or you took them out.</source>
        <translation>Zu wenige gleichen sich für einen Typ, oder Sie haben sie herausgenommen.</translation>
    </message>
    <message>
        <source>Not an insect</source>
        <translation>Kein Insekt</translation>
    </message>
    <message>
        <source>Carrier %1</source>
        <translation>Träger %1</translation>
    </message>
    <message>
        <source>Medians of its songs. Their boxes span about %1.</source>
        <translation>Mediane seiner Gesänge. Ihre Rahmen umfassen etwa %1.</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 song</source>
        <translation>%1 Gesang</translation>
    </message>
    <message>
        <source>%1 songs</source>
        <translation>%1 Gesänge</translation>
    </message>
    <message>
        <source>%1 file</source>
        <translation>%1 Datei</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>%1 of song</source>
        <translation>%1 Gesang</translation>
    </message>
    <message>
        <source>%1 site:</source>
        <translation>%1 Standort:</translation>
    </message>
    <message>
        <source>%1 sites:</source>
        <translation>%1 Standorte:</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>tymbal::TypesPage</name>
    <message>
        <source>&amp;Find Song Types</source>
        <translation>Gesangstypen &amp;suchen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Name the Type…</source>
        <translation>Typ &amp;benennen…</translation>
    </message>
    <message>
        <source>Name…</source>
        <comment>a verb</comment>
        <translation>Benennen…</translation>
    </message>
    <message>
        <source>&amp;Merge It with Another…</source>
        <translation>Mit einem anderen &amp;zusammenführen…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Zusammenführen…</translation>
    </message>
    <message>
        <source>&amp;Split It into Its Two Most Unlike Parts</source>
        <translation>In die zwei verschiedensten Teile &amp;teilen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Make a Ne&amp;w Type of the Selected Songs</source>
        <translation>&amp;Neuen Typ aus den gewählten Gesängen bilden</translation>
    </message>
    <message>
        <source>New Type</source>
        <translation>Neuer Typ</translation>
    </message>
    <message>
        <source>Take the Selected Songs &amp;Out</source>
        <translation>Gewählte Gesänge &amp;herausnehmen</translation>
    </message>
    <message>
        <source>Take Out</source>
        <translation>Herausnehmen</translation>
    </message>
    <message>
        <source>Dismiss It as Not an &amp;Insect…</source>
        <translation>Als Nicht-&amp;Insekt verwerfen…</translation>
    </message>
    <message>
        <source>Not an Insect…</source>
        <translation>Kein Insekt…</translation>
    </message>
    <message>
        <source>&amp;Hide It, and Teach Nothing</source>
        <translation>&amp;Ausblenden, ohne etwas zu lernen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Take Its Name or Dismissal &amp;Back</source>
        <translation>Namen oder &amp;Verwerfen zurücknehmen</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>More or Fewer &amp;Examples</source>
        <translation>Mehr oder &amp;weniger Beispiele</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Time &amp;Zones…</source>
        <translation>Zeitz&amp;onen…</translation>
    </message>
    <message>
        <source>&amp;Train a Model in Survey</source>
        <translation>&amp;Modell in Erfassung trainieren</translation>
    </message>
    <message>
        <source>&amp;Undo Sorting</source>
        <translation>Sortieren &amp;rückgängig machen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>Find the song types again?</source>
        <translation>Die Gesangstypen erneut suchen?</translation>
    </message>
    <message>
        <source>The songs that you confirmed stay in the project, and give their names to the new types. What you merged, split, took out or hid is sorted anew.</source>
        <translation>Die bestätigten Gesänge bleiben im Projekt und geben den neuen Typen ihre Namen. Was Sie zusammengeführt, geteilt, herausgenommen oder ausgeblendet haben, wird neu sortiert.</translation>
    </message>
    <message>
        <source>Find Again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>The new type is %1.</source>
        <translation>Der neue Typ ist %1.</translation>
    </message>
    <message>
        <source>Take Songs Out</source>
        <translation>Gesänge herausnehmen</translation>
    </message>
    <message>
        <source>Take Name Back</source>
        <translation>Namen zurücknehmen</translation>
    </message>
    <message>
        <source>Hide this type instead?</source>
        <translation>Diesen Typ stattdessen ausblenden?</translation>
    </message>
    <message>
        <source>A song of another type lies in each of its boxes, so they cannot teach background.</source>
        <translation>In jedem seiner Rahmen liegt ein Gesang eines anderen Typs, daher taugen sie nicht als Hintergrund.</translation>
    </message>
    <message>
        <source>Dismiss Song Type</source>
        <translation>Gesangstyp verwerfen</translation>
    </message>
    <message>
        <source>Name Song Type</source>
        <translation>Gesangstyp benennen</translation>
    </message>
    <message>
        <source>%1, the most alike: %2</source>
        <translation>%1, am ähnlichsten: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Add Recording</source>
        <translation>Aufnahme hinzufügen</translation>
    </message>
    <message>
        <source>Songs to sort</source>
        <translation>Zu sortierende Gesänge</translation>
    </message>
    <message>
        <source>All songs in the project</source>
        <translation>Alle Gesänge im Projekt</translation>
    </message>
    <message>
        <source>The survey&apos;s unknown songs</source>
        <translation>Unbekannte Gesänge der Erfassung</translation>
    </message>
    <message>
        <source>Find Again…</source>
        <translation>Erneut suchen…</translation>
    </message>
    <message>
        <source>Find Song Types</source>
        <translation>Gesangstypen suchen</translation>
    </message>
    <message>
        <source>Add Recordings…</source>
        <translation>Aufnahmen hinzufügen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Listening for singers…</source>
        <translation>Sänger werden gesucht…</translation>
    </message>
    <message>
        <source>Opening the song types…</source>
        <translation>Gesangstypen werden geöffnet…</translation>
    </message>
    <message>
        <source>You can go on working meanwhile.</source>
        <translation>Sie können inzwischen weiterarbeiten.</translation>
    </message>
    <message>
        <source>No recordings yet</source>
        <translation>Noch keine Aufnahmen</translation>
    </message>
    <message>
        <source>Add a folder of recordings to find who sings in it. They need no labels.</source>
        <translation>Fügen Sie einen Ordner mit Aufnahmen hinzu, um zu finden, wer darin singt. Labels sind nicht nötig.</translation>
    </message>
    <message>
        <source>No songs were found</source>
        <translation>Keine Gesänge gefunden</translation>
    </message>
    <message>
        <source>The survey has no unknown songs that stand out from the noise.</source>
        <translation>Die Erfassung hat keine unbekannten Gesänge, die sich vom Rauschen abheben.</translation>
    </message>
    <message>
        <source>Nothing in these recordings stands out from the noise as a song does.</source>
        <translation>Nichts in diesen Aufnahmen hebt sich wie ein Gesang vom Rauschen ab.</translation>
    </message>
    <message>
        <source>Who are the unknown singers?</source>
        <translation>Wer sind die unbekannten Sänger?</translation>
    </message>
    <message>
        <source>Tymbal sorts the songs that the model could not name into types. Name those, and the model can learn them.</source>
        <translation>Tymbal sortiert die Gesänge, die das Modell nicht bestimmen konnte, nach Typen. Benennen Sie diese, und das Modell kann sie lernen.</translation>
    </message>
    <message>
        <source>Who sings in these recordings?</source>
        <translation>Wer singt in diesen Aufnahmen?</translation>
    </message>
    <message>
        <source>Tymbal finds every singer, in a chorus too, and sorts the songs into types. Name those, and you have a training set. It needs no labels.</source>
        <translation>Tymbal findet jeden Sänger, auch im Chor, und sortiert die Gesänge nach Typen. Benennen Sie diese, und Sie haben Trainingsdaten. Labels sind nicht nötig.</translation>
    </message>
    <message>
        <source>Types: %L1. Songs: %L2. Recordings searched: %L3, %4.</source>
        <translation>Typen: %L1. Gesänge: %L2. Durchsuchte Aufnahmen: %L3, %4.</translation>
    </message>
    <message>
        <source>Not searched: %L1.</source>
        <translation>Nicht durchsucht: %L1.</translation>
    </message>
    <message>
        <source>Show dismissed (%L1)</source>
        <translation>Verworfene zeigen (%L1)</translation>
    </message>
    <message>
        <source>Click a song to hear it. Name each type that is an insect: a working name will do.</source>
        <translation>Klicken Sie auf einen Gesang, um ihn zu hören. Benennen Sie jeden Typ, der ein Insekt ist; ein Arbeitsname genügt.</translation>
    </message>
    <message>
        <source>Names given: %L1. Types left to name or dismiss: %L2.</source>
        <translation>Vergebene Namen: %L1. Noch zu benennende oder zu verwerfende Typen: %L2.</translation>
    </message>
    <message>
        <source>Every type is named or dismissed. Next, train a model on them and survey your folders.</source>
        <translation>Jeder Typ ist benannt oder verworfen. Trainieren Sie nun ein Modell damit und erfassen Sie Ihre Ordner.</translation>
    </message>
</context>
<context>
    <name>tymbal::ValidationPage</name>
    <message>
        <source>Draw a Sample</source>
        <translation>Stichprobe ziehen</translation>
    </message>
    <message>
        <source>A larger sample keeps the detections that you have judged, and gives narrower intervals.</source>
        <translation>Eine größere Stichprobe behält die beurteilten Detektionen und ergibt engere Intervalle.</translation>
    </message>
    <message>
        <source>A threshold is the confidence at which a detection has this chance of being right.</source>
        <translation>Eine Schwelle ist die Konfidenz, bei der eine Detektion mit dieser Wahrscheinlichkeit richtig ist.</translation>
    </message>
    <message>
        <source>The validated thresholds do not hold for the new model. Run the survey with it, and validate that.</source>
        <translation>Die validierten Schwellen gelten nicht für das neue Modell. Starten Sie die Erfassung damit, und validieren Sie diese.</translation>
    </message>
    <message>
        <source>Draw Again</source>
        <translation>Neu ziehen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Forgets the sample and its thresholds, and gives its detections back to ordinary review. Your verdicts stay.</source>
        <translation>Vergisst die Stichprobe und ihre Schwellen und gibt ihre Detektionen an die gewöhnliche Prüfung zurück. Ihre Urteile bleiben.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Once they are set, the survey&apos;s results count an unreviewed detection only from its label&apos;s threshold up. They follow any further verdicts on the sample.</source>
        <translation>Sind sie gesetzt, zählen die Ergebnisse der Erfassung eine ungeprüfte Detektion erst ab der Schwelle ihres Labels. Sie folgen jedem weiteren Urteil über die Stichprobe.</translation>
    </message>
    <message>
        <source>Sample of each label</source>
        <translation>Stichprobe je Label</translation>
    </message>
    <message>
        <source>Wanted precision</source>
        <translation>Gewünschte Präzision</translation>
    </message>
    <message>
        <source>Next is the sample of %1.</source>
        <translation>Als Nächstes kommt die Stichprobe von %1.</translation>
    </message>
    <message>
        <source>That was the last tile of the sample.</source>
        <translation>Das war die letzte Kachel der Stichprobe.</translation>
    </message>
    <message>
        <source>How often is the model right?</source>
        <translation>Wie oft hat das Modell recht?</translation>
    </message>
    <message>
        <source>Judge a random sample of %1 detections of each species, without seeing their scores. That gives each a threshold, and a precision to publish. The sample never trains.</source>
        <translation>Beurteilen Sie eine Zufallsstichprobe von %1 Detektionen jeder Art, ohne ihre Konfidenzen zu sehen. So erhält jede eine Schwelle und eine Präzision zum Veröffentlichen. Die Stichprobe trainiert nie.</translation>
    </message>
    <message>
        <source>Run a survey first. A sample of its detections then gives each species a threshold, and a precision to publish.</source>
        <translation>Starten Sie zuerst eine Erfassung. Eine Stichprobe ihrer Detektionen gibt dann jeder Art eine Schwelle und eine Präzision zum Veröffentlichen.</translation>
    </message>
    <message>
        <source>Clear Thresholds</source>
        <translation>Schwellen aufheben</translation>
    </message>
    <message>
        <source>Set Thresholds</source>
        <translation>Schwellen setzen</translation>
    </message>
    <message>
        <source>These figures are of the model that made this survey. They do not hold for the present one: run the survey with it, and validate that.</source>
        <translation>Diese Zahlen gehören zum Modell, das diese Erfassung erstellt hat. Für das jetzige gelten sie nicht: Starten Sie die Erfassung damit, und validieren Sie diese.</translation>
    </message>
</context>
<context>
    <name>tymbal::ValidationTable</name>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>Detektionen</translation>
    </message>
    <message>
        <source>Those that the sample was drawn from: they have no ordinary review, and are in no recording that trained the model.</source>
        <translation>Die, aus denen die Stichprobe gezogen wurde: Sie haben keine gewöhnliche Prüfung und liegen in keiner Aufnahme, die das Modell trainiert hat.</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>How much of the sample you have judged.</source>
        <translation>Wie viel der Stichprobe Sie beurteilt haben.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Rejected or relabelled. A species within the model&apos;s genus or family is right.</source>
        <translation>Abgelehnt oder umbenannt. Eine Art innerhalb der Gattung oder Familie des Modells ist richtig.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>The confidence at which the curve reaches the wanted precision.</source>
        <translation>Die Konfidenz, bei der die Kurve die gewünschte Präzision erreicht.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Of the detections that pass the threshold, or without one of all, with its 95% interval.</source>
        <translation>Der Detektionen über der Schwelle, ohne Schwelle aller, mit ihrem 95-%-Intervall.</translation>
    </message>
    <message>
        <source>Precision by label</source>
        <translation>Präzision nach Label</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>zu wenige</translation>
    </message>
</context>
<context>
    <name>tymbal::VariantsDialog</name>
    <message>
        <source>&amp;Augmentation</source>
        <translation>&amp;Augmentierung</translation>
    </message>
    <message>
        <source>&amp;Pad shorter files with silence</source>
        <translation>Kürzere Dateien mit &amp;Stille auffüllen</translation>
    </message>
    <message>
        <source>%1 of %2.</source>
        <translation>%1 aus %2.</translation>
    </message>
    <message>
        <source>The first %1 of the chosen sound in %2.</source>
        <translation>Die ersten %1 des gewählten Lauts in %2.</translation>
    </message>
    <message>
        <source>Variants only train; scores always come from the sound as it was recorded.</source>
        <translation>Varianten dienen nur dem Training; Scores stammen immer vom Audio, wie es aufgenommen wurde.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Export in &amp;windows of</source>
        <translation>Export in &amp;Fenstern von</translation>
    </message>
    <message>
        <source>&amp;Export Set…</source>
        <translation>Satz &amp;exportieren…</translation>
    </message>
    <message>
        <source>Cuts all of the project&apos;s labelled sound into windows, and writes each and its variants as WAV files.</source>
        <translation>Schneidet alles gelabelte Audio des Projekts in Fenster und schreibt jedes samt Varianten als WAV-Dateien.</translation>
    </message>
    <message>
        <source>Play &amp;Original</source>
        <translation>&amp;Original abspielen</translation>
    </message>
    <message>
        <source>Play &amp;Variant</source>
        <translation>&amp;Variante abspielen</translation>
    </message>
</context>
<context>
    <name>tymbal::Viewing</name>
    <message>
        <source>The channel that you see, hear and label</source>
        <translation>Der Kanal, den Sie sehen, hören und labeln</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Normal</source>
        <translation>&amp;Normaler Zoom</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom to &amp;Selection</source>
        <translation>Auf &amp;Auswahl zoomen</translation>
    </message>
    <message>
        <source>Select a segment, or some sound, to zoom to.</source>
        <translation>Wählen Sie zum Zoomen ein Segment oder einen Bereich aus.</translation>
    </message>
    <message>
        <source>&amp;Fit Whole Recording</source>
        <translation>Ganze A&amp;ufnahme einpassen</translation>
    </message>
    <message>
        <source>Zoom In on Frequency</source>
        <translation>Frequenzachse vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out on Frequency</source>
        <translation>Frequenzachse verkleinern</translation>
    </message>
    <message>
        <source>Fit Whole &amp;Band</source>
        <translation>Ganzes &amp;Band einpassen</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>Ge&amp;he zu</translation>
    </message>
    <message>
        <source>To &amp;Start</source>
        <translation>&amp;Anfang</translation>
    </message>
    <message>
        <source>To &amp;End</source>
        <translation>&amp;Ende</translation>
    </message>
    <message>
        <source>Select to Start</source>
        <translation>Bis zum Anfang auswählen</translation>
    </message>
    <message>
        <source>Select to End</source>
        <translation>Bis zum Ende auswählen</translation>
    </message>
    <message>
        <source>Cursor &amp;Left</source>
        <translation>Cursor nach &amp;links</translation>
    </message>
    <message>
        <source>Cursor &amp;Right</source>
        <translation>Cursor nach &amp;rechts</translation>
    </message>
    <message>
        <source>Page &amp;Back</source>
        <translation>Seite &amp;zurück</translation>
    </message>
    <message>
        <source>Page &amp;On</source>
        <translation>Seite &amp;vor</translation>
    </message>
    <message>
        <source>&amp;Logarithmic Frequency</source>
        <translation>&amp;Logarithmische Frequenz</translation>
    </message>
    <message>
        <source>Fla&amp;tten Noise</source>
        <translation>&amp;Rauschen ausgleichen</translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <translation>&amp;Darstellung</translation>
    </message>
    <message>
        <source>Next &amp;Channel</source>
        <translation>Nä&amp;chster Kanal</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Alle Kanäle</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Zoom In on Amplitude</source>
        <translation>Amplitude vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out on Amplitude</source>
        <translation>Amplitude verkleinern</translation>
    </message>
    <message>
        <source>Fit &amp;Amplitude</source>
        <translation>A&amp;mplitude einpassen</translation>
    </message>
    <message>
        <source>&amp;Waveform Only</source>
        <translation>Nur &amp;Wellenform</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>O&amp;utlines on the Spectrogram</source>
        <translation>Umr&amp;isse im Spektrogramm</translation>
    </message>
    <message>
        <source>Stac&amp;k Channels</source>
        <translation>Kanäle s&amp;tapeln</translation>
    </message>
    <message>
        <source>S&amp;econd Recording Beneath</source>
        <translation>&amp;Zweite Aufnahme darunter</translation>
    </message>
</context>
<context>
    <name>tymbal::Welcome</name>
    <message>
        <source>Double-click a recent project to open it:</source>
        <translation>Ein Doppelklick öffnet eines der letzten Projekte:</translation>
    </message>
    <message>
        <source>Open Files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Open a Folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>This project has no recordings yet</source>
        <translation>Dieses Projekt hat noch keine Aufnahmen</translation>
    </message>
    <message>
        <source>Open some recordings</source>
        <translation>Öffnen Sie Aufnahmen</translation>
    </message>
    <message>
        <source>Read the Tutorial</source>
        <translation>Tutorial lesen</translation>
    </message>
    <message>
        <source>Choose audio files, a project or a CSV manifest, or a folder. Its sub-folders may be species or sites. You can also drop them on this window.</source>
        <translation>Wählen Sie Audiodateien, ein Projekt, ein CSV-Manifest oder einen Ordner. Seine Unterordner können Arten oder Standorte sein. Sie können sie auch auf dieses Fenster ziehen.</translation>
    </message>
</context>
<context>
    <name>tymbal::Workspace</name>
    <message>
        <source>Gathering labelled sound</source>
        <translation>Gelabeltes Audio sammeln</translation>
    </message>
    <message>
        <source>%1 WAV file</source>
        <translation>%1 WAV-Datei</translation>
    </message>
    <message>
        <source>%1 WAV files</source>
        <translation>%1 WAV-Dateien</translation>
    </message>
    <message>
        <source>Each class gets a folder, with files named recording#segment#window#variant#copy.wav. Each file remembers its recording, so that importing the set keeps a sound and its variants in one group.</source>
        <translation>Jede Klasse erhält einen Ordner mit Dateien der Form Aufnahme#Segment#Fenster#Variante#Kopie.wav. Jede Datei merkt sich ihre Aufnahme, sodass ein Laut und seine Varianten beim Import des Satzes in einer Gruppe bleiben.</translation>
    </message>
    <message>
        <source>Write %1?</source>
        <translation>%1 schreiben?</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Choose a New or Empty Folder for the Set</source>
        <translation>Neuen oder leeren Ordner für den Satz wählen</translation>
    </message>
    <message>
        <source>Writing variants</source>
        <translation>Varianten schreiben</translation>
    </message>
    <message>
        <source>Wrote %1 and their manifest to %2.</source>
        <translation>%1 samt Manifest nach %2 geschrieben.</translation>
    </message>
    <message>
        <source>Export Features</source>
        <translation>Merkmale exportieren</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>&amp;Rezept</translation>
    </message>
    <message>
        <source>&amp;Augmentation</source>
        <translation>&amp;Augmentierung</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>The table gets a row for each instance of the project&apos;s labelled sound.</source>
        <translation>Die Tabelle erhält eine Zeile für jede Instanz des gelabelten Audios im Projekt.</translation>
    </message>
    <message>
        <source>There is no sound to alter. Add a recording first.</source>
        <translation>Es gibt kein Audio zum Verändern. Fügen Sie zuerst eine Aufnahme hinzu.</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Writing features</source>
        <translation>Merkmale schreiben</translation>
    </message>
    <message>
        <source>Wrote %1 of features to %2.</source>
        <translation>%1 mit Merkmalen nach %2 geschrieben.</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
</context>
</TS>
