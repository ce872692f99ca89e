<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<!-- Model-translated: written by a language model, and not checked by a native speaker. -->
<context>
    <name>QObject</name>
    <message>
        <source>%1: holds only silence; every sample is zero</source>
        <translation>%1: solo contiene silencio; todas las muestras son cero</translation>
    </message>
    <message>
        <source>%1: was cut short or never finished; all the audio that is there, %2, is used</source>
        <translation>%1: está truncado o quedó sin terminar; se usa todo el audio que hay, %2</translation>
    </message>
    <message>
        <source>has another sample rate or other channels than when it was added</source>
        <translation>tiene otra frecuencia de muestreo u otros canales que cuando se añadió</translation>
    </message>
    <message>
        <source>has no channel %1</source>
        <translation>no tiene canal %1</translation>
    </message>
    <message>
        <source>cannot hold a comment of more than %1 bytes</source>
        <translation>no admite un comentario de más de %1 bytes</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>no se puede escribir (%1)</translation>
    </message>
    <message>
        <source>would hold no audio</source>
        <translation>no contendría audio</translation>
    </message>
    <message>
        <source>has a header but no audio</source>
        <translation>tiene cabecera, pero no audio</translation>
    </message>
    <message>
        <source>is a damaged triggered file, whose silences add up to over a day</source>
        <translation>es un archivo de grabación por disparo dañado, cuyos silencios suman más de un día</translation>
    </message>
    <message>
        <source>is damaged or cannot be read, about %1 from its start</source>
        <translation>está dañado o no se puede leer, aproximadamente a %1 del inicio</translation>
    </message>
    <message>
        <source>can have a time expansion only from 1 to %1</source>
        <translation>solo admite una expansión temporal de 1 a %1</translation>
    </message>
    <message>
        <source>would have a true rate of %L1 Hz; Tymbal reads up to %L2 Hz</source>
        <translation>tendría una frecuencia de muestreo real de %L1 Hz; Tymbal lee hasta %L2 Hz</translation>
    </message>
    <message>
        <source>A sample rate must be above zero.</source>
        <translation>La frecuencia de muestreo debe ser mayor que cero.</translation>
    </message>
    <message>
        <source>The sample rate cannot be changed (%1).</source>
        <translation>No se puede cambiar la frecuencia de muestreo (%1).</translation>
    </message>
    <message>
        <source>the song&apos;s carrier is too high for a sample rate of %1 Hz</source>
        <translation>la portadora del canto es demasiado alta para una frecuencia de muestreo de %1 Hz</translation>
    </message>
    <message>
        <source>a song needs syllables, and gaps between them</source>
        <translation>un canto necesita sílabas y pausas entre ellas</translation>
    </message>
    <message>
        <source>has a sample rate of %1 Hz; Tymbal reads %2 to %3 Hz</source>
        <translation>tiene una frecuencia de muestreo de %1 Hz; Tymbal lee de %2 a %3 Hz</translation>
    </message>
    <message>
        <source>has %1 channels; Tymbal reads 1 to %2</source>
        <translation>tiene %1 canales; Tymbal lee de 1 a %2</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>no existe</translation>
    </message>
    <message>
        <source>is a folder, not an audio file</source>
        <translation>es una carpeta, no un archivo de audio</translation>
    </message>
    <message>
        <source>is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>no se puede leer (%1)</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>has a WAV header that is damaged or cut short</source>
        <translation>tiene la cabecera WAV dañada o truncada</translation>
    </message>
    <message>
        <source>is a WAV file in an encoding that Tymbal cannot read; convert it to plain WAV or FLAC</source>
        <translation>es un archivo WAV con una codificación que Tymbal no puede leer; conviértalo a WAV simple o FLAC</translation>
    </message>
    <message>
        <source>holds %1 audio, which Tymbal cannot read; convert it to WAV or FLAC</source>
        <translation>contiene audio %1, que Tymbal no puede leer; conviértalo a WAV o FLAC</translation>
    </message>
    <message>
        <source>has only zeros where its header should be; the recorder may never have written it</source>
        <translation>solo tiene ceros donde debería estar la cabecera; puede que la grabadora no llegara a escribirla</translation>
    </message>
    <message>
        <source>is damaged, cut short, or in an encoding that Tymbal cannot read</source>
        <translation>está dañado, truncado o en una codificación que Tymbal no puede leer</translation>
    </message>
    <message>
        <source>cannot be written; the disk may be full, failing or unplugged</source>
        <translation>no se puede escribir; puede que el disco esté lleno, averiado o desconectado</translation>
    </message>
    <message>
        <source>%1.%2 must be a whole number from %3 to %4, not %5</source>
        <translation>%1.%2 debe ser un número entero de %3 a %4, no %5</translation>
    </message>
    <message>
        <source>%1.%2 must be a number from %3 to %4, not %5</source>
        <translation>%1.%2 debe ser un número de %3 a %4, no %5</translation>
    </message>
    <message>
        <source>%1 has no setting &quot;%2&quot;; it has: %3</source>
        <translation>%1 no tiene el ajuste «%2»; tiene: %3</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; choose from: %3</source>
        <translation>%1 «%2» no existe; elija entre: %3</translation>
    </message>
    <message>
        <source>syllable</source>
        <comment>a tier</comment>
        <translation>sílaba</translation>
    </message>
    <message>
        <source>echeme</source>
        <comment>a tier</comment>
        <translation>equema</translation>
    </message>
    <message>
        <source>region</source>
        <comment>a tier</comment>
        <translation>región</translation>
    </message>
    <message>
        <source>calling</source>
        <comment>a song type</comment>
        <translation>llamada</translation>
    </message>
    <message>
        <source>courtship</source>
        <comment>a song type</comment>
        <translation>cortejo</translation>
    </message>
    <message>
        <source>rivalry</source>
        <comment>a song type</comment>
        <translation>rivalidad</translation>
    </message>
    <message>
        <source>disturbance</source>
        <comment>a song type</comment>
        <translation>perturbación</translation>
    </message>
    <message>
        <source>response</source>
        <comment>a song type</comment>
        <translation>respuesta</translation>
    </message>
    <message>
        <source>flight</source>
        <comment>a song type</comment>
        <translation>vuelo</translation>
    </message>
    <message>
        <source>order</source>
        <comment>a taxonomic rank</comment>
        <translation>orden</translation>
    </message>
    <message>
        <source>suborder</source>
        <comment>a taxonomic rank</comment>
        <translation>suborden</translation>
    </message>
    <message>
        <source>superfamily</source>
        <comment>a taxonomic rank</comment>
        <translation>superfamilia</translation>
    </message>
    <message>
        <source>family</source>
        <comment>a taxonomic rank</comment>
        <translation>familia</translation>
    </message>
    <message>
        <source>subfamily</source>
        <comment>a taxonomic rank</comment>
        <translation>subfamilia</translation>
    </message>
    <message>
        <source>tribe</source>
        <comment>a taxonomic rank</comment>
        <translation>tribu</translation>
    </message>
    <message>
        <source>genus</source>
        <comment>a taxonomic rank</comment>
        <translation>género</translation>
    </message>
    <message>
        <source>species</source>
        <comment>a taxonomic rank</comment>
        <translation>especie</translation>
    </message>
    <message>
        <source>subspecies</source>
        <comment>a taxonomic rank</comment>
        <translation>subespecie</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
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
        <translation>Adaptativo</translation>
    </message>
    <message>
        <source>Finds each singer&apos;s band, background and rhythm by itself, and marks its syllables.</source>
        <translation>Encuentra por sí solo la banda, el fondo y el ritmo de cada cantor, y marca sus sílabas.</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Raise it to find fainter syllables and singers; lower it if noise or echoes are marked.</source>
        <translation>Súbala para encontrar sílabas y cantores más débiles; bájela si se marcan ruidos o ecos.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>The time over which the sound is averaged to tell syllables apart. Raise it where they fall into tooth impacts; lower it where they run together.</source>
        <translation>El tiempo en que se promedia el sonido para distinguir las sílabas. Súbalo si se dividen en impactos de diente; bájelo si se juntan.</translation>
    </message>
    <message>
        <source>Shortest gap</source>
        <translation>Pausa mínima</translation>
    </message>
    <message>
        <source>Sounds closer together than this are one syllable.</source>
        <translation>Los sonidos separados por menos tiempo son una sola sílaba.</translation>
    </message>
    <message>
        <source>Shortest syllable</source>
        <translation>Sílaba mínima</translation>
    </message>
    <message>
        <source>Shorter sounds are dropped.</source>
        <translation>Los sonidos más cortos se descartan.</translation>
    </message>
    <message>
        <source>detector</source>
        <translation>detector</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Marks every burst that stands out from the background, after Potamitis and others (2006).</source>
        <translation>Marca cada ráfaga que destaca sobre el fondo, según Potamitis et al. (2006).</translation>
    </message>
    <message>
        <source>Above background</source>
        <translation>Sobre el fondo</translation>
    </message>
    <message>
        <source>How far a syllable must rise above the background. Lower it to find fainter song, or to 0 for a song that never pauses.</source>
        <translation>Cuánto debe superar una sílaba al fondo. Bájelo para encontrar cantos más débiles, o hasta 0 para un canto sin pausas.</translation>
    </message>
    <message>
        <source>Below peak</source>
        <translation>Bajo el pico</translation>
    </message>
    <message>
        <source>How far below the loudest sound nearby a syllable may be. Lower it to part syllables that run together; raise it to keep soft ones.</source>
        <translation>Cuánto puede quedar una sílaba por debajo del sonido cercano más intenso. Bájelo para separar sílabas que se juntan; súbalo para conservar las suaves.</translation>
    </message>
    <message>
        <source>The time over which energy is averaged. Raise it where syllables fall apart into tooth impacts.</source>
        <translation>El tiempo en que se promedia la energía. Súbalo si las sílabas se dividen en impactos de diente.</translation>
    </message>
    <message>
        <source>Ignore below</source>
        <translation>Corte inferior</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Wind, traffic and hum below this frequency are filtered out. A selection&apos;s own band takes its place.</source>
        <translation>Se filtran el viento, el tráfico y el zumbido por debajo de esta frecuencia. Si la selección tiene banda propia, se usa esa.</translation>
    </message>
    <message>
        <source>Syllable rate</source>
        <translation>Tasa de sílabas</translation>
    </message>
    <message>
        <source>Syllables a second within echemes: 1 over the mean syllable period.</source>
        <translation>Sílabas por segundo dentro de los equemas: el inverso del periodo medio de sílaba.</translation>
    </message>
    <message>
        <source>Syllable period</source>
        <translation>Periodo de sílaba</translation>
    </message>
    <message>
        <source>From a syllable&apos;s onset to the next onset in the same echeme.</source>
        <translation>Del inicio de una sílaba al inicio de la siguiente del mismo equema.</translation>
    </message>
    <message>
        <source>Syllable duration</source>
        <translation>Duración de sílaba</translation>
    </message>
    <message>
        <source>From a syllable&apos;s onset to its offset.</source>
        <translation>Del inicio de una sílaba a su fin.</translation>
    </message>
    <message>
        <source>Syllable gap</source>
        <translation>Pausa entre sílabas</translation>
    </message>
    <message>
        <source>From a syllable&apos;s offset to the next onset in the same echeme.</source>
        <translation>Del fin de una sílaba al inicio de la siguiente del mismo equema.</translation>
    </message>
    <message>
        <source>Syllable duty cycle</source>
        <translation>Ciclo de trabajo de sílaba</translation>
    </message>
    <message>
        <source>The share of the syllable period that sounds, from 0 to 1.</source>
        <translation>La proporción del periodo de sílaba con sonido, de 0 a 1.</translation>
    </message>
    <message>
        <source>Syllables per echeme</source>
        <translation>Sílabas por equema</translation>
    </message>
    <message>
        <source>How many syllables have their middle in an echeme.</source>
        <translation>Cuántas sílabas tienen su centro en un equema.</translation>
    </message>
    <message>
        <source>Echeme rate</source>
        <translation>Tasa de equemas</translation>
    </message>
    <message>
        <source>Echeme period</source>
        <translation>Periodo de equema</translation>
    </message>
    <message>
        <source>Echeme duration</source>
        <translation>Duración de equema</translation>
    </message>
    <message>
        <source>From an echeme&apos;s onset to its offset.</source>
        <translation>Del inicio de un equema a su fin.</translation>
    </message>
    <message>
        <source>Echeme gap</source>
        <translation>Pausa entre equemas</translation>
    </message>
    <message>
        <source>Echeme duty cycle</source>
        <translation>Ciclo de trabajo de equema</translation>
    </message>
    <message>
        <source>The share of the echeme period that the echeme fills, from 0 to 1.</source>
        <translation>La proporción del periodo de equema que ocupa el equema, de 0 a 1.</translation>
    </message>
    <message>
        <source>Peak frequency</source>
        <translation>Frecuencia pico</translation>
    </message>
    <message>
        <source>Where the song has most power, once the background is taken away.</source>
        <translation>Donde el canto tiene más potencia, una vez restado el fondo.</translation>
    </message>
    <message>
        <source>Bandwidth at −3 dB</source>
        <translation>Ancho de banda a −3 dB</translation>
    </message>
    <message>
        <source>The width of the spectrum&apos;s peak, 3 dB below its top.</source>
        <translation>El ancho del pico del espectro, 3 dB por debajo de su máximo.</translation>
    </message>
    <message>
        <source>Bandwidth at −10 dB</source>
        <translation>Ancho de banda a −10 dB</translation>
    </message>
    <message>
        <source>The width of the spectrum&apos;s peak, 10 dB below its top.</source>
        <translation>El ancho del pico del espectro, 10 dB por debajo de su máximo.</translation>
    </message>
    <message>
        <source>Q at −3 dB</source>
        <translation>Q a −3 dB</translation>
    </message>
    <message>
        <source>Peak frequency over the bandwidth at −3 dB.</source>
        <translation>La frecuencia pico dividida por el ancho de banda a −3 dB.</translation>
    </message>
    <message>
        <source>Q at −10 dB</source>
        <translation>Q a −10 dB</translation>
    </message>
    <message>
        <source>Peak frequency over the bandwidth at −10 dB.</source>
        <translation>La frecuencia pico dividida por el ancho de banda a −10 dB.</translation>
    </message>
    <message>
        <source>Second harmonic</source>
        <translation>Segundo armónico</translation>
    </message>
    <message>
        <source>The power around twice the peak frequency, against that around the peak.</source>
        <translation>La potencia en torno al doble de la frecuencia pico, respecto a la que hay en torno al pico.</translation>
    </message>
    <message>
        <source>Third harmonic</source>
        <translation>Tercer armónico</translation>
    </message>
    <message>
        <source>The power around three times the peak frequency, against that around the peak.</source>
        <translation>La potencia en torno al triple de la frecuencia pico, respecto a la que hay en torno al pico.</translation>
    </message>
    <message>
        <source>Fourth harmonic</source>
        <translation>Cuarto armónico</translation>
    </message>
    <message>
        <source>The power around four times the peak frequency, against that around the peak.</source>
        <translation>La potencia en torno al cuádruple de la frecuencia pico, respecto a la que hay en torno al pico.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Trains on the sound as it is.</source>
        <translation>Entrena con el sonido tal cual.</translation>
    </message>
    <message>
        <source>Noisy copies</source>
        <translation>Copias con ruido</translation>
    </message>
    <message>
        <source>How many noisy copies of each instance.</source>
        <translation>Cuántas copias con ruido de cada instancia.</translation>
    </message>
    <message>
        <source>Signal to noise</source>
        <translation>Señal/ruido</translation>
    </message>
    <message>
        <source>How far the noise lies below the sound, on average.</source>
        <translation>Cuánto queda el ruido por debajo del sonido, en promedio.</translation>
    </message>
    <message>
        <source>Added noise</source>
        <translation>Ruido añadido</translation>
    </message>
    <message>
        <source>Also trains on copies mixed with synthesised wind, rain and engine noise.</source>
        <translation>Entrena también con copias mezcladas con ruido sintético de viento, lluvia y motores.</translation>
    </message>
    <message>
        <source>Pitch and speed, narrow</source>
        <translation>Tono y velocidad, reducido</translation>
    </message>
    <message>
        <source>Also trains on 6 copies: 1 and 2 semitones up and down, and at half and double speed.</source>
        <translation>Entrena también con 6 copias: 1 y 2 semitonos arriba y abajo, y a la mitad y al doble de velocidad.</translation>
    </message>
    <message>
        <source>Pitch and speed, wide</source>
        <translation>Tono y velocidad, amplio</translation>
    </message>
    <message>
        <source>Also trains on 21 copies: up to 3.5 semitones up and down in halves, and from a quarter to double speed in quarters.</source>
        <translation>Entrena también con 21 copias: hasta 3,5 semitonos arriba y abajo, en pasos de medio, y de un cuarto al doble de velocidad, en pasos de un cuarto.</translation>
    </message>
    <message>
        <source>semitones</source>
        <translation>semitonos</translation>
    </message>
    <message>
        <source>Pitch shift</source>
        <translation>Cambio de tono</translation>
    </message>
    <message>
        <source>Also trains on higher and lower copies with the same timing, as from smaller and larger singers.</source>
        <translation>Entrena también con copias más agudas y más graves con el mismo ritmo, como de cantores más pequeños y más grandes.</translation>
    </message>
    <message>
        <source>Widest shift</source>
        <translation>Cambio máximo</translation>
    </message>
    <message>
        <source>How far up and down the copies go. A semitone is 6%.</source>
        <translation>Cuánto suben y bajan las copias. Un semitono es un 6&#xa0;%.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>How far apart the copies are.</source>
        <translation>La separación entre las copias.</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Time stretch</source>
        <translation>Cambio de velocidad</translation>
    </message>
    <message>
        <source>Also trains on slower and faster copies at the same pitch, as on colder and warmer nights.</source>
        <translation>Entrena también con copias más lentas y más rápidas con el mismo tono, como en noches más frías y más cálidas.</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Más lenta</translation>
    </message>
    <message>
        <source>The speed of the slowest copy.</source>
        <translation>La velocidad de la copia más lenta.</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Más rápida</translation>
    </message>
    <message>
        <source>The speed of the fastest copy.</source>
        <translation>La velocidad de la copia más rápida.</translation>
    </message>
    <message>
        <source>How far apart the copies&apos; speeds are.</source>
        <translation>La separación entre las velocidades de las copias.</translation>
    </message>
    <message>
        <source>Pitch %1%L2 semitone</source>
        <translation>Tono %1%L2 semitono</translation>
    </message>
    <message>
        <source>Pitch %1%L2 semitones</source>
        <translation>Tono %1%L2 semitonos</translation>
    </message>
    <message>
        <source>Speed %L1×</source>
        <translation>Velocidad %L1×</translation>
    </message>
    <message>
        <source>Noise %L1 dB below</source>
        <translation>Ruido %L1 dB por debajo</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>augmentation</source>
        <translation>aumento</translation>
    </message>
    <message>
        <source>the analysis band must lie between 0 Hz and half of the sample rate</source>
        <translation>la banda de análisis debe estar entre 0 Hz y la mitad de la frecuencia de muestreo</translation>
    </message>
    <message>
        <source>Lowest frequency</source>
        <translation>Frecuencia mínima</translation>
    </message>
    <message>
        <source>Where the 80 filters start. The paper&apos;s start at 2,000 Hz.</source>
        <translation>Dónde empiezan los 80 filtros. Los del artículo empiezan en 2000 Hz.</translation>
    </message>
    <message>
        <source>Highest frequency</source>
        <translation>Frecuencia máxima</translation>
    </message>
    <message>
        <source>Where the 80 filters end: by default, at the top of the analysis band. The paper&apos;s end at 10,000 Hz.</source>
        <translation>Dónde terminan los 80 filtros: por defecto, en el límite superior de la banda de análisis. Los del artículo terminan en 10&#xa0;000 Hz.</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>Coeficientes</translation>
    </message>
    <message>
        <source>More describe the spectrum in finer detail. The paper has 23.</source>
        <translation>Cuantos más, con más detalle se describe el espectro. El artículo usa 23.</translation>
    </message>
    <message>
        <source>Cepstrum</source>
        <translation>Cepstro</translation>
    </message>
    <message>
        <source>Use the shape of the spectrum.</source>
        <translation>Usa la forma del espectro.</translation>
    </message>
    <message>
        <source>Dominant harmonic</source>
        <translation>Armónico dominante</translation>
    </message>
    <message>
        <source>Use the strongest frequency.</source>
        <translation>Usa la frecuencia más intensa.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Use the length of each frame.</source>
        <translation>Usa la duración de cada trama.</translation>
    </message>
    <message>
        <source>Filter the log spectrum</source>
        <translation>Filtrar el log-espectro</translation>
    </message>
    <message>
        <source>The filters average decibels, as the paper says, and not powers.</source>
        <translation>Los filtros promedian decibelios, como dice el artículo, y no potencias.</translation>
    </message>
    <message>
        <source>Mean subtraction</source>
        <translation>Resta de la media</translation>
    </message>
    <message>
        <source>Take each recording&apos;s mean cepstrum away, as the paper does. That removes the microphone&apos;s colour, and with it most of a steady song.</source>
        <translation>Resta el cepstro medio de cada grabación, como en el artículo. Así se elimina la coloración del micrófono y, con ella, casi todo un canto constante.</translation>
    </message>
    <message>
        <source>Range normalisation</source>
        <translation>Normalizar el rango</translation>
    </message>
    <message>
        <source>Scale each coefficient to a range of 1 within each recording. Features are scaled over the training recordings in any case.</source>
        <translation>Escala cada coeficiente a un rango de 1 dentro de cada grabación. En cualquier caso, las características se escalan sobre las grabaciones de entrenamiento.</translation>
    </message>
    <message>
        <source>Adaptive detector</source>
        <translation>Detector adaptativo</translation>
    </message>
    <message>
        <source>Find the pulses with the adaptive detector, and not with the paper&apos;s energy detector.</source>
        <translation>Busca los pulsos con el detector adaptativo, y no con el detector de energía del artículo.</translation>
    </message>
    <message>
        <source>LFCC per pulse</source>
        <translation>LFCC por pulso</translation>
    </message>
    <message>
        <source>The spectrum, dominant harmonic and duration of each pulse, after Potamitis and others (2006).</source>
        <translation>El espectro, el armónico dominante y la duración de cada pulso, según Potamitis et al. (2006).</translation>
    </message>
    <message>
        <source>an LFCC recipe needs at least one of cepstrum, dominant and duration</source>
        <translation>una receta LFCC necesita al menos uno de estos: cepstrum, dominant o duration</translation>
    </message>
    <message>
        <source>an LFCC recipe&apos;s highest frequency must lie above its lowest</source>
        <translation>la frecuencia máxima de una receta LFCC debe ser mayor que la mínima</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Trama</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>The length of sound that makes one instance.</source>
        <translation>La duración del sonido que forma una instancia.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Solapamiento</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>How much of a frame the next one shares.</source>
        <translation>Qué parte de una trama comparte la siguiente.</translation>
    </message>
    <message>
        <source>LFCC, fixed frames</source>
        <translation>LFCC, tramas fijas</translation>
    </message>
    <message>
        <source>The spectrum and dominant harmonic of overlapping frames of the song, after Potamitis and others (2006).</source>
        <translation>El espectro y el armónico dominante de tramas solapadas del canto, según Potamitis et al. (2006).</translation>
    </message>
    <message>
        <source>cannot hold a temporary file (%1)</source>
        <translation>no admite un archivo temporal (%1)</translation>
    </message>
    <message>
        <source>MFCC</source>
        <translation>MFCC</translation>
    </message>
    <message>
        <source>The shape of the spectrum in short windows, as 40 mel-frequency cepstral coefficients.</source>
        <translation>La forma del espectro en ventanas cortas, como 40 coeficientes cepstrales en escala mel.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Pad with silence</source>
        <translation>Rellenar con silencio</translation>
    </message>
    <message>
        <source>Bring shorter sounds to the window&apos;s length with silence, as the paper does.</source>
        <translation>Rellena con silencio los sonidos más cortos que la ventana, como en el artículo.</translation>
    </message>
    <message>
        <source>recipe</source>
        <translation>receta</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Canto</translation>
    </message>
    <message>
        <source>Spectrum, rhythm and the form of the pulses, in windows of a few seconds.</source>
        <translation>Espectro, ritmo y forma de los pulsos, en ventanas de unos segundos.</translation>
    </message>
    <message>
        <source>The length of sound that makes one instance. Automatic is 3 s, or less where the labelled sounds are short.</source>
        <translation>La duración del sonido que forma una instancia. En automático, 3 s, o menos si los sonidos etiquetados son cortos.</translation>
    </message>
    <message>
        <source>Lower sound is ignored. Automatic lies well below the lowest song.</source>
        <translation>Se ignora el sonido más grave. En automático, queda muy por debajo del canto más grave.</translation>
    </message>
    <message>
        <source>Higher sound is ignored. Automatic lies well above the highest song.</source>
        <translation>Se ignora el sonido más agudo. En automático, queda muy por encima del canto más agudo.</translation>
    </message>
    <message>
        <source>XGBoost</source>
        <translation>XGBoost</translation>
    </message>
    <message>
        <source>Grows small trees one after another, each correcting the mistakes so far; slow with many classes.</source>
        <translation>Crea árboles pequeños uno tras otro, y cada uno corrige los errores anteriores; lento con muchas clases.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Each round adds one tree for each class.</source>
        <translation>Cada ronda añade un árbol por clase.</translation>
    </message>
    <message>
        <source>Greatest depth</source>
        <translation>Profundidad máx.</translation>
    </message>
    <message>
        <source>The most questions that a tree asks about an instance.</source>
        <translation>El máximo de preguntas que hace un árbol sobre una instancia.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Tasa de aprendizaje</translation>
    </message>
    <message>
        <source>The share of each tree&apos;s correction that is applied. A lower rate needs more rounds.</source>
        <translation>La proporción que se aplica de la corrección de cada árbol. Una tasa menor necesita más rondas.</translation>
    </message>
    <message>
        <source>XGBoost failed: %1</source>
        <translation>XGBoost falló: %1</translation>
    </message>
    <message>
        <source>classifier</source>
        <translation>clasificador</translation>
    </message>
    <message>
        <source>These groups cannot be dealt into %1 folds so that every class is always in the training part. Use more folds.</source>
        <translation>Estos grupos no se pueden repartir en %1 pliegues de modo que todas las clases estén siempre en la parte de entrenamiento. Use más pliegues.</translation>
    </message>
    <message>
        <source>Gaussian mixtures</source>
        <translation>Mezclas gaussianas</translation>
    </message>
    <message>
        <source>Describes each class on its own as a few typical sounds and their spread, and picks the class under which a recording is likeliest.</source>
        <translation>Describe cada clase por separado como unos pocos sonidos típicos y su dispersión, y elige la clase con la que una grabación es más verosímil.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>The most typical sounds in a class. With 0, each class gets as many, from %1 to %2, as its instances justify. It never gets more than one for every %3 of them.</source>
        <translation>El máximo de sonidos típicos por clase. Con 0, cada clase recibe los que justifiquen sus instancias, de %1 a %2. Nunca recibe más de uno por cada %3 instancias.</translation>
    </message>
    <message>
        <source>Variance floor</source>
        <translation>Varianza mínima</translation>
    </message>
    <message>
        <source>Spread added to every component, as a share of each feature&apos;s variance over all classes. It keeps a component from fitting only one recording.</source>
        <translation>Dispersión añadida a cada componente, como proporción de la varianza de cada característica en todas las clases. Evita que un componente se ajuste a una sola grabación.</translation>
    </message>
    <message>
        <source>there is nothing to learn from: no instances, or no features</source>
        <translation>no hay de qué aprender: faltan instancias o características</translation>
    </message>
    <message>
        <source>the model was saved by another version of Tymbal</source>
        <translation>el modelo se guardó con otra versión de Tymbal</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Regresión logística</translation>
    </message>
    <message>
        <source>Adds up each feature&apos;s evidence for each class; quick, and often the most accurate when there are many features.</source>
        <translation>Suma la evidencia de cada característica a favor de cada clase; rápida, y a menudo la más exacta cuando hay muchas características.</translation>
    </message>
    <message>
        <source>Freedom (C)</source>
        <translation>Libertad (C)</translation>
    </message>
    <message>
        <source>How closely the weights may fit the training instances. Lower it if there are few recordings or some labels are wrong.</source>
        <translation>Cuánto pueden ajustarse los pesos a las instancias de entrenamiento. Bájela si hay pocas grabaciones o algunas etiquetas son erróneas.</translation>
    </message>
    <message>
        <source>Steadiness</source>
        <translation>Estabilidad</translation>
    </message>
    <message>
        <source>How strongly it prefers features that vary little within a class. With 0 it is plain logistic regression.</source>
        <translation>Cuánto prefiere las características que varían poco dentro de una clase. Con 0, es una regresión logística ordinaria.</translation>
    </message>
    <message>
        <source>map method</source>
        <translation>método de mapa</translation>
    </message>
    <message>
        <source>the model is damaged</source>
        <translation>el modelo está dañado</translation>
    </message>
    <message>
        <source>k-NN</source>
        <translation>k-NN</translation>
    </message>
    <message>
        <source>Names a sound after the training instances that are most like it; learns at once, but keeps them all.</source>
        <translation>Identifica un sonido por las instancias de entrenamiento que más se le parecen; aprende al instante, pero las guarda todas.</translation>
    </message>
    <message>
        <source>Neighbours (k)</source>
        <translation>Vecinos (k)</translation>
    </message>
    <message>
        <source>How many of the nearest training instances vote. Raise it if some labels are wrong.</source>
        <translation>Cuántas de las instancias de entrenamiento más cercanas votan. Súbalo si algunas etiquetas son erróneas.</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>The two directions in which the sounds differ most. Distances are true, but classes overlap.</source>
        <translation>Las dos direcciones en que más difieren los sonidos. Las distancias son fieles, pero las clases se solapan.</translation>
    </message>
    <message>
        <source>the model was trained on %1 features, not %2</source>
        <translation>el modelo se entrenó con %1 características, no con %2</translation>
    </message>
    <message>
        <source>feature %1 of an instance is not a finite number</source>
        <translation>la característica %1 de una instancia no es un número finito</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>Draws a smooth boundary between each pair of classes; often the most accurate, but slow on very many instances.</source>
        <translation>Traza una frontera suave entre cada par de clases; a menudo es el más exacto, pero es lento con muchísimas instancias.</translation>
    </message>
    <message>
        <source>Cost (C)</source>
        <translation>Costo (C)</translation>
    </message>
    <message>
        <source>The penalty for a training instance on the wrong side of a boundary. Lower it if some labels are wrong.</source>
        <translation>La penalización por una instancia de entrenamiento en el lado equivocado de una frontera. Bájela si algunas etiquetas son erróneas.</translation>
    </message>
    <message>
        <source>Detail (gamma)</source>
        <translation>Detalle (gamma)</translation>
    </message>
    <message>
        <source>/ features</source>
        <translation>/ caract.</translation>
    </message>
    <message>
        <source>How tightly a boundary may bend. The kernel&apos;s gamma is this value divided by the number of features.</source>
        <translation>Cuánto puede curvarse una frontera. El gamma del kernel es este valor dividido por el número de características.</translation>
    </message>
    <message>
        <source>The most questions that a tree asks about an instance. With 0, it asks as many as it takes to tell the training instances apart.</source>
        <translation>El máximo de preguntas que hace un árbol sobre una instancia. Con 0, hace las necesarias para distinguir las instancias de entrenamiento.</translation>
    </message>
    <message>
        <source>Smallest leaf</source>
        <translation>Hoja mínima</translation>
    </message>
    <message>
        <source>The fewest training instances that an answer may rest on. Raise it if some labels are wrong.</source>
        <translation>El mínimo de instancias de entrenamiento en que puede basarse una respuesta. Súbalo si algunas etiquetas son erróneas.</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>Árbol de decisión</translation>
    </message>
    <message>
        <source>Works like an identification key, with one question about one feature at each step; quick, but seldom the most accurate.</source>
        <translation>Funciona como una clave de identificación, con una pregunta sobre una característica en cada paso; rápido, pero rara vez el más exacto.</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Bosque aleatorio</translation>
    </message>
    <message>
        <source>Takes a vote among many decision trees, each grown on a different sample of the data; dependable without tuning.</source>
        <translation>Hace votar a muchos árboles de decisión, cada uno creado con una muestra distinta de los datos; fiable sin optimizar.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Árboles</translation>
    </message>
    <message>
        <source>More trees give steadier scores and take longer.</source>
        <translation>Más árboles dan puntuaciones más estables y tardan más.</translation>
    </message>
    <message>
        <source>Features tried</source>
        <translation>Caract. probadas</translation>
    </message>
    <message>
        <source>How many features, drawn at random, compete for each question. With 0, it is the square root of the number of features.</source>
        <translation>Cuántas características, tomadas al azar, compiten por cada pregunta. Con 0, es la raíz cuadrada del número de características.</translation>
    </message>
    <message>
        <source>t-SNE</source>
        <translation>t-SNE</translation>
    </message>
    <message>
        <source>Keeps each sound&apos;s closest neighbours best. The gaps between clusters mean little.</source>
        <translation>Es el que mejor conserva los vecinos más cercanos de cada sonido. Los huecos entre conglomerados significan poco.</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>Perplejidad</translation>
    </message>
    <message>
        <source>About how many neighbours each point is kept close to.</source>
        <translation>De cuántos vecinos, aproximadamente, se mantiene cerca cada punto.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>How long the map is given to settle.</source>
        <translation>Cuánto tiempo tiene el mapa para estabilizarse.</translation>
    </message>
    <message>
        <source>UMAP</source>
        <translation>UMAP</translation>
    </message>
    <message>
        <source>Draws similar sounds into tight clusters, which are easy to lasso.</source>
        <translation>Reúne los sonidos similares en conglomerados compactos, fáciles de rodear con el lazo.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Vecinos</translation>
    </message>
    <message>
        <source>Few show fine detail, and many the broad arrangement.</source>
        <translation>Con pocos se ve el detalle; con muchos, la disposición general.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>How far apart the points of a cluster are kept: UMAP&apos;s minimum distance.</source>
        <translation>La separación entre los puntos de un conglomerado: la distancia mínima de UMAP.</translation>
    </message>
    <message>
        <source>is over the limit of %L1 labels</source>
        <translation>supera el límite de %L1 etiquetas</translation>
    </message>
    <message>
        <source>%1 must end in .txt for Audacity, .selections.txt for Raven, .TextGrid for Praat, or .csv</source>
        <translation>%1 debe terminar en .txt para Audacity, .selections.txt para Raven, .TextGrid para Praat, o .csv</translation>
    </message>
    <message>
        <source>Audacity labels</source>
        <translation>Etiquetas de Audacity</translation>
    </message>
    <message>
        <source>BirdNET results</source>
        <translation>Resultados de BirdNET</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Low frequency</source>
        <translation>Frecuencia inferior</translation>
    </message>
    <message>
        <source>High frequency</source>
        <translation>Frecuencia superior</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Audio file</source>
        <translation>Archivo de audio</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Song type</source>
        <translation>Tipo de canto</translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation>Certeza</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>Kaleidoscope results</source>
        <translation>Resultados de Kaleidoscope</translation>
    </message>
    <message>
        <source>text in quotation marks</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>a time within a recording</source>
        <translation>un tiempo dentro de una grabación</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>un recuento</translation>
    </message>
    <message>
        <source>nothing more, by the sizes of its tiers</source>
        <translation>el final del archivo, según el tamaño de sus capas,</translation>
    </message>
    <message>
        <source>is cut short: it ends where there should be %1</source>
        <translation>está truncado: termina donde debería haber %1</translation>
    </message>
    <message>
        <source>should have %1 on line %2</source>
        <translation>debería tener %1 en la línea %2</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a closing quotation mark for the text</source>
        <translation>las comillas de cierre del texto</translation>
    </message>
    <message>
        <source>Raven selection table</source>
        <translation>Tabla de selecciones de Raven</translation>
    </message>
    <message>
        <source>covers several files with no &quot;File Offset (s)&quot; column, so its times may run on from one file to the next; add that measurement in Raven, or choose the start column if they do not</source>
        <translation>abarca varios archivos sin la columna «File Offset (s)», así que sus tiempos pueden continuar de un archivo al siguiente; añada esa medida en Raven o, si no es así, elija la columna de inicio</translation>
    </message>
    <message>
        <source>%1 has no column %2; its columns are: %3</source>
        <translation>%1 no tiene la columna %2; sus columnas son: %3</translation>
    </message>
    <message>
        <source>The labels are taken from %1, and not from %2.</source>
        <translation>Las etiquetas se toman de %1, y no de %2.</translation>
    </message>
    <message>
        <source>The labels are taken from %1, the only column of words.</source>
        <translation>Las etiquetas se toman de %1, la única columna de palabras.</translation>
    </message>
    <message>
        <source>has no heading that names the start times</source>
        <translation>no tiene ningún encabezado que indique los tiempos de inicio</translation>
    </message>
    <message>
        <source>has no header row to say what its columns are</source>
        <translation>no tiene una fila de encabezado que indique qué son sus columnas</translation>
    </message>
    <message>
        <source>has no heading that names the end times or the durations</source>
        <translation>no tiene ningún encabezado que indique los tiempos de fin o las duraciones</translation>
    </message>
    <message>
        <source>does not say whether its frequencies, which reach only %L1, are in Hz or in kHz</source>
        <translation>no indica si sus frecuencias, que solo llegan a %L1, están en Hz o en kHz</translation>
    </message>
    <message>
        <source>has both points and commas in its numbers, so %1 on line %2 can be read in two ways; save it with no separator for thousands</source>
        <translation>tiene tanto puntos como comas en sus números, así que %1, en la línea %2, puede leerse de dos formas; guárdelo sin separador de miles</translation>
    </message>
    <message>
        <source>The comma in %1 is taken for a decimal mark.</source>
        <translation>La coma de %1 se toma como separador decimal.</translation>
    </message>
    <message>
        <source>Rows with no end, as on line %1, are taken for points.</source>
        <translation>Las filas sin fin, como la de la línea %1, se toman como puntos.</translation>
    </message>
    <message>
        <source>a start time</source>
        <translation>un tiempo de inicio</translation>
    </message>
    <message>
        <source>has an end before its start on line %1</source>
        <translation>tiene un fin anterior a su inicio en la línea %1</translation>
    </message>
    <message>
        <source>gives times in samples, and the sample rate is not known</source>
        <translation>da los tiempos en muestras, y se desconoce la frecuencia de muestreo</translation>
    </message>
    <message>
        <source>line %1, under %2</source>
        <translation>la línea %1, bajo %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>la línea %1</translation>
    </message>
    <message>
        <source>has %1 on %2, where there should be %3</source>
        <translation>tiene %1 en %2, donde debería haber %3</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>una celda vacía</translation>
    </message>
    <message>
        <source>Sonic Visualiser layer</source>
        <translation>Capa de Sonic Visualiser</translation>
    </message>
    <message>
        <source>Praat TextGrid</source>
        <translation>TextGrid de Praat</translation>
    </message>
    <message>
        <source>is a Praat file, but not a TextGrid as &quot;Save as text file&quot; writes it</source>
        <translation>es un archivo de Praat, pero no un TextGrid como los que genera «Save as text file»</translation>
    </message>
    <message>
        <source>&quot;IntervalTier&quot; or &quot;TextTier&quot;</source>
        <translation>&quot;IntervalTier&quot; o &quot;TextTier&quot;</translation>
    </message>
    <message>
        <source>an end after its start</source>
        <translation>un fin posterior a su inicio</translation>
    </message>
    <message>
        <source>has no column &quot;%1&quot;</source>
        <translation>no tiene la columna «%1»</translation>
    </message>
    <message>
        <source>has no temperatures below its header</source>
        <translation>no tiene temperaturas bajo su encabezado</translation>
    </message>
    <message>
        <source>has no date that can be read on line %1; write it as 2024-06-30 21:15</source>
        <translation>no tiene una fecha legible en la línea %1; escríbala como 2024-06-30 21:15</translation>
    </message>
    <message>
        <source>Readings that are no believable temperature were left out: %L1, the first on line %2.</source>
        <translation>Lecturas excluidas por no ser temperaturas verosímiles: %L1, la primera en la línea %2.</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; on line %2, which is no date and time; write it as 2024-06-30 21:15</source>
        <translation>tiene «%1» en la línea %2, que no es una fecha con hora; escríbala como 2024-06-30 21:15</translation>
    </message>
    <message>
        <source>has no row with both a time and a temperature</source>
        <translation>no tiene ninguna fila con hora y temperatura</translation>
    </message>
    <message>
        <source>has dates but no times of day</source>
        <translation>tiene fechas, pero no horas</translation>
    </message>
    <message>
        <source>does not say whether its temperatures are in °C or °F</source>
        <translation>no indica si sus temperaturas están en °C o en °F</translation>
    </message>
    <message>
        <source>The table names no unit, and its temperatures were taken as °C.</source>
        <translation>La tabla no indica la unidad, y sus temperaturas se tomaron como °C.</translation>
    </message>
    <message>
        <source>has no believable temperature in the column &quot;%1&quot;</source>
        <translation>no tiene ninguna temperatura verosímil en la columna «%1»</translation>
    </message>
    <message>
        <source>gives a time zone on only one of lines %1 and %2</source>
        <translation>indica la zona horaria solo en una de las líneas %1 y %2</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; on line %2, which is no date in the order of the others</source>
        <translation>tiene «%1» en la línea %2, que no es una fecha en el orden de las demás</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; on line %2, which could be more than one date</source>
        <translation>tiene «%1» en la línea %2, que podría ser más de una fecha</translation>
    </message>
    <message>
        <source>has different temperatures for one time, on lines %1 and %2; give each logger a file of its own</source>
        <translation>tiene temperaturas distintas para una misma hora, en las líneas %1 y %2; use un archivo para cada registrador</translation>
    </message>
    <message>
        <source>names no file on line %1</source>
        <translation>no nombra ningún archivo en la línea %1</translation>
    </message>
    <message>
        <source>lists no files</source>
        <translation>no enumera ningún archivo</translation>
    </message>
    <message>
        <source>lists no labels</source>
        <translation>no enumera ninguna etiqueta</translation>
    </message>
    <message>
        <source>cannot be written, because its folder is missing, read-only or full</source>
        <translation>no se puede escribir, porque su carpeta no existe, es de solo lectura o está llena</translation>
    </message>
    <message>
        <source>is open on the computer %1; close it there, or if it is not, delete %2</source>
        <translation>está abierto en el equipo %1; ciérrelo allí o, si no lo está, elimine %2</translation>
    </message>
    <message>
        <source>is open in another Tymbal window; close it there first</source>
        <translation>está abierto en otra ventana de Tymbal; ciérrelo antes allí</translation>
    </message>
    <message>
        <source>cannot be made, because it exists</source>
        <translation>no se puede crear, porque ya existe</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>está dañado</translation>
    </message>
    <message>
        <source>no longer holds that comparison</source>
        <translation>ya no contiene esa comparación</translation>
    </message>
    <message>
        <source>is not a Tymbal project</source>
        <translation>no es un proyecto de Tymbal</translation>
    </message>
    <message>
        <source>was saved by a newer Tymbal; update this one to open it</source>
        <translation>se guardó con una versión más reciente de Tymbal; actualice esta para abrirlo</translation>
    </message>
    <message>
        <source>is not a Tymbal survey</source>
        <translation>no es un muestreo de Tymbal</translation>
    </message>
    <message>
        <source>cannot be written, because the disk is full</source>
        <translation>no se puede escribir, porque el disco está lleno</translation>
    </message>
    <message>
        <source>cannot be written, because it or its folder is read-only</source>
        <translation>no se puede escribir, porque el archivo o su carpeta son de solo lectura</translation>
    </message>
    <message>
        <source>cannot be read or written; the disk may be full, failing or unplugged</source>
        <translation>no se puede leer ni escribir; puede que el disco esté lleno, averiado o desconectado</translation>
    </message>
    <message>
        <source>is in use by another program</source>
        <translation>está en uso por otro programa</translation>
    </message>
    <message>
        <source>cannot be used as a project (%1)</source>
        <translation>no se puede usar como proyecto (%1)</translation>
    </message>
    <message>
        <source>cannot be used as a survey (%1)</source>
        <translation>no se puede usar como muestreo (%1)</translation>
    </message>
    <message>
        <source>is over the limit of %L1 lines for a table</source>
        <translation>supera el límite de %L1 líneas por tabla</translation>
    </message>
    <message>
        <source>is over the limit of %L1 cells for a table</source>
        <translation>supera el límite de %L1 celdas por tabla</translation>
    </message>
    <message>
        <source>has a quotation mark on line %1 that is never closed</source>
        <translation>tiene unas comillas sin cerrar en la línea %1</translation>
    </message>
    <message>
        <source>is over the limit of %L1 columns for a table</source>
        <translation>supera el límite de %L1 columnas por tabla</translation>
    </message>
    <message>
        <source>has more cells on line %1 than in its header; name every column, and put quotation marks round text that holds a separator</source>
        <translation>tiene más celdas en la línea %1 que en el encabezado; dé nombre a todas las columnas y ponga entre comillas el texto que contenga un separador</translation>
    </message>
    <message>
        <source>has no header row with a &quot;%1&quot; column</source>
        <translation>no tiene una fila de encabezado con la columna «%1»</translation>
    </message>
    <message>
        <source>has no column of numbers; cells must have tabs, commas, semicolons or bars between them</source>
        <translation>no tiene ninguna columna de números; las celdas deben separarse con tabulaciones, comas, puntos y comas o barras verticales</translation>
    </message>
    <message>
        <source>has two columns named &quot;%1&quot;</source>
        <translation>tiene dos columnas llamadas «%1»</translation>
    </message>
    <message>
        <source>is not UTF-8 text, on line %1; save it again as UTF-8 (&quot;CSV UTF-8&quot; in a spreadsheet)</source>
        <translation>no es texto UTF-8 en la línea %1; guárdelo de nuevo como UTF-8 («CSV UTF-8» en una hoja de cálculo)</translation>
    </message>
    <message>
        <source>is over the limit of %1 MB for a table</source>
        <translation>supera el límite de %1 MB por tabla</translation>
    </message>
    <message>
        <source>The band that all the recordings share, %1, cuts off most of the sound of: %2. Without the recordings of a low sample rate it would be %3. They are: %4.</source>
        <translation>La banda común a todas las grabaciones, %1, deja fuera la mayor parte del sonido de: %2. Sin las grabaciones con frecuencia de muestreo baja sería %3. Son estas: %4.</translation>
    </message>
    <message>
        <source>Left out, because their sample rate is too low for the band %1: %2.</source>
        <translation>Excluidas, porque su frecuencia de muestreo es demasiado baja para la banda %1: %2.</translation>
    </message>
    <message>
        <source>The band must start below %1.</source>
        <translation>La banda debe empezar por debajo de %1.</translation>
    </message>
    <message>
        <source>Sample rates differ. So that no model can learn the recorder, the band ends at %1, just below the %2 that the lowest rate reaches.</source>
        <translation>Las frecuencias de muestreo difieren. Para que ningún modelo aprenda la grabadora, la banda termina en %1, justo por debajo de los %2 que alcanza la más baja.</translation>
    </message>
    <message>
        <source>It is the rate of: %1.</source>
        <translation>Es la frecuencia de muestreo de: %1.</translation>
    </message>
    <message>
        <source>exists, and was not replaced</source>
        <translation>ya existe y no se reemplazó</translation>
    </message>
    <message>
        <source>%1 label</source>
        <translation>%1 etiqueta</translation>
    </message>
    <message>
        <source>%1 labels</source>
        <translation>%1 etiquetas</translation>
    </message>
    <message>
        <source>is named for no one recording; go to its recording and import it alone</source>
        <translation>no lleva el nombre de una grabación concreta; vaya a su grabación e impórtelo por separado</translation>
    </message>
    <message>
        <source>has %1 for audio that is not in the project, or is there twice (%2)</source>
        <translation>tiene %1 para audio que no está en el proyecto, o que está dos veces (%2)</translation>
    </message>
    <message>
        <source>Joined to labels that differ only in letter case or spacing: %1.</source>
        <translation>Unidas a etiquetas que solo difieren en mayúsculas o espacios: %1.</translation>
    </message>
    <message>
        <source>%1 names %2, which is not in the project, so its labels went to %3.</source>
        <translation>%1 nombra %2, que no está en el proyecto, así que sus etiquetas se asignaron a %3.</translation>
    </message>
    <message>
        <source>Nothing was imported: there are over %L1 different labels. Is another column the one that holds them?</source>
        <translation>No se importó nada: hay más de %L1 etiquetas distintas. ¿Están en otra columna?</translation>
    </message>
    <message>
        <source>cannot be made</source>
        <translation>no se puede crear</translation>
    </message>
    <message>
        <source>is not empty; choose a new folder, so that old clips are not mixed in</source>
        <translation>ya tiene contenido; elija una carpeta nueva, para que no se mezclen clips antiguos</translation>
    </message>
    <message>
        <source>Writing clips</source>
        <translation>Guardando clips</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 groups, and holding out one at a time would take more than %3 folds. Choose a number of folds instead.</source>
        <translation>«%1» tiene %2 grupos, y reservarlos de uno en uno exigiría más de %3 pliegues. Elija un número de pliegues.</translation>
    </message>
    <message>
        <source>There are only %1 groups, so there are as many folds.</source>
        <translation>Solo hay %1 grupos, así que hay otros tantos pliegues.</translation>
    </message>
    <message>
        <source>The %1 recipe listens to %2.</source>
        <translation>La receta %1 escucha la banda %2.</translation>
    </message>
    <message>
        <source>The sounds of %1 are too short to fill the %2 recipe&apos;s window, so their length can give them away. If that comes only from how they were cut, set a shorter window.</source>
        <translation>Los sonidos de %1 son demasiado cortos para llenar la ventana de la receta %2, así que su duración puede delatarlos. Si solo se debe a cómo se cortaron, use una ventana más corta.</translation>
    </message>
    <message>
        <source>The %1 recipe uses %L2 of %L3 instances, evenly spaced in each recording.</source>
        <translation>La receta %1 usa %L2 de %L3 instancias, a intervalos regulares en cada grabación.</translation>
    </message>
    <message>
        <source>With the %1 recipe, some class has only %L2 instances to train on in some fold. A class that is short of the number asked for gives all that it has.</source>
        <translation>Con la receta %1, alguna clase solo tiene %L2 instancias de entrenamiento en algún pliegue. Una clase que no llega al número pedido aporta todas las que tiene.</translation>
    </message>
    <message>
        <source>Extracting features</source>
        <translation>Extrayendo características</translation>
    </message>
    <message>
        <source>Training and testing</source>
        <translation>Entrenando y evaluando</translation>
    </message>
    <message>
        <source>This run is damaged, or was saved by a later version of Tymbal.</source>
        <translation>Esta ejecución está dañada o se guardó con una versión posterior de Tymbal.</translation>
    </message>
    <message>
        <source>%1, seed %2. Every fold holds out whole groups. %3 of %4 trials were finished.</source>
        <translation>%1, semilla %2. Cada pliegue reserva grupos enteros. Ensayos terminados: %3 de %4.</translation>
    </message>
    <message>
        <source>Methods:</source>
        <translation>Métodos:</translation>
    </message>
    <message>
        <source>To repeat it:</source>
        <translation>Para repetirla:</translation>
    </message>
    <message>
        <source>Settings:</source>
        <translation>Ajustes:</translation>
    </message>
    <message>
        <source>cannot be made as a folder</source>
        <translation>no se puede crear como carpeta</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todas</translation>
    </message>
    <message>
        <source>We used %1 to classify %2 recordings (%3 of labelled sound) of %4 classes, in %5 groups.</source>
        <translation>Se utilizó %1 para clasificar %2 grabaciones (%3 de sonido etiquetado) de %4 clases, en %5 grupos.</translation>
    </message>
    <message>
        <source>Some or all of the recordings were synthetic.</source>
        <translation>Algunas o todas las grabaciones eran sintéticas.</translation>
    </message>
    <message>
        <source>Labels were raised to level %1 of their tree.</source>
        <translation>Las etiquetas se elevaron al nivel %1 de su árbol.</translation>
    </message>
    <message>
        <source>Labels were raised to the rank of %1.</source>
        <translation>Las etiquetas se elevaron al rango de %1.</translation>
    </message>
    <message>
        <source>All were analysed at a sample rate of %1, over the band %2.</source>
        <translation>Todas las grabaciones se analizaron con una frecuencia de muestreo de %1, en la banda de %2.</translation>
    </message>
    <message>
        <source>%1 feature</source>
        <translation>%1 característica</translation>
    </message>
    <message>
        <source>%1 features</source>
        <translation>%1 características</translation>
    </message>
    <message>
        <source>windows of %1 s</source>
        <translation>ventanas de %1 s</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 copia</translation>
    </message>
    <message>
        <source>%1 copies</source>
        <translation>%1 copias</translation>
    </message>
    <message>
        <source>Performance was estimated by %1-fold cross-validation, stratified by class; no group was split between training and testing (seed %2).</source>
        <translation>El rendimiento se estimó mediante validación cruzada de %1 pliegues, estratificada por clase; ningún grupo se repartió entre el entrenamiento y la evaluación (semilla %2).</translation>
    </message>
    <message>
        <source>Performance was estimated by cross-validation in %1 folds, each holding out one group of each class that had one left; no group was split between training and testing (seed %2).</source>
        <translation>El rendimiento se estimó mediante validación cruzada de %1 pliegues, en cada uno de los cuales se reservó un grupo de cada clase a la que le quedara alguno; ningún grupo se repartió entre el entrenamiento y la evaluación (semilla %2).</translation>
    </message>
    <message>
        <source>In each fold, %1 training instances of each class were drawn at random.</source>
        <translation>En cada pliegue se tomaron al azar instancias de entrenamiento de cada clase (%1).</translation>
    </message>
    <message>
        <source>Training instances, and no others, were augmented by: %1.</source>
        <translation>Las instancias de entrenamiento, y solo ellas, se aumentaron mediante: %1.</translation>
    </message>
    <message>
        <source>In some trials, training instances, and no others, were augmented by: %1.</source>
        <translation>En algunos ensayos, las instancias de entrenamiento, y solo ellas, se aumentaron mediante: %1.</translation>
    </message>
    <message>
        <source>Features were standardised on the training fold, and classes weighted equally.</source>
        <translation>Las características se estandarizaron sobre el pliegue de entrenamiento, y todas las clases recibieron el mismo peso.</translation>
    </message>
    <message>
        <source>Ranked by their Gini importance in a random forest on the training fold, %1 were kept.</source>
        <translation>Tras ordenarlas por su importancia de Gini en un bosque aleatorio sobre el pliegue de entrenamiento, se conservaron %1.</translation>
    </message>
    <message>
        <source>The classifiers were: %1.</source>
        <translation>Los clasificadores fueron: %1.</translation>
    </message>
    <message>
        <source>Their other settings were tuned on held-out groups within each training fold.</source>
        <translation>Sus demás parámetros se optimizaron con grupos reservados dentro de cada pliegue de entrenamiento.</translation>
    </message>
    <message>
        <source>All other settings were the defaults.</source>
        <translation>Todos los demás parámetros fueron los predeterminados.</translation>
    </message>
    <message>
        <source>To demonstrate leakage only, each trial was repeated on one random 80/20 split of the instances that ignored groups.</source>
        <translation>Solo para demostrar la fuga de datos, cada ensayo se repitió con una partición aleatoria 80/20 de las instancias que no tuvo en cuenta los grupos.</translation>
    </message>
    <message>
        <source>The sound was cut into instances and described by: %1.</source>
        <translation>El sonido se cortó en instancias y se describió mediante: %1.</translation>
    </message>
    <message>
        <source>Choose at least one recipe, one augmentation and one classifier.</source>
        <translation>Elija al menos una receta, un aumento y un clasificador.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is chosen twice.</source>
        <translation>«%1» se eligió dos veces.</translation>
    </message>
    <message>
        <source>Choose at least one number of instances per class, and one of features.</source>
        <translation>Elija al menos un número de instancias por clase y uno de características.</translation>
    </message>
    <message>
        <source>The number of folds must be from %1 to %2.</source>
        <translation>El número de pliegues debe estar entre %1 y %2.</translation>
    </message>
    <message>
        <source>None of the chosen recipes has a window whose length can be varied.</source>
        <translation>Ninguna de las recetas elegidas tiene una ventana de duración variable.</translation>
    </message>
    <message>
        <source>None of the chosen recipes has families of features that can be switched off.</source>
        <translation>Ninguna de las recetas elegidas tiene familias de características que puedan desactivarse.</translation>
    </message>
    <message>
        <source>That is more than %L1 trials. Choose fewer.</source>
        <translation>Son más de %L1 ensayos. Elija menos.</translation>
    </message>
    <message>
        <source>Potamitis: pulses or fixed frames</source>
        <translation>Potamitis: pulsos o tramas fijas</translation>
    </message>
    <message>
        <source>Gaussian mixtures on the LFCCs of each pulse, against those of fixed frames. The paper runs it at three ranks: family, subfamily and species.</source>
        <translation>Mezclas gaussianas con los LFCC de cada pulso, frente a los de tramas fijas. El artículo lo aplica en tres rangos: familia, subfamilia y especie.</translation>
    </message>
    <message>
        <source>Potamitis: to the letter</source>
        <translation>Potamitis: al pie de la letra</translation>
    </message>
    <message>
        <source>Pulses against fixed frames, with the paper&apos;s 2–10 kHz, energy detector, mean subtraction and range normalisation.</source>
        <translation>Pulsos frente a tramas fijas, con los 2–10 kHz, el detector de energía, la resta de la media y la normalización del rango del artículo.</translation>
    </message>
    <message>
        <source>Potamitis: what each feature adds</source>
        <translation>Potamitis: aporte de cada característica</translation>
    </message>
    <message>
        <source>The dominant harmonic alone, then with duration and the cepstrum. The paper runs it at the same three ranks.</source>
        <translation>El armónico dominante solo, y luego con la duración y el cepstro. El artículo lo aplica en los mismos tres rangos.</translation>
    </message>
    <message>
        <source>Wang: the leak of a random split</source>
        <translation>Wang: fuga de una partición aleatoria</translation>
    </message>
    <message>
        <source>Three classifiers on 30 and 150 instances a class: a random 80/20 split beside held-out groups.</source>
        <translation>Tres clasificadores con 30 y 150 instancias por clase: una partición aleatoria 80/20 junto a grupos reservados.</translation>
    </message>
    <message>
        <source>Wang: the top features</source>
        <translation>Wang: las mejores características</translation>
    </message>
    <message>
        <source>A decision tree on the top 10, 20, 30 and all 40 MFCCs, with 30 and 145 instances a class.</source>
        <translation>Un árbol de decisión con los 10, 20 y 30 mejores MFCC y con los 40, con 30 y 145 instancias por clase.</translation>
    </message>
    <message>
        <source>Wang: before and after augmentation</source>
        <translation>Wang: antes y después del aumento</translation>
    </message>
    <message>
        <source>Five classifiers on the top 10, 20, 30 and all 40 MFCCs, with 30 and 145 instances a class, with and without the narrow grid of pitches and speeds.</source>
        <translation>Cinco clasificadores con los 10, 20 y 30 mejores MFCC y con los 40, con 30 y 145 instancias por clase, con y sin la gama reducida de tonos y velocidades.</translation>
    </message>
    <message>
        <source>Wang: the wide augmentation</source>
        <translation>Wang: el aumento amplio</translation>
    </message>
    <message>
        <source>Five classifiers on 663 instances a class, with and without the wide grid of pitches and speeds.</source>
        <translation>Cinco clasificadores con 663 instancias por clase, con y sin la gama amplia de tonos y velocidades.</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Exactitud equilibrada</translation>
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
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Leaky split (not a score)</source>
        <translation>Partición con fuga (no puntúa)</translation>
    </message>
    <message>
        <source>Scores %1</source>
        <translation>Puntuaciones %1</translation>
    </message>
    <message>
        <source>Each score is followed by its 95% interval; p is of the leader&apos;s margin.</source>
        <translation>A cada puntuación le sigue su intervalo del 95&#xa0;%; p se refiere a la ventaja del mejor.</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Pliegue</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Grabaciones</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instancias</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Confusion matrices of the best</source>
        <translation>Matrices de confusión de los mejores</translation>
    </message>
    <message>
        <source>The most important features of %1</source>
        <translation>Las características más importantes de %1</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Característica</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>Importancia</translation>
    </message>
    <message>
        <source>Sum so far</source>
        <translation>Acumulada</translation>
    </message>
    <message>
        <source>Comparison of classifiers</source>
        <translation>Comparación de clasificadores</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 trials were finished. The command below runs them all.</source>
        <translation>Solo se terminaron los primeros %1 de %2 ensayos. El comando de abajo los ejecuta todos.</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>This command repeats the run, on the same recordings and labels:</source>
        <translation>Este comando repite la ejecución, con las mismas grabaciones y etiquetas:</translation>
    </message>
    <message>
        <source>The leader per recording: %1</source>
        <translation>El mejor por grabación: %1</translation>
    </message>
    <message>
        <source>By fold</source>
        <translation>Por pliegue</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Por clase</translation>
    </message>
    <message>
        <source>Every setting</source>
        <translation>Todos los ajustes</translation>
    </message>
    <message>
        <source>not augmented</source>
        <translation>sin aumento</translation>
    </message>
    <message>
        <source>%1 per class</source>
        <translation>%1 por clase</translation>
    </message>
    <message>
        <source>all instances</source>
        <translation>todas las instancias</translation>
    </message>
    <message>
        <source>top %1</source>
        <translation>las %1 mejores</translation>
    </message>
    <message>
        <source>all features</source>
        <translation>todas las características</translation>
    </message>
    <message>
        <source>per recording</source>
        <translation>por grabación</translation>
    </message>
    <message>
        <source>per instance</source>
        <translation>por instancia</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Clasificador</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familias</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>Aumento</translation>
    </message>
    <message>
        <source>Per class</source>
        <translation>Por clase</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Características</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1: accuracy %2 %3 (95% interval %4), against %5 for always naming the commonest class.</source>
        <translation>%1: exactitud de %2 %3 (IC del 95&#xa0;%: %4), frente a %5 si se elige siempre la clase más común.</translation>
    </message>
    <message>
        <source>Its lead over every other trial is more than noise.</source>
        <translation>Su ventaja sobre todos los demás ensayos no se explica por el azar.</translation>
    </message>
    <message>
        <source>Its lead over the other trial could be chance.</source>
        <translation>Su ventaja sobre el otro ensayo podría deberse al azar.</translation>
    </message>
    <message>
        <source>Its lead over each other trial could be chance.</source>
        <translation>Su ventaja sobre cada uno de los demás ensayos podría deberse al azar.</translation>
    </message>
    <message>
        <source>Its lead over %1 of the other %2 trials could be chance.</source>
        <translation>Su ventaja sobre %1 de los otros %2 ensayos podría deberse al azar.</translation>
    </message>
    <message>
        <source>The leaky split is a demonstration, not a score to publish: it trains on a random 80% of the instances and tests on the rest, so pieces of one recording lie on both sides.</source>
        <translation>La partición con fuga es una demostración, no una puntuación publicable: entrena con un 80&#xa0;% aleatorio de las instancias y evalúa con el resto, así que hay trozos de una misma grabación en ambos lados.</translation>
    </message>
    <message>
        <source>To leave those out, set your own band to %1.</source>
        <translation>Para excluirlas, defina una banda manual de %1.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Excluido: %1</translation>
    </message>
    <message>
        <source>%1 files could not be read, and are left out. They are listed below.</source>
        <translation>%1 archivos no se pudieron leer y se excluyen. Se enumeran abajo.</translation>
    </message>
    <message>
        <source>Left out, having no label and no confirmed, labelled segment: %1.</source>
        <translation>Excluidas, por no tener etiqueta ni segmentos confirmados y etiquetados: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out, because labels below it are classes too. Give its sound one of those labels to include it.</source>
        <translation>Se excluye «%1», porque hay etiquetas bajo ella que también son clases. Para incluir su sonido, asígnele una de esas etiquetas.</translation>
    </message>
    <message>
        <source>has changed in length or rate since it was added</source>
        <translation>ha cambiado de duración o de frecuencia de muestreo desde que se añadió</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>These hold identical audio, so their groups count as one: %1.</source>
        <translation>Estas contienen audio idéntico, así que sus grupos cuentan como uno: %1.</translation>
    </message>
    <message>
        <source>There is no labelled sound here.</source>
        <translation>Aquí no hay sonido etiquetado.</translation>
    </message>
    <message>
        <source>A comparison needs two or more classes, each recorded in two or more groups (individuals, sites or nights).</source>
        <translation>Una comparación necesita dos o más clases, cada una grabada en dos o más grupos (individuos, sitios o noches).</translation>
    </message>
    <message>
        <source>There is no such class here.</source>
        <translation>Aquí ninguna clase lo cumple.</translation>
    </message>
    <message>
        <source>Here only &quot;%1&quot; is.</source>
        <translation>Aquí solo lo cumple «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be tested and is left out: all of its sound is from one group (%2). Add a recording of it from another individual, site or night.</source>
        <translation>«%1» no se puede evaluar y se excluye: todo su sonido es de un solo grupo (%2). Añada una grabación de otro individuo, sitio o noche.</translation>
    </message>
    <message>
        <source>These labels form no tree, so they have no rank &quot;%1&quot;. A manifest with columns such as family and genus gives them one.</source>
        <translation>Estas etiquetas no forman un árbol, así que no tienen el rango «%1». Un manifiesto con columnas como family y genus les da uno.</translation>
    </message>
    <message>
        <source>No label has the rank &quot;%1&quot;. The ranks here are: %2.</source>
        <translation>Ninguna etiqueta tiene el rango «%1». Los rangos son: %2.</translation>
    </message>
    <message>
        <source>Gathering labelled sound</source>
        <translation>Reuniendo el sonido etiquetado</translation>
    </message>
    <message>
        <source>Synthesising the demo&apos;s songs</source>
        <translation>Sintetizando los cantos de la demo</translation>
    </message>
    <message>
        <source>there are no confirmed segments to fit the detector to</source>
        <translation>no hay segmentos confirmados a los que adaptar el detector</translation>
    </message>
    <message>
        <source>These segments have different labels. Give them one, then merge.</source>
        <translation>Estos segmentos tienen etiquetas distintas. Asígneles la misma y luego fusiónelos.</translation>
    </message>
    <message>
        <source>These segments have different song types. Give them one, then merge.</source>
        <translation>Estos segmentos tienen tipos de canto distintos. Asígneles el mismo y luego fusiónelos.</translation>
    </message>
    <message>
        <source>Writing features</source>
        <translation>Guardando características</translation>
    </message>
    <message>
        <source>holds sound only up to %1, but the model listens to %2; train a model on a band that this recording has</source>
        <translation>solo contiene sonido hasta %1, pero el modelo escucha la banda %2; entrene un modelo en una banda que tenga esta grabación</translation>
    </message>
    <message>
        <source>is not a Tymbal model</source>
        <translation>no es un modelo de Tymbal</translation>
    </message>
    <message>
        <source>is larger than a model may be (1 GB)</source>
        <translation>supera el tamaño máximo de un modelo (1 GB)</translation>
    </message>
    <message>
        <source>would be larger than a model may be (1 GB)</source>
        <translation>superaría el tamaño máximo de un modelo (1 GB)</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Midiendo</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>  %1: %2 in %3, %4; %5</source>
        <translation>  %1: %2 en %3, %4; %5</translation>
    </message>
    <message>
        <source>%1 recording</source>
        <translation>%1 grabación</translation>
    </message>
    <message>
        <source>%1 recordings</source>
        <translation>%1 grabaciones</translation>
    </message>
    <message>
        <source>%1 group</source>
        <translation>%1 grupo</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 grupos</translation>
    </message>
    <message>
        <source>%1 recognised</source>
        <translation>se reconoce el %1</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>sin evaluar</translation>
    </message>
    <message>
        <source>Made by %1 on %2, with seed %3.</source>
        <translation>Creado con %1 el %2, con la semilla %3.</translation>
    </message>
    <message>
        <source>Listens to %1.</source>
        <translation>Escucha la banda %1.</translation>
    </message>
    <message>
        <source>Recipe: %1.</source>
        <translation>Receta: %1.</translation>
    </message>
    <message>
        <source>Augmentation: %1.</source>
        <translation>Aumento: %1.</translation>
    </message>
    <message>
        <source>Classifier: %1.</source>
        <translation>Clasificador: %1.</translation>
    </message>
    <message>
        <source>On %L1 recordings, with whole groups held out in %2 folds: accuracy %L3, macro F1 %L4.</source>
        <translation>Con %L1 grabaciones, reservando grupos enteros en %2 pliegues: exactitud %L3, F1 macro %L4.</translation>
    </message>
    <message>
        <source>The right class was among the three likeliest for %1, and %2 were given a name rather than background or unknown.</source>
        <translation>La clase correcta estuvo entre las tres más probables en el %1 de los casos, y el %2 recibió un nombre en vez de fondo o desconocido.</translation>
    </message>
    <message>
        <source>Not tested, and its confidence is not calibrated: that needs two classes, each recorded in two or more groups.</source>
        <translation>Sin evaluar, y su confianza no está calibrada: para eso hacen falta dos clases, cada una grabada en dos o más grupos.</translation>
    </message>
    <message>
        <source>%1 class:</source>
        <translation>%1 clase:</translation>
    </message>
    <message>
        <source>%1 classes:</source>
        <translation>%1 clases:</translation>
    </message>
    <message>
        <source>holds no audio files</source>
        <translation>no contiene archivos de audio</translation>
    </message>
    <message>
        <source>Folders within a label&apos;s folder were taken as groups: %1.</source>
        <translation>Las subcarpetas de la carpeta de una etiqueta se tomaron como grupos: %1.</translation>
    </message>
    <message>
        <source>Opening recordings</source>
        <translation>Abriendo grabaciones</translation>
    </message>
    <message>
        <source>%1 numbered files look like cuts of longer recordings, and were grouped by name: %2.</source>
        <translation>%1 archivos numerados parecen cortes de grabaciones más largas y se agruparon por nombre: %2.</translation>
    </message>
    <message>
        <source>%1 files share a name with a running number (%2), and each counts as a recording of its own. If they are cuts of one recording, group them, or scores will flatter.</source>
        <translation>%1 archivos comparten nombre con un número correlativo (%2), y cada uno cuenta como una grabación distinta. Si son cortes de una misma grabación, agrúpelos; si no lo hace, las puntuaciones saldrán infladas.</translation>
    </message>
    <message>
        <source>Files that hold identical audio were grouped together: %1.</source>
        <translation>Se agruparon los archivos con audio idéntico: %1.</translation>
    </message>
    <message>
        <source>reaches only %1, below the band</source>
        <translation>solo llega a %1, por debajo de la banda</translation>
    </message>
    <message>
        <source>Select at least one segment as an example.</source>
        <translation>Seleccione al menos un segmento como ejemplo.</translation>
    </message>
    <message>
        <source>Select examples of at most %1 labels and tiers at a time.</source>
        <translation>Seleccione ejemplos de %1 etiquetas y capas a la vez, como máximo.</translation>
    </message>
    <message>
        <source>no sound stands out in the example at %1</source>
        <translation>ningún sonido destaca en el ejemplo situado a los %1</translation>
    </message>
    <message>
        <source>reaches only %1, below the examples&apos; sound</source>
        <translation>solo llega a %1, por debajo del sonido de los ejemplos</translation>
    </message>
    <message>
        <source>There is no sound to map.</source>
        <translation>No hay sonido para el mapa.</translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation>Distribuyendo el mapa</translation>
    </message>
    <message>
        <source>%1 of %2 (%3, %4).</source>
        <translation>%1 de %2 (%3, %4).</translation>
    </message>
    <message>
        <source>%1 point</source>
        <translation>%1 punto</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>Trustworthiness %L1.</source>
        <translation>Fiabilidad: %L1.</translation>
    </message>
    <message>
        <source>%1 segment or recording has no point, so no lasso can reach it.</source>
        <translation>%1 segmento o grabación no tiene punto, así que el lazo no lo alcanza.</translation>
    </message>
    <message>
        <source>%1 segments or recordings have no point, so no lasso can reach them.</source>
        <translation>%1 segmentos o grabaciones no tienen punto, así que el lazo no los alcanza.</translation>
    </message>
    <message>
        <source>Each point stands for several neighbouring segments. For a point for each, choose a recipe with a shorter window, such as MFCC.</source>
        <translation>Cada punto representa varios segmentos vecinos. Para tener un punto por segmento, elija una receta con una ventana más corta, como MFCC.</translation>
    </message>
    <message>
        <source>the model hears only %1, not %2</source>
        <translation>el modelo solo oye %1, no %2</translation>
    </message>
    <message>
        <source>another model</source>
        <translation>otro modelo</translation>
    </message>
    <message>
        <source>a threshold of %1</source>
        <translation>un umbral de %1</translation>
    </message>
    <message>
        <source>Tymbal %1</source>
        <translation>Tymbal %1</translation>
    </message>
    <message>
        <source>no shards</source>
        <translation>una sola parte, sin fragmentos</translation>
    </message>
    <message>
        <source>shard %1/%2</source>
        <translation>el fragmento %1/%2</translation>
    </message>
    <message>
        <source>does not hold %1</source>
        <translation>no contiene %1</translation>
    </message>
    <message>
        <source>is a folder that cannot be read</source>
        <translation>es una carpeta que no se puede leer</translation>
    </message>
    <message>
        <source>Finding recordings</source>
        <translation>Buscando grabaciones</translation>
    </message>
    <message>
        <source>is unfinished; run it again to resume</source>
        <translation>está sin terminar; ejecútelo de nuevo para reanudarlo</translation>
    </message>
    <message>
        <source>was made with %1, unlike the first shard</source>
        <translation>se hizo con %1, a diferencia del primer fragmento</translation>
    </message>
    <message>
        <source>is shard %1 a second time</source>
        <translation>repite el fragmento %1</translation>
    </message>
    <message>
        <source>shard %1 is unfinished; run it again to resume</source>
        <translation>el fragmento %1 está sin terminar; ejecútelo de nuevo para reanudarlo</translation>
    </message>
    <message>
        <source>saw other recordings than the first shard did; run every shard again</source>
        <translation>encontró grabaciones distintas de las del primer fragmento; ejecute de nuevo todos los fragmentos</translation>
    </message>
    <message>
        <source>Shards that are missing: %1.</source>
        <translation>Fragmentos que faltan: %1.</translation>
    </message>
    <message>
        <source>Nothing was merged.</source>
        <translation>No se unió nada.</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Uniendo</translation>
    </message>
    <message>
        <source>has changed since it was surveyed; run the survey again</source>
        <translation>ha cambiado desde el muestreo; repita el muestreo</translation>
    </message>
    <message>
        <source>Listening, files left: %L1</source>
        <translation>Escuchando, archivos restantes: %L1</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Escuchando</translation>
    </message>
    <message>
        <source>holds a survey made with %1</source>
        <translation>contiene un muestreo hecho con %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no time zone; write it as UTC, +02:00 or Europe/Berlin</source>
        <translation>«%1» no es una zona horaria; escríbala como UTC, +02:00 o Europe/Berlin</translation>
    </message>
    <message>
        <source>has a time zone, but the time of %1 has none</source>
        <translation>tiene zona horaria, pero la hora de %1 no</translation>
    </message>
    <message>
        <source>has no time zone, but the time of %1 has one</source>
        <translation>no tiene zona horaria, pero la hora de %1 sí</translation>
    </message>
    <message>
        <source>keeps its ambient temperature</source>
        <translation>conserva su temperatura ambiente</translation>
    </message>
    <message>
        <source>has no reading near %1</source>
        <translation>no tiene ninguna lectura cercana a %1</translation>
    </message>
    <message>
        <source>has no time of day</source>
        <translation>no tiene hora</translation>
    </message>
    <message>
        <source>%L1 of %L2 recordings got an ambient temperature.</source>
        <translation>Se asignó una temperatura ambiente a %L1 de %L2 grabaciones.</translation>
    </message>
    <message>
        <source>%L1 of %L2 recordings got a recorder&apos;s own temperature.</source>
        <translation>Se asignó la temperatura interna de la grabadora a %L1 de %L2 grabaciones.</translation>
    </message>
    <message>
        <source>The log runs from %1 to %2 UTC.</source>
        <translation>El registro va de %1 a %2 UTC.</translation>
    </message>
    <message>
        <source>The log runs from %1 to %2 on its own clock.</source>
        <translation>El registro va de %1 a %2, según su propio reloj.</translation>
    </message>
    <message>
        <source>Only background is labelled. Label some songs too.</source>
        <translation>Solo hay fondo etiquetado. Etiquete también algunos cantos.</translation>
    </message>
    <message>
        <source>Synthesising background</source>
        <translation>Sintetizando el fondo</translation>
    </message>
    <message>
        <source>Writing variants</source>
        <translation>Guardando variantes</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>envelope</source>
        <translation>envolvente</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>umbral</translation>
    </message>
    <message>
        <source>Preview, %1</source>
        <translation>Vista previa, %1</translation>
    </message>
    <message>
        <source>%1 echeme</source>
        <translation>%1 equema</translation>
    </message>
    <message>
        <source>%1 echemes</source>
        <translation>%1 equemas</translation>
    </message>
    <message>
        <source>%1 syllable</source>
        <translation>%1 sílaba</translation>
    </message>
    <message>
        <source>%1 syllables</source>
        <translation>%1 sílabas</translation>
    </message>
    <message>
        <source>Type a band from low to high in kHz, such as 4-5.5, or nothing to unlock it.</source>
        <translation>Escriba una banda en kHz, de menor a mayor, como 4-5.5, o nada para liberarla.</translation>
    </message>
    <message>
        <source>Instances (solid: on the map)</source>
        <translation>Instancias (relleno: en el mapa)</translation>
    </message>
    <message>
        <source>Duration (s)</source>
        <translation>Duración (s)</translation>
    </message>
    <message>
        <source>n = %L1</source>
        <translation>n = %L1</translation>
    </message>
    <message>
        <source>Instances cut from each class&apos;s confirmed sound.</source>
        <translation>Instancias cortadas del sonido confirmado de cada clase.</translation>
    </message>
    <message>
        <source>Durations of the labelled segments and whole recordings: median and quartiles, with whiskers to the furthest value within 1.5 interquartile ranges.</source>
        <translation>Duraciones de los segmentos y las grabaciones enteras con etiqueta: mediana y cuartiles, con bigotes hasta el valor más alejado dentro de 1,5 rangos intercuartílicos.</translation>
    </message>
    <message>
        <source>PC %1 (%2% of the variance)</source>
        <translation>CP %1 (%2&#xa0;% de la varianza)</translation>
    </message>
    <message>
        <source>Hollow marks are proposals.</source>
        <translation>Los símbolos huecos son propuestas.</translation>
    </message>
    <message>
        <source>There are too many kinds of mark for a key.</source>
        <translation>Hay demasiados tipos de símbolo para una leyenda.</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etiquetados</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Propuestos</translation>
    </message>
    <message>
        <source>Augmented</source>
        <translation>Aumentado</translation>
    </message>
    <message>
        <source>would have over 200 million pixels; lower its size or resolution</source>
        <translation>tendría más de 200 millones de píxeles; reduzca su tamaño o su resolución</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Made with Tymbal</source>
        <translation>Creado con Tymbal</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dibujo SVG (*.svg)</translation>
    </message>
    <message>
        <source>New Label</source>
        <translation>Nueva etiqueta</translation>
    </message>
    <message>
        <source>Edit Label</source>
        <translation>Editar etiqueta</translation>
    </message>
    <message>
        <source>Nothing: a top label</source>
        <translation>Nada: etiqueta principal</translation>
    </message>
    <message>
        <source>%1, taken from %2</source>
        <translation>%1, se le quita a %2</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Belongs to</source>
        <translation>&amp;Pertenece a</translation>
    </message>
    <message>
        <source>&amp;Rank</source>
        <translation>&amp;Rango</translation>
    </message>
    <message>
        <source>Number &amp;key</source>
        <translation>&amp;Tecla numérica</translation>
    </message>
    <message>
        <source>Co&amp;lour</source>
        <translation>&amp;Color</translation>
    </message>
    <message>
        <source>Merge Labels</source>
        <translation>Fusionar etiquetas</translation>
    </message>
    <message>
        <source>Every segment and recording labelled “%1” gets the label below, and “%1” goes.</source>
        <translation>Todos los segmentos y grabaciones con la etiqueta «%1» reciben la de abajo, y «%1» desaparece.</translation>
    </message>
    <message>
        <source>Merge &amp;into</source>
        <translation>&amp;Fusionar con</translation>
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
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1 °C in recorder</source>
        <translation>%1 °C en grabadora</translation>
    </message>
    <message>
        <source>%1 °C ambient</source>
        <translation>%1 °C ambiente</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Clase real</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>Clase predicha</translation>
    </message>
    <message>
        <source>% of the row</source>
        <translation>% de la fila</translation>
    </message>
    <message>
        <source>accuracy %1, macro F1 %2</source>
        <translation>exactitud %1, F1 macro %2</translation>
    </message>
    <message>
        <source>accuracy %1</source>
        <translation>exactitud %1</translation>
    </message>
    <message>
        <source>Predictions %1, as percentages of each true class.</source>
        <translation>Predicciones %1, como porcentajes de cada clase real.</translation>
    </message>
    <message>
        <source>Predictions %1, as counts.</source>
        <translation>Predicciones %1, como recuentos.</translation>
    </message>
    <message>
        <source>%1 of %2 (%3%)</source>
        <translation>%1 de %2 (%3&#xa0;%)</translation>
    </message>
    <message>
        <source>%1, named correctly
%2
%3</source>
        <translation>%1, identificación correcta
%2
%3</translation>
    </message>
    <message>
        <source>%1, taken for %2
%3
%4</source>
        <translation>%1, se tomó por %2
%3
%4</translation>
    </message>
    <message>
        <source>Accuracy %1</source>
        <translation>Exactitud %1</translation>
    </message>
    <message>
        <source>Score %1 (the best %2)</source>
        <translation>Puntuación %1 (los %2 mejores)</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntuación %1</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Línea base</translation>
    </message>
    <message>
        <source>Leaky random split (not a score)</source>
        <translation>Partición aleatoria con fuga (no puntúa)</translation>
    </message>
    <message>
        <source>Scores %1. The baseline is the accuracy of always naming the commonest class. %2 %3</source>
        <translation>Puntuaciones %1. La línea base es la exactitud de elegir siempre la clase más común. %2 %3</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>Pliegue %1</translation>
    </message>
    <message>
        <source>%1 in each fold. %2</source>
        <translation>%1 en cada pliegue. %2</translation>
    </message>
    <message>
        <source>F1 %1</source>
        <translation>F1 %1</translation>
    </message>
    <message>
        <source>%1 of each class. %2</source>
        <translation>%1 de cada clase. %2</translation>
    </message>
    <message>
        <source>%1 with each augmentation of the training folds. %2 %3</source>
        <translation>%1 con cada aumento de los pliegues de entrenamiento. %2 %3</translation>
    </message>
    <message>
        <source>Share of the importance</source>
        <translation>Proporción de la importancia</translation>
    </message>
    <message>
        <source>%1: the top %2 of %3 features</source>
        <translation>%1: las %2 mejores de %3 características</translation>
    </message>
    <message>
        <source>Each feature&apos;s share of the fall in Gini impurity in a random forest on all the instances. %1. %2</source>
        <translation>Proporción de la reducción de la impureza de Gini debida a cada característica, en un bosque aleatorio con todas las instancias. %1. %2</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>%1 instance</source>
        <translation>%1 instancia</translation>
    </message>
    <message>
        <source>%1 instances</source>
        <translation>%1 instancias</translation>
    </message>
    <message>
        <source>%1%2 Every fold held out whole groups (seed %3).</source>
        <translation>%1%2 En cada pliegue se reservaron grupos enteros (semilla %3).</translation>
    </message>
    <message>
        <source>slope %L1 Hz/°C</source>
        <translation>pendiente %L1 Hz/°C</translation>
    </message>
    <message>
        <source>r² = %L1</source>
        <translation>r² = %L1</translation>
    </message>
    <message>
        <source>no fit</source>
        <translation>sin ajuste</translation>
    </message>
    <message>
        <source>and %1 more, named in the exported figure</source>
        <translation>y %1 más, con su nombre en la figura exportada</translation>
    </message>
    <message>
        <source>Temperature (°C); hollow points: inside the recorder</source>
        <translation>Temperatura (°C); puntos huecos: dentro de la grabadora</translation>
    </message>
    <message>
        <source>Ambient temperature (°C)</source>
        <translation>Temperatura ambiente (°C)</translation>
    </message>
    <message>
        <source>%1 (in recorder):</source>
        <translation>%1 (en grabadora):</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>%1 Each point is one recording. Lines are least-squares fits, where a label has three points at two temperatures or more.</source>
        <translation>%1 Cada punto es una grabación. Las rectas son ajustes por mínimos cuadrados, para las etiquetas con tres puntos a dos o más temperaturas.</translation>
    </message>
    <message>
        <source>Minutes of song per hour recorded</source>
        <translation>Minutos de canto por hora grabada</translation>
    </message>
    <message>
        <source>Detections per hour recorded</source>
        <translation>Detecciones por hora grabada</translation>
    </message>
    <message>
        <source>up to %1 min</source>
        <translation>hasta %1 min</translation>
    </message>
    <message>
        <source>up to %1 h</source>
        <translation>hasta %1 h</translation>
    </message>
    <message>
        <source>Recorded
%1</source>
        <translation>Grabado
%1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Sitio</translation>
    </message>
    <message>
        <source>Numbers are minutes of song.</source>
        <translation>Los números son minutos de canto.</translation>
    </message>
    <message>
        <source>Numbers are detections.</source>
        <translation>Los números son detecciones.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Accuracy %1, macro F1 %2</source>
        <translation>Exactitud %1, F1 macro %2</translation>
    </message>
    <message>
        <source>%1. The right class is among the first three for %2, and %3 of songs are given a name.</source>
        <translation>%1. La clase correcta está entre las tres primeras en el %2 de los casos, y el %3 de los cantos recibe un nombre.</translation>
    </message>
    <message>
        <source>Tested on</source>
        <translation>Evaluado con</translation>
    </message>
    <message>
        <source>%L1 recordings in %2 folds, each by a model that never heard its group</source>
        <translation>%L1 grabaciones en %2 pliegues, cada una por un modelo que nunca oyó su grupo</translation>
    </message>
    <message>
        <source>None, since fewer than two classes come from two groups or more</source>
        <translation>Ninguna, porque menos de dos clases proceden de dos o más grupos</translation>
    </message>
    <message>
        <source>Hears</source>
        <translation>Escucha</translation>
    </message>
    <message>
        <source>%1, at a sample rate of %2</source>
        <translation>%1, con una frecuencia de muestreo de %2</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Recipe: %1. Classifier: %2. Augmentation: %3. Seed: %4.</source>
        <translation>Receta: %1. Clasificador: %2. Aumento: %3. Semilla: %4.</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Creado</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, con %2</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Pertenece a</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>sin evaluar</translation>
    </message>
    <message>
        <source>%1 class</source>
        <translation>%1 clase</translation>
    </message>
    <message>
        <source>%1 classes</source>
        <translation>%1 clases</translation>
    </message>
    <message>
        <source>Untested: too few groups</source>
        <translation>Sin evaluar: muy pocos grupos</translation>
    </message>
    <message>
        <source>Model Card: %1</source>
        <translation>Ficha del modelo: %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Copy as Text</source>
        <translation>Copiar como texto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabación</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmentos</translation>
    </message>
    <message>
        <source>Confirmed segments, with proposed ones in brackets. A tick marks a finished recording.</source>
        <translation>Segmentos confirmados, con los propuestos entre paréntesis. Una marca indica que la grabación está terminada.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>The individual, site or night. Recordings of one group are never split between training and testing. With none, a recording is a group of its own.</source>
        <translation>El individuo, el sitio o la noche. Las grabaciones de un grupo nunca se reparten entre el entrenamiento y la evaluación. Sin grupo, una grabación forma uno propio.</translation>
    </message>
    <message>
        <source>Write the date as 2024-06-30, or with its time as 2024-06-30 21:15.</source>
        <translation>Escriba la fecha como 2024-06-30 o, con la hora, como 2024-06-30 21:15.</translation>
    </message>
    <message>
        <source>Year first: 2024-06-30, or 2024-06-30 21:15.</source>
        <translation>Primero el año: 2024-06-30 o 2024-06-30 21:15.</translation>
    </message>
    <message>
        <source>Temp. (°C)</source>
        <translation>Temp. (°C)</translation>
    </message>
    <message>
        <source>%1 in recorder</source>
        <translation>%1 en grabadora</translation>
    </message>
    <message>
        <source>%1 ambient</source>
        <translation>%1 ambiente</translation>
    </message>
    <message>
        <source>Give the temperature in °C, from %1 to %2.</source>
        <translation>Indique la temperatura en °C, de %1 a %2.</translation>
    </message>
    <message>
        <source>What you type is the air&apos;s temperature. A recorder&apos;s own is from inside its case.</source>
        <translation>Lo que escriba es la temperatura del aire. La de una grabadora es la del interior de su carcasa.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Specimen no.</source>
        <translation>N.º ejemplar</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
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
        <translation>Los tiempos de esta grabación van de 0 a %1 s.</translation>
    </message>
    <message>
        <source>A segment must end after it starts.</source>
        <translation>El fin de un segmento debe ser posterior a su inicio.</translation>
    </message>
    <message>
        <source>Empty for a segment that covers every frequency.</source>
        <translation>Vacío si el segmento abarca todas las frecuencias.</translation>
    </message>
    <message>
        <source>A band runs from low to high, within %1.</source>
        <translation>Una banda va de menor a mayor, dentro de %1.</translation>
    </message>
    <message>
        <source>What kind of unit it is: syllable, echeme, region, or a name of your own.</source>
        <translation>El tipo de unidad: sílaba, equema, región o el nombre que quiera.</translation>
    </message>
    <message>
        <source>A segment needs a tier, such as syllable, echeme or region.</source>
        <translation>Un segmento necesita una capa, como sílaba, equema o región.</translation>
    </message>
    <message>
        <source>Calling, courtship, rivalry, disturbance, response, flight, or a name of your own.</source>
        <translation>Llamada, cortejo, rivalidad, perturbación, respuesta, vuelo o el nombre que quiera.</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>seguro</translation>
    </message>
    <message>
        <source>probable</source>
        <translation>probable</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>dudoso</translation>
    </message>
    <message>
        <source>How sure you are of the label. Doubtful segments are not trained or tested on.</source>
        <translation>Su grado de certeza sobre la etiqueta. Los segmentos dudosos no se usan para entrenar ni evaluar.</translation>
    </message>
    <message>
        <source>proposed</source>
        <translation>propuesto</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>confirmado</translation>
    </message>
    <message>
        <source>Only confirmed segments are trained and tested on.</source>
        <translation>Solo los segmentos confirmados se usan para entrenar y evaluar.</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Inicio (s)</translation>
    </message>
    <message>
        <source>End (s)</source>
        <translation>Fin (s)</translation>
    </message>
    <message>
        <source>Length (ms)</source>
        <translation>Dur. (ms)</translation>
    </message>
    <message>
        <source>Low (kHz)</source>
        <translation>Inf. (kHz)</translation>
    </message>
    <message>
        <source>High (kHz)</source>
        <translation>Sup. (kHz)</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Creado por</translation>
    </message>
    <message>
        <source>ends before this sound starts</source>
        <translation>termina antes de que empiece este sonido</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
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
        <translation>Rectangular</translation>
    </message>
    <message>
        <source>Frequency (kHz)</source>
        <translation>Frecuencia (kHz)</translation>
    </message>
    <message>
        <source>Flattened level (dB)</source>
        <translation>Nivel aplanado (dB)</translation>
    </message>
    <message>
        <source>Level (dB FS)</source>
        <translation>Nivel (dB FS)</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>Mean (dB FS)</source>
        <translation>Media (dB FS)</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Tiempo (ms)</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>Time (min)</source>
        <translation>Tiempo (min)</translation>
    </message>
    <message>
        <source>others</source>
        <translation>otros</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>¿%1?</translation>
    </message>
    <message>
        <source>--set takes METHOD.SETTING=NUMBER, not &quot;%1&quot;</source>
        <translation>--set admite METHOD.SETTING=NUMBER, no «%1»</translation>
    </message>
    <message>
        <source>Replace an existing output.</source>
        <translation>Reemplaza la salida si ya existe.</translation>
    </message>
    <message>
        <source>Use only these frequencies, in Hz: 2000-10000 or 2k-10k.</source>
        <translation>Usa solo estas frecuencias, en Hz: 2000-10000 o 2k-10k.</translation>
    </message>
    <message>
        <source>The detector: %1.</source>
        <translation>El detector: %1.</translation>
    </message>
    <message>
        <source>Change a setting listed below. May be repeated.</source>
        <translation>Cambia uno de los ajustes de abajo. Puede repetirse.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>give one %1; &quot;%2&quot; is a second</source>
        <translation>indique %1 una sola vez; sobra «%2»</translation>
    </message>
    <message>
        <source>--%1 is missing</source>
        <translation>falta --%1</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 admite un número entero de %2 a %3, no «%4»</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 admite un número de %2 a %3, no «%4»</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2; not &quot;%3&quot;</source>
        <translation>--%1 admite uno de estos valores: %2; no «%3»</translation>
    </message>
    <message>
        <source>--band takes LOW-HIGH in Hz, at least %1 Hz wide, such as 2000-10000 or 2k-10k; not &quot;%2&quot;</source>
        <translation>--band admite LOW-HIGH en Hz, con un ancho mínimo de %1 Hz, como 2000-10000 o 2k-10k; no «%2»</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2</source>
        <translation>--%1 admite uno de estos valores: %2</translation>
    </message>
    <message>
        <source>--set names &quot;%1&quot;, which this run does not use</source>
        <translation>--set nombra «%1», que no se usa en esta ejecución</translation>
    </message>
    <message>
        <source>%1 is an input, and cannot be the output too</source>
        <translation>%1 es una entrada y no puede ser también la salida</translation>
    </message>
    <message>
        <source>%1 exists; add --force to replace it</source>
        <translation>%1 ya existe; añada --force para reemplazarlo</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>%1; add %2</source>
        <translation>%1; añada %2</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, o </translation>
    </message>
    <message>
        <source>Files play this many times slower than life, unless their metadata gives another factor.</source>
        <translation>Cuántas veces más lentos que la realidad suenan los archivos, salvo que sus metadatos den otro factor.</translation>
    </message>
    <message>
        <source>A temperature logger&apos;s table, to match with the recordings by time.</source>
        <translation>La tabla de un registrador de temperatura, que se asocia a las grabaciones por la hora.</translation>
    </message>
    <message>
        <source>C or F, where it names no unit.</source>
        <translation>C o F, si no indica la unidad.</translation>
    </message>
    <message>
        <source>dmy, mdy or ymd, where its dates leave that open.</source>
        <translation>dmy, mdy o ymd, si sus fechas son ambiguas.</translation>
    </message>
    <message>
        <source>The time zone of the logger or the recordings, whichever names none: UTC, +02:00 or Europe/Berlin.</source>
        <translation>La zona horaria del registrador o de las grabaciones, según a cuál le falte: UTC, +02:00 o Europe/Berlin.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
    <message>
        <source>%1: has changed since it was labelled</source>
        <translation>%1: ha cambiado desde que se etiquetó</translation>
    </message>
    <message>
        <source>%1 exists; --output takes a new or an empty folder</source>
        <translation>%1 ya existe; --output admite una carpeta nueva o vacía</translation>
    </message>
    <message>
        <source>%1; band %2.</source>
        <translation>%1; banda %2.</translation>
    </message>
    <message>
        <source>%1 file</source>
        <translation>%1 archivo</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 archivos</translation>
    </message>
    <message>
        <source>Cut labelled sound into windows, and write each and its variants as WAV files.</source>
        <translation>Corta el sonido etiquetado en ventanas y guarda cada una, con sus variantes, en archivos WAV.</translation>
    </message>
    <message>
        <source>A new or an empty folder.</source>
        <translation>Una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>One of: %1. The default is %2.</source>
        <translation>Uno de estos valores: %1. Por defecto, %2.</translation>
    </message>
    <message>
        <source>The length of a window. The default is 100.</source>
        <translation>La duración de una ventana. Por defecto, 100.</translation>
    </message>
    <message>
        <source>Do not bring shorter files to the window&apos;s length with silence.</source>
        <translation>No rellena con silencio los archivos más cortos que la ventana.</translation>
    </message>
    <message>
        <source>Decides the added noise. The default is 0.</source>
        <translation>Determina el ruido añadido. Por defecto, 0.</translation>
    </message>
    <message>
        <source>give a MODEL, and then the AUDIO to classify</source>
        <translation>indique MODEL y, después, el AUDIO que quiere clasificar</translation>
    </message>
    <message>
        <source>Classifying</source>
        <translation>Clasificando</translation>
    </message>
    <message>
        <source>Nothing was classified.</source>
        <translation>No se clasificó nada.</translation>
    </message>
    <message>
        <source>Classified %1 recording.</source>
        <translation>Se clasificó %1 grabación.</translation>
    </message>
    <message>
        <source>Classified %1 recordings.</source>
        <translation>Se clasificaron %1 grabaciones.</translation>
    </message>
    <message>
        <source>Name the singer in each audio file, or in each of a folder&apos;s or a manifest&apos;s.</source>
        <translation>Identifica al cantor de cada archivo de audio, suelto o de una carpeta o un manifiesto.</translation>
    </message>
    <message>
        <source>The table to write.</source>
        <translation>La tabla de salida.</translation>
    </message>
    <message>
        <source>Tymbal&apos;s workflows for insect sound, without a window.

Usage: tymbal-cli COMMAND [OPTION...]

</source>
        <translation>Los flujos de trabajo de Tymbal para sonidos de insectos, sin ventana.

Uso: tymbal-cli COMANDO [OPCIÓN...]

</translation>
    </message>
    <message>
        <source>
&quot;tymbal-cli COMMAND --help&quot; lists a command&apos;s options.
Exit status: 0 done, 1 some input failed, 2 wrong usage.</source>
        <translation>
«tymbal-cli COMANDO --help» muestra las opciones de un comando.
Código de salida: 0 hecho, 1 falló alguna entrada, 2 uso incorrecto.</translation>
    </message>
    <message>
        <source>Use this many threads. The default is one a core.</source>
        <translation>El número de hilos. Por defecto, uno por núcleo.</translation>
    </message>
    <message>
        <source>Compute everything anew, as every run does.</source>
        <translation>Lo calcula todo de nuevo, como en cualquier ejecución.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Usage: tymbal-cli %1 %2 [OPTION...]
%3

</source>
        <translation>Uso: tymbal-cli %1 %2 [OPCIÓN...]
%3

</translation>
    </message>
    <message>
        <source>

Settings, with their defaults:
</source>
        <translation>

Ajustes y sus valores predeterminados:
</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.
</source>
        <translation>No existe el comando «%1».
</translation>
    </message>
    <message>
        <source>tymbal-cli %1: %2
See &quot;tymbal-cli %1 --help&quot;.</source>
        <translation>tymbal-cli %1: %2
Consulte «tymbal-cli %1 --help».</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>--%1 takes &quot;all&quot; and whole numbers from 1 to %2, not &quot;%3&quot;</source>
        <translation>--%1 admite «all» y números enteros de 1 a %2, no «%3»</translation>
    </message>
    <message>
        <source>--windows takes lengths in seconds, not &quot;%1&quot;</source>
        <translation>--windows admite duraciones en segundos, no «%1»</translation>
    </message>
    <message>
        <source>accuracy (95%)     macro F1</source>
        <translation>exactitud (95&#xa0;%)   F1 macro</translation>
    </message>
    <message>
        <source>leaky split</source>
        <translation>partición con fuga</translation>
    </message>
    <message>
        <source>trial</source>
        <translation>ensayo</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>(not a score)</source>
        <translation>(no puntúa)</translation>
    </message>
    <message>
        <source>%1 is a file, and --output takes a folder</source>
        <translation>%1 es un archivo, y --output admite una carpeta</translation>
    </message>
    <message>
        <source>Any of: %1; or all. The default is %2.</source>
        <translation>Uno o varios de estos valores: %1; o all. Por defecto, %2.</translation>
    </message>
    <message>
        <source>Score classifiers on a project, a folder of classes or a CSV manifest, holding out whole groups.</source>
        <translation>Evalúa clasificadores con un proyecto, una carpeta de clases o un manifiesto CSV, reservando grupos enteros.</translation>
    </message>
    <message>
        <source>The folder for the report, scores, confusion matrices and predictions.</source>
        <translation>La carpeta para el informe, las puntuaciones, las matrices de confusión y las predicciones.</translation>
    </message>
    <message>
        <source>A published experiment, which other options change: %1.</source>
        <translation>Un experimento publicado, que las demás opciones modifican: %1.</translation>
    </message>
    <message>
        <source>That is each recipe&apos;s own.</source>
        <translation>Es decir, el propio de cada receta.</translation>
    </message>
    <message>
        <source>Lengths in seconds, for the recipes that have a window.</source>
        <translation>Duraciones en segundos, para las recetas con ventana.</translation>
    </message>
    <message>
        <source>Train on this many instances of each class, or on all, which is the default.</source>
        <translation>Entrena con este número de instancias por clase, o con todas (all, por defecto).</translation>
    </message>
    <message>
        <source>Keep this many of the most important features, or all, which is the default.</source>
        <translation>Conserva este número de las características más importantes, o todas (all, por defecto).</translation>
    </message>
    <message>
        <source>Try an LFCC recipe&apos;s families of features apart and together.</source>
        <translation>Prueba las familias de características de una receta LFCC, juntas y por separado.</translation>
    </message>
    <message>
        <source>Tune each classifier within each training fold.</source>
        <translation>Optimiza cada clasificador dentro de cada pliegue de entrenamiento.</translation>
    </message>
    <message>
        <source>A number, 5 by default; or one-per-class, to hold out one group of each class at a time.</source>
        <translation>Un número, 5 por defecto; o one-per-class, para reservar cada vez un grupo de cada clase.</translation>
    </message>
    <message>
        <source>Also show what a random 80/20 split would claim.</source>
        <translation>Muestra también lo que daría una partición aleatoria 80/20.</translation>
    </message>
    <message>
        <source>Also rank the features.</source>
        <translation>Ordena también las características por importancia.</translation>
    </message>
    <message>
        <source>Decides the folds and all else that is random. The default is 0.</source>
        <translation>Determina los pliegues y todo lo demás que es aleatorio. Por defecto, 0.</translation>
    </message>
    <message>
        <source>Use at most this many instances of a recording.</source>
        <translation>Usa como máximo este número de instancias por grabación.</translation>
    </message>
    <message>
        <source>Its columns, with their first cells:
</source>
        <translation>Sus columnas, con sus primeras celdas:
</translation>
    </message>
    <message>
        <source>Say what they mean, with options such as:</source>
        <translation>Indique qué significan, con opciones como:</translation>
    </message>
    <message>
        <source>no label is for &quot;%1&quot;; the table names: %2</source>
        <translation>no hay etiquetas para «%1»; la tabla nombra: %2</translation>
    </message>
    <message>
        <source>The labels are for %L1 audio files, which this format cannot tell apart. Each time is within its own file; --only NAME takes one file&apos;s labels.</source>
        <translation>Las etiquetas son de %L1 archivos de audio, que este formato no distingue. Cada tiempo se refiere a su propio archivo; --only NAME toma las etiquetas de uno solo.</translation>
    </message>
    <message>
        <source>--column label=COLUMN chooses another, or none.</source>
        <translation>--column label=COLUMN elige otra, o ninguna (none).</translation>
    </message>
    <message>
        <source>%1: %2, from %3 to %4</source>
        <translation>%1: %2, de %3 a %4</translation>
    </message>
    <message>
        <source>Write labels or detections in another program&apos;s format.</source>
        <translation>Guarda etiquetas o detecciones en el formato de otro programa.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>El archivo de salida.</translation>
    </message>
    <message>
        <source>%1. The default follows OUT&apos;s ending.</source>
        <translation>%1. Por defecto, según la extensión de OUT.</translation>
    </message>
    <message>
        <source>Say what a column holds, by its heading, its number from 1, or &quot;none&quot;. May be repeated. Roles: %1.</source>
        <translation>Indica qué contiene una columna, por su encabezado, su número desde 1 o «none». Puede repetirse. Roles: %1.</translation>
    </message>
    <message>
        <source>hz or khz, where the headings do not say.</source>
        <translation>hz o khz, si los encabezados no lo indican.</translation>
    </message>
    <message>
        <source>The audio&apos;s sample rate, for times in samples and for the top of Raven&apos;s boxes.</source>
        <translation>La frecuencia de muestreo del audio, para los tiempos en muestras y el borde superior de los recuadros de Raven.</translation>
    </message>
    <message>
        <source>Take only the labels of this audio file.</source>
        <translation>Toma solo las etiquetas de este archivo de audio.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leaves those recordings out.</source>
        <translation>«%1» excluye esas grabaciones.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; keeps them.</source>
        <translation>«%1» las conserva.</translation>
    </message>
    <message>
        <source>choose a band. %1 %2 %3</source>
        <translation>elija una banda. %1 %2 %3</translation>
    </message>
    <message>
        <source>Warning: %1 %2</source>
        <translation>Aviso: %1 %2</translation>
    </message>
    <message>
        <source>is not a project, a folder or a .csv manifest</source>
        <translation>no es un proyecto, una carpeta ni un manifiesto .csv</translation>
    </message>
    <message>
        <source>&quot;--group-by name&quot; does so.</source>
        <translation>Para ello, use «--group-by name».</translation>
    </message>
    <message>
        <source>If they are separate recordings, add &quot;--group-by file&quot;.</source>
        <translation>Si son grabaciones distintas, añada «--group-by file».</translation>
    </message>
    <message>
        <source>For numbered files with no group: auto groups those that look like cuts of one recording, name groups them all, file none.</source>
        <translation>Para archivos numerados sin grupo: auto agrupa los que parecen cortes de una grabación; name, todos; file, ninguno.</translation>
    </message>
    <message>
        <source>Raise the labels to this rank of their tree, such as family or genus.</source>
        <translation>Eleva las etiquetas a este rango de su árbol, como family o genus.</translation>
    </message>
    <message>
        <source>--frames works only with --recipe mfcc</source>
        <translation>--frames solo funciona con --recipe mfcc</translation>
    </message>
    <message>
        <source>--frames keeps to librosa&apos;s defaults, and takes no --%1</source>
        <translation>--frames usa los valores predeterminados de librosa y no admite --%1</translation>
    </message>
    <message>
        <source>only --frames writes a .npy file; a table of instances is a .csv file</source>
        <translation>solo --frames genera un archivo .npy; una tabla de instancias es un archivo .csv</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 fila</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 filas</translation>
    </message>
    <message>
        <source>Write the features of every instance, or with --frames the MFCCs of every frame of one file.</source>
        <translation>Guarda las características de cada instancia o, con --frames, los MFCC de cada trama de un archivo.</translation>
    </message>
    <message>
        <source>The table, or with --frames a .npy file.</source>
        <translation>La tabla o, con --frames, un archivo .npy.</translation>
    </message>
    <message>
        <source>Add rows for variants: %1. The default is none.</source>
        <translation>Añade filas para las variantes: %1. Por defecto, none.</translation>
    </message>
    <message>
        <source>DATA is one audio file: write frames x 40 MFCCs, as librosa&apos;s defaults give them.</source>
        <translation>DATA es un solo archivo de audio: guarda tramas x 40 MFCC, como los da librosa por defecto.</translation>
    </message>
    <message>
        <source>Write at most this many instances of a recording, evenly spaced.</source>
        <translation>Guarda como máximo este número de instancias por grabación, a intervalos regulares.</translation>
    </message>
    <message>
        <source>Print each file&apos;s rate, length, time, place and temperature as a line of JSON.</source>
        <translation>Muestra la frecuencia de muestreo, la duración, la hora, el lugar y la temperatura de cada archivo en una línea JSON.</translation>
    </message>
    <message>
        <source>--tier and --whole-recordings exclude each other</source>
        <translation>--tier y --whole-recordings son incompatibles</translation>
    </message>
    <message>
        <source>Place short pieces of sound on a plane, so that similar ones lie together.</source>
        <translation>Sitúa trozos cortos de sonido en un plano, de modo que los similares queden juntos.</translation>
    </message>
    <message>
        <source>The table of points.</source>
        <translation>La tabla de puntos.</translation>
    </message>
    <message>
        <source>At most this many points. The default is %1.</source>
        <translation>El número máximo de puntos. Por defecto, %1.</translation>
    </message>
    <message>
        <source>Map only the segments of this tier, such as echeme.</source>
        <translation>Representa solo los segmentos de esta capa, como echeme.</translation>
    </message>
    <message>
        <source>Map every recording as a whole, whatever its segments.</source>
        <translation>Representa cada grabación entera, sean cuales sean sus segmentos.</translation>
    </message>
    <message>
        <source>Leave out proposals, and sound that has no label.</source>
        <translation>Excluye las propuestas y el sonido sin etiqueta.</translation>
    </message>
    <message>
        <source>Decides all that is random. The default is 0.</source>
        <translation>Determina todo lo aleatorio. Por defecto, 0.</translation>
    </message>
    <message>
        <source>a project is measured by itself, with no other input</source>
        <translation>un proyecto se mide solo, sin otras entradas</translation>
    </message>
    <message>
        <source>--method, --band and --set are for audio; a project has its own segments</source>
        <translation>--method, --band y --set son para audio; un proyecto tiene sus propios segmentos</translation>
    </message>
    <message>
        <source>a project has its own time expansions and temperatures; set them in the window</source>
        <translation>un proyecto tiene sus propias expansiones temporales y temperaturas; defínalas en la ventana</translation>
    </message>
    <message>
        <source>has no confirmed segments</source>
        <translation>no tiene segmentos confirmados</translation>
    </message>
    <message>
        <source>the output&apos;s name must end in .csv</source>
        <translation>el nombre de la salida debe terminar en .csv</translation>
    </message>
    <message>
        <source>Nothing was measured.</source>
        <translation>No se midió nada.</translation>
    </message>
    <message>
        <source>Measured %1 recording.</source>
        <translation>Se midió %1 grabación.</translation>
    </message>
    <message>
        <source>Measured %1 recordings.</source>
        <translation>Se midieron %1 grabaciones.</translation>
    </message>
    <message>
        <source>Measure the songs in audio files, folders, manifests or a project.</source>
        <translation>Mide los cantos de archivos de audio, carpetas, manifiestos o un proyecto.</translation>
    </message>
    <message>
        <source>What a row is: recording (the default), singer, segment or label.</source>
        <translation>Qué es cada fila: recording (por defecto), singer, segment o label.</translation>
    </message>
    <message>
        <source>Detecting</source>
        <translation>Detectando</translation>
    </message>
    <message>
        <source>Audacity&apos;s labels (.txt), Raven&apos;s (.selections.txt), .TextGrid or .csv.</source>
        <translation>Etiquetas de Audacity (.txt), de Raven (.selections.txt), .TextGrid o .csv.</translation>
    </message>
    <message>
        <source>Use this channel, from 1, and not the mean of all.</source>
        <translation>Usa este canal, desde 1, y no la media de todos.</translation>
    </message>
    <message>
        <source>--output must end in .csv or %1</source>
        <translation>--output debe terminar en .csv o %1</translation>
    </message>
    <message>
        <source>--shard takes I/N, with I from 1 to N and N up to %1, such as 3/20; not &quot;%2&quot;</source>
        <translation>--shard admite I/N, con I de 1 a N y N hasta %1, como 3/20; no «%2»</translation>
    </message>
    <message>
        <source>%1 in %2 (%3).</source>
        <translation>%1 en %2 (%3).</translation>
    </message>
    <message>
        <source>%1 detection</source>
        <translation>%1 detección</translation>
    </message>
    <message>
        <source>%1 detections</source>
        <translation>%1 detecciones</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Omitidos: %1.</translation>
    </message>
    <message>
        <source>FOLDER is missing</source>
        <translation>falta FOLDER</translation>
    </message>
    <message>
        <source>%1; add --force to replace it</source>
        <translation>%1; añada --force para reemplazarlo</translation>
    </message>
    <message>
        <source>Resumed: an earlier run had finished %1.</source>
        <translation>Reanudado: una ejecución anterior había terminado %1.</translation>
    </message>
    <message>
        <source>Changed since then, and heard again: %1.</source>
        <translation>Modificados desde entonces y analizados de nuevo: %1.</translation>
    </message>
    <message>
        <source>Gone since then, and left out: %1.</source>
        <translation>Desaparecidos desde entonces y excluidos: %1.</translation>
    </message>
    <message>
        <source>%1 is both a shard and the output</source>
        <translation>%1 es a la vez un fragmento y la salida</translation>
    </message>
    <message>
        <source>--output must end in .csv</source>
        <translation>--output debe terminar en .csv</translation>
    </message>
    <message>
        <source>Left out, for want of a clock time: %1.</source>
        <translation>Se excluye, por no tener hora: %1.</translation>
    </message>
    <message>
        <source>This is only shard %1/%2.</source>
        <translation>Este es solo el fragmento %1/%2.</translation>
    </message>
    <message>
        <source>is unfinished, so the report covers only a part of its recordings</source>
        <translation>está sin terminar, así que el informe solo cubre parte de sus grabaciones</translation>
    </message>
    <message>
        <source>A .csv table of the detections, with the survey itself beside it as %1; or, with that ending, only the survey.</source>
        <translation>Una tabla .csv de las detecciones, con el propio muestreo al lado como %1; o, con esa extensión, solo el muestreo.</translation>
    </message>
    <message>
        <source>Find and name the songs in folders of recordings. Run it again to resume.</source>
        <translation>Busca e identifica los cantos en carpetas de grabaciones. Ejecútelo de nuevo para reanudar.</translation>
    </message>
    <message>
        <source>The least confidence of a detection, from 0 to 1. The default is %1.</source>
        <translation>La confianza mínima de una detección, de 0 a 1. Por defecto, %1.</translation>
    </message>
    <message>
        <source>Take only the Ith, from 1, of N parts of equal duration. &quot;merge&quot; joins them.</source>
        <translation>Toma solo la parte I, desde 1, de N partes de igual duración. «merge» las une.</translation>
    </message>
    <message>
        <source>Join the shards of a survey.</source>
        <translation>Une los fragmentos de un muestreo.</translation>
    </message>
    <message>
        <source>What activity counts: detections (the default), or minutes of song.</source>
        <translation>Qué cuenta la actividad: detections (por defecto) o minutes, los minutos de canto.</translation>
    </message>
    <message>
        <source>Leave out unreviewed detections with less confidence than this.</source>
        <translation>Excluye las detecciones sin revisar con una confianza menor que esta.</translation>
    </message>
    <message>
        <source>Train a model on all of the labelled sound, and test it on held-out groups.</source>
        <translation>Entrena un modelo con todo el sonido etiquetado y lo evalúa con grupos reservados.</translation>
    </message>
    <message>
        <source>The model file to write.</source>
        <translation>El archivo de salida del modelo.</translation>
    </message>
    <message>
        <source>One of: %1. The default is noise for song, else none.</source>
        <translation>Uno de estos valores: %1. Por defecto, noise para song y none para las demás.</translation>
    </message>
    <message>
        <source>Search for the classifier&apos;s best settings, within the training data.</source>
        <translation>Busca los mejores ajustes del clasificador dentro de los datos de entrenamiento.</translation>
    </message>
    <message>
        <source>Decides the folds and the added noise. The default is 0.</source>
        <translation>Determina los pliegues y el ruido añadido. Por defecto, 0.</translation>
    </message>
    <message>
        <source>Show a model&apos;s classes, band, data and held-out scores.</source>
        <translation>Muestra las clases, la banda y los datos de un modelo, y sus puntuaciones con grupos reservados.</translation>
    </message>
    <message>
        <source>%1 segment</source>
        <translation>%1 segmento</translation>
    </message>
    <message>
        <source>%1 segments</source>
        <translation>%1 segmentos</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>Identificar</translation>
    </message>
    <message>
        <source>%1 proposal.</source>
        <translation>%1 propuesta.</translation>
    </message>
    <message>
        <source>%1 proposals.</source>
        <translation>%1 propuestas.</translation>
    </message>
    <message>
        <source>Tab goes to the next; Enter confirms it, Delete keeps it as background for the model to learn from, Shift+Delete discards it.</source>
        <translation>Tab pasa a la siguiente; Intro la confirma, Supr la conserva como fondo para que el modelo aprenda y Mayús+Supr la descarta.</translation>
    </message>
    <message>
        <source>The model heard no song that it can name.</source>
        <translation>El modelo no oyó ningún canto que pueda identificar.</translation>
    </message>
    <message>
        <source>Nothing new: all that the model heard is marked already.</source>
        <translation>Nada nuevo: todo lo que oyó el modelo ya está marcado.</translation>
    </message>
    <message>
        <source>This project has no model yet. Train or load one under Survey.</source>
        <translation>Este proyecto aún no tiene modelo. Entrene o cargue uno en Muestreo.</translation>
    </message>
    <message>
        <source>Identifying</source>
        <translation>Identificando</translation>
    </message>
    <message>
        <source>&amp;Identify Songs with the Model</source>
        <translation>&amp;Identificar cantos con el modelo</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>This is the top of %1.</source>
        <translation>Este es el comienzo de %1.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Which zone is missing? Choose it, or type one such as +02:00 or Europe/Berlin.</source>
        <translation>¿Qué zona falta? Elíjala o escriba una, como +02:00 o Europe/Berlin.</translation>
    </message>
    <message>
        <source>Which is meant?</source>
        <translation>¿Cuál es la opción correcta?</translation>
    </message>
    <message>
        <source>Import Temperatures</source>
        <translation>Importar temperaturas</translation>
    </message>
    <message>
        <source>Reading temperatures</source>
        <translation>Leyendo temperaturas</translation>
    </message>
    <message>
        <source>Temperatures for the %L1 Selected Recordings</source>
        <translation>Temperaturas de las %L1 grabaciones seleccionadas</translation>
    </message>
    <message>
        <source>Temperatures for All Recordings in the List (%L1)</source>
        <translation>Temperaturas de todas las grabaciones de la lista (%L1)</translation>
    </message>
    <message>
        <source>Logger tables (*.csv *.CSV *.tsv *.txt *.TXT)</source>
        <translation>Tablas de registrador (*.csv *.CSV *.tsv *.txt *.TXT)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Time Expansion</source>
        <translation>Expansión temporal</translation>
    </message>
    <message>
        <source>How many times slower than life do the selected files (%1) play? Tymbal then shows true seconds and frequencies, and segments stay on their sounds.</source>
        <translation>¿Cuántas veces más lentos que la realidad suenan los archivos seleccionados (%1)? Tymbal mostrará los segundos y las frecuencias reales, y los segmentos seguirán sobre sus sonidos.</translation>
    </message>
    <message>
        <source>Import &amp;Temperatures from a Logger…</source>
        <translation>&amp;Importar temperaturas de un registrador…</translation>
    </message>
    <message>
        <source>Set Time E&amp;xpansion…</source>
        <translation>Definir la e&amp;xpansión temporal…</translation>
    </message>
    <message>
        <source>Select recordings that share a name but for a running number, then group them.</source>
        <translation>Seleccione grabaciones cuyo nombre solo difiera en un número correlativo y agrúpelas.</translation>
    </message>
    <message>
        <source>Group by Name</source>
        <translation>Agrupar por nombre</translation>
    </message>
    <message>
        <source>Groups made: %1.</source>
        <translation>Grupos creados: %1.</translation>
    </message>
    <message>
        <source>Locate Audio</source>
        <translation>Localizar audio</translation>
    </message>
    <message>
        <source>Audio files found: %L1. Still missing: %L2.</source>
        <translation>Archivos de audio encontrados: %L1. Aún faltan: %L2.</translation>
    </message>
    <message>
        <source>Choose the Folder That Now Holds the Audio</source>
        <translation>Elegir la carpeta donde está ahora el audio</translation>
    </message>
    <message>
        <source>Looking for audio</source>
        <translation>Buscando audio</translation>
    </message>
    <message>
        <source>There is no other recording in the list.</source>
        <translation>No hay más grabaciones en la lista.</translation>
    </message>
    <message>
        <source>Every other recording in the list is finished.</source>
        <translation>Las demás grabaciones de la lista están terminadas.</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Anterior</translation>
    </message>
    <message>
        <source>Next &amp;Unfinished</source>
        <translation>Siguiente si&amp;n terminar</translation>
    </message>
    <message>
        <source>Mark as &amp;Finished, and Go On</source>
        <translation>Marcar como &amp;terminada y seguir</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>Select &amp;All in the List</source>
        <translation>Seleccionar toda la &amp;lista</translation>
    </message>
    <message>
        <source>&amp;Group Selected by Name</source>
        <translation>A&amp;grupar las seleccionadas por nombre</translation>
    </message>
    <message>
        <source>Add a Fie&amp;ld…</source>
        <translation>Añadir un &amp;campo…</translation>
    </message>
    <message>
        <source>Add a Field</source>
        <translation>Añadir un campo</translation>
    </message>
    <message>
        <source>Name of the field, such as Habitat or Recordist:</source>
        <translation>Nombre del campo, como Hábitat o Autor:</translation>
    </message>
    <message>
        <source>Locate &amp;Missing Audio…</source>
        <translation>L&amp;ocalizar el audio que falta…</translation>
    </message>
    <message>
        <source>%1 is not where it was. Its labels are safe.</source>
        <translation>%1 ya no está donde estaba. Sus etiquetas se conservan.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
    </message>
    <message>
        <source>&amp;Remove Selected from the Project</source>
        <translation>&amp;Quitar del proyecto las seleccionadas</translation>
    </message>
    <message>
        <source>Remove Recordings</source>
        <translation>Quitar grabaciones</translation>
    </message>
    <message>
        <source>Removed %1 from the project. The audio files stay, and Ctrl+Z undoes it.</source>
        <translation>Se quitó del proyecto: %1. Los archivos de audio se conservan, y Ctrl+Z lo deshace.</translation>
    </message>
    <message>
        <source>%1 channel</source>
        <translation>%1 canal</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 canales</translation>
    </message>
    <message>
        <source>expanded %L1×</source>
        <translation>expansión %L1×</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>truncada</translation>
    </message>
    <message>
        <source>some cut short</source>
        <translation>algunas truncadas</translation>
    </message>
    <message>
        <source>synthetic</source>
        <translation>audio sintético</translation>
    </message>
    <message>
        <source>Export Tables into a Folder</source>
        <translation>Exportar tablas a una carpeta</translation>
    </message>
    <message>
        <source>Replace the earlier results in %1?</source>
        <translation>¿Reemplazar los resultados anteriores en %1?</translation>
    </message>
    <message>
        <source>These files will be replaced or removed: %1.</source>
        <translation>Se reemplazarán o eliminarán estos archivos: %1.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Export the Matrix of %1, %2</source>
        <translation>Exportar la matriz de %1, %2</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tabla CSV (*.csv)</translation>
    </message>
    <message>
        <source>Matrices side by side</source>
        <translation>Matrices en paralelo</translation>
    </message>
    <message>
        <source>Matrix: %1</source>
        <translation>Matriz: %1</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Exportar informe</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Página web (*.html)</translation>
    </message>
    <message>
        <source>The project&apos;s labels have changed since this run, so the command below now gives other scores.</source>
        <translation>Las etiquetas del proyecto han cambiado desde esta ejecución, así que el comando de abajo da ahora otras puntuaciones.</translation>
    </message>
    <message>
        <source>Leave out %1 with a low sample rate?</source>
        <translation>¿Excluir %1 con frecuencia de muestreo baja?</translation>
    </message>
    <message>
        <source>All recordings are heard in one band, so that no classifier can tell them apart by their recorder. The band that they all have, %1, misses most of the song of: %2.

The band can be %3 without: %4.

Your answer is kept for this project. To compare on another band later, set your own.</source>
        <translation>Todas las grabaciones se analizan en una misma banda, para que ningún clasificador las distinga por su grabadora. La banda común a todas, %1, deja fuera la mayor parte del canto de: %2.

La banda puede ser %3 sin: %4.

Su respuesta se guarda para este proyecto. Para comparar más adelante en otra banda, defina una manual.</translation>
    </message>
    <message>
        <source>Leave Out, Use %1</source>
        <translation>Excluir y usar %1</translation>
    </message>
    <message>
        <source>Keep All, Use %1</source>
        <translation>Conservar todas y usar %1</translation>
    </message>
    <message>
        <source>Left out: %1 %2.</source>
        <translation>Excluido: %1 %2.</translation>
    </message>
    <message>
        <source>See the details for %1 more.</source>
        <translation>Hay %1 más en los detalles.</translation>
    </message>
    <message>
        <source>%1 whole recording</source>
        <translation>%1 grabación entera</translation>
    </message>
    <message>
        <source>%1 whole recordings</source>
        <translation>%1 grabaciones enteras</translation>
    </message>
    <message>
        <source>%1, with half of the points selected, or fewer</source>
        <translation>%1, con la mitad o menos de los puntos seleccionados</translation>
    </message>
    <message>
        <source>%1, with most or all of the points selected</source>
        <translation>%1, con todos o la mayoría de los puntos seleccionados</translation>
    </message>
    <message>
        <source>This replaces a confirmed label: %1.</source>
        <translation>Esto reemplaza una etiqueta confirmada: %1.</translation>
    </message>
    <message>
        <source>Their sound is shared with confirmed segments of: %1.</source>
        <translation>Comparten sonido con segmentos confirmados de: %1.</translation>
    </message>
    <message>
        <source>No confirmed label is replaced.</source>
        <translation>No se reemplaza ninguna etiqueta confirmada.</translation>
    </message>
    <message>
        <source>Inside them, %1 will get the label too.</source>
        <translation>En su interior, la etiqueta se asignará también a %1.</translation>
    </message>
    <message>
        <source>Label the Selection</source>
        <translation>Etiquetar la selección</translation>
    </message>
    <message>
        <source>Give “%1” to:</source>
        <translation>Asignar «%1» a:</translation>
    </message>
    <message>
        <source>All of these have the label “%1” already.</source>
        <translation>Todo esto ya tiene la etiqueta «%1».</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>Etiquetar %1</translation>
    </message>
    <message>
        <source>Gave “%1” to %2.</source>
        <translation>Se asignó «%1» a %2.</translation>
    </message>
    <message>
        <source>A workbench for insect sound.</source>
        <translation>Un entorno de trabajo para sonidos de insectos.</translation>
    </message>
    <message>
        <source>Open the demo project of synthetic songs.</source>
        <translation>Abre el proyecto de demostración, con cantos sintéticos.</translation>
    </message>
    <message>
        <source>A project, or audio files, folders and CSV manifests.</source>
        <translation>Un proyecto, o archivos de audio, carpetas y manifiestos CSV.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>The recording&apos;s. Enter it in the form under the list of recordings.</source>
        <translation>La de la grabación. Escríbala en el formulario bajo la lista de grabaciones.</translation>
    </message>
    <message>
        <source>From proposals, not yet confirmed.</source>
        <translation>Según propuestas aún sin confirmar.</translation>
    </message>
    <message>
        <source>Includes %1 proposal.</source>
        <translation>Incluye %1 propuesta.</translation>
    </message>
    <message>
        <source>Includes %1 proposals.</source>
        <translation>Incluye %1 propuestas.</translation>
    </message>
    <message>
        <source>%1 proposal is left out.</source>
        <translation>Se excluye %1 propuesta.</translation>
    </message>
    <message>
        <source>%1 proposals are left out.</source>
        <translation>Se excluyen %1 propuestas.</translation>
    </message>
    <message>
        <source>Highlighted %1</source>
        <translation>Resaltado: %1</translation>
    </message>
    <message>
        <source>Of %1 singers, the times are those of the one that sounds longest (%2).</source>
        <translation>De %1 cantores, los tiempos son del que suena más tiempo (%2).</translation>
    </message>
    <message>
        <source>No peak stands out from the background.</source>
        <translation>Ningún pico destaca sobre el fondo.</translation>
    </message>
    <message>
        <source>For times and rates, press Ctrl+D to detect its syllables.</source>
        <translation>Para obtener tiempos y tasas, detecte sus sílabas con Ctrl+D.</translation>
    </message>
    <message>
        <source>Selected segments</source>
        <translation>Segmentos seleccionados</translation>
    </message>
    <message>
        <source>Whole recording</source>
        <translation>Toda la grabación</translation>
    </message>
    <message>
        <source>It has no segments. Press Ctrl+D to detect the syllables, or highlight a sound.</source>
        <translation>No tiene segmentos. Pulse Ctrl+D para detectar las sílabas, o resalte un sonido.</translation>
    </message>
    <message>
        <source>The spectrum is that of the first %L1.</source>
        <translation>El espectro es el de los primeros %L1 segmentos.</translation>
    </message>
    <message>
        <source>There is no spectrum. %1: %2.</source>
        <translation>No hay espectro. %1: %2.</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>canal %1</translation>
    </message>
    <message>
        <source>%L1 singers, the strongest first.</source>
        <translation>%L1 cantores, primero el más intenso.</translation>
    </message>
    <message>
        <source>The sound device “%1” cannot be opened.</source>
        <translation>No se puede abrir el dispositivo de sonido «%1».</translation>
    </message>
    <message>
        <source>The sound device “%1” has stopped working.</source>
        <translation>El dispositivo de sonido «%1» ha dejado de funcionar.</translation>
    </message>
    <message>
        <source>There is no sound device to play on.</source>
        <translation>No hay ningún dispositivo de sonido para reproducir.</translation>
    </message>
    <message>
        <source>Tymbal models (*%1)</source>
        <translation>Modelos de Tymbal (*%1)</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>a los %1</translation>
    </message>
    <message>
        <source>%1 long</source>
        <translation>dura %1</translation>
    </message>
    <message>
        <source>The survey has finished: %1 in %2.</source>
        <translation>El muestreo ha terminado: %1 en %2.</translation>
    </message>
    <message>
        <source>Activity by hour</source>
        <translation>Actividad por hora</translation>
    </message>
    <message>
        <source>Activity by date</source>
        <translation>Actividad por fecha</translation>
    </message>
    <message>
        <source>Species by site</source>
        <translation>Especies por sitio</translation>
    </message>
    <message>
        <source>Export Detections</source>
        <translation>Exportar detecciones</translation>
    </message>
    <message>
        <source>Export Labels into a Folder</source>
        <translation>Exportar etiquetas a una carpeta</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Replace the earlier label files?</source>
        <translation>¿Reemplazar los archivos de etiquetas anteriores?</translation>
    </message>
    <message>
        <source>%1 is the first of them.</source>
        <translation>El primero es %1.</translation>
    </message>
    <message>
        <source>No recording is finished yet.</source>
        <translation>Aún no hay ninguna grabación terminada.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>&amp;Detections as CSV…</source>
        <translation>&amp;Detecciones como CSV…</translation>
    </message>
    <message>
        <source>Detections as &amp;Raven Tables…</source>
        <translation>Detecciones como tablas de &amp;Raven…</translation>
    </message>
    <message>
        <source>Detections as &amp;Audacity Labels…</source>
        <translation>Detecciones como etiquetas de &amp;Audacity…</translation>
    </message>
    <message>
        <source>Activity by &amp;Hour as CSV…</source>
        <translation>Actividad por &amp;hora como CSV…</translation>
    </message>
    <message>
        <source>Activity by Da&amp;te as CSV…</source>
        <translation>Actividad por f&amp;echa como CSV…</translation>
    </message>
    <message>
        <source>Species by &amp;Site as CSV…</source>
        <translation>Especies por &amp;sitio como CSV…</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>&amp;Figura…</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clara</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscura</translation>
    </message>
    <message>
        <source>The language changes when you next start Tymbal.</source>
        <translation>El idioma cambiará la próxima vez que inicie Tymbal.</translation>
    </message>
    <message>
        <source>%1 (translated by a language model)</source>
        <translation>%1 (traducido por un modelo de lenguaje)</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>&amp;Recientes</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Nuevo proyecto…</translation>
    </message>
    <message>
        <source>&amp;Open Project, Audio or Manifest…</source>
        <translation>&amp;Abrir proyecto, audio o manifiesto…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Abrir car&amp;peta…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>Abrir la &amp;demo</translation>
    </message>
    <message>
        <source>&amp;Add Audio or Manifest…</source>
        <translation>Añadir audio o &amp;manifiesto…</translation>
    </message>
    <message>
        <source>Add Fo&amp;lder…</source>
        <translation>Añadir carpe&amp;ta…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Sa&amp;ve As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>Tymbal projects (*%1)</source>
        <translation>Proyectos de Tymbal (*%1)</translation>
    </message>
    <message>
        <source>Projects, audio and manifests (*%1 %2)</source>
        <translation>Proyectos, audio y manifiestos (*%1 %2)</translation>
    </message>
    <message>
        <source>Audio and manifests (%1)</source>
        <translation>Audio y manifiestos (%1)</translation>
    </message>
    <message>
        <source>%1 (synthetic songs)</source>
        <translation>%1 (cantos sintéticos)</translation>
    </message>
    <message>
        <source>%1 (unfiled)</source>
        <translation>%1 (sin archivar)</translation>
    </message>
    <message>
        <source>All</source>
        <comment>instances or features</comment>
        <translation>Todas</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no number key</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Sound</source>
        <comment>its duration</comment>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Rate</source>
        <comment>of samples</comment>
        <translation>Frec. de muestreo</translation>
    </message>
    <message>
        <source>Label</source>
        <comment>a verb</comment>
        <translation>Etiquetar</translation>
    </message>
    <message>
        <source>Floor over %1</source>
        <translation>Nivel de base en %1</translation>
    </message>
    <message>
        <source>Depth over %1</source>
        <translation>Profundidad en %1</translation>
    </message>
    <message>
        <source>Skew over %1</source>
        <translation>Asimetría en %1</translation>
    </message>
    <message>
        <source>Attack over %1</source>
        <translation>Ataque en %1</translation>
    </message>
    <message>
        <source>Suddenness over %1</source>
        <translation>Brusquedad en %1</translation>
    </message>
    <message>
        <source>Turbulence over %1</source>
        <translation>Turbulencia en %1</translation>
    </message>
    <message>
        <source>Regularity at %1</source>
        <translation>Regularidad a %1</translation>
    </message>
    <message>
        <source>Swell at %1 of rhythm near %2</source>
        <translation>Oscilación a %1 del ritmo cerca de %2</translation>
    </message>
    <message>
        <source>Repeat after %1</source>
        <translation>Repetición tras %1</translation>
    </message>
    <message>
        <source>Rhythm of %1 near %2</source>
        <translation>Ritmo de %1 cerca de %2</translation>
    </message>
    <message>
        <source>Level at %1</source>
        <translation>Nivel a %1</translation>
    </message>
    <message>
        <source>Outline at %1</source>
        <translation>Contorno a %1</translation>
    </message>
    <message>
        <source>Coherence over %1</source>
        <translation>Coherencia en %1</translation>
    </message>
    <message>
        <source>Ratio of %L1 between rates</source>
        <translation>Razón de %L1 entre tasas</translation>
    </message>
    <message>
        <source>Beat at %1</source>
        <translation>Compás a %1</translation>
    </message>
    <message>
        <source>is missing, and only a triggered file itself tells where other programs show its labels; locate it, or use CSV</source>
        <translation>no se encuentra, y solo el propio archivo por disparo indica dónde muestran sus etiquetas otros programas; localícelo o use CSV</translation>
    </message>
    <message>
        <source>has over %1 lines above its header</source>
        <translation>tiene más de %1 líneas sobre su encabezado</translation>
    </message>
    <message>
        <source>Labels on time-expanded or triggered files were taken as other programs show those files, and are now in true seconds and Hz.</source>
        <translation>Las etiquetas de archivos con expansión temporal o por disparo se leyeron tal como otros programas muestran esos archivos, y ahora están en segundos y Hz reales.</translation>
    </message>
    <message>
        <source>a time expansion of %1</source>
        <translation>una expansión temporal de %1</translation>
    </message>
    <message>
        <source>Imported columns</source>
        <translation>Columnas importadas</translation>
    </message>
    <message>
        <source>The other columns of the table that the segment came from.</source>
        <translation>Las demás columnas de la tabla de la que procede el segmento.</translation>
    </message>
    <message>
        <source>--audio and --rate exclude each other</source>
        <translation>--audio y --rate se excluyen entre sí</translation>
    </message>
    <message>
        <source>--audio is for one file&apos;s labels; add --only with one of: %1</source>
        <translation>--audio es para las etiquetas de un solo archivo; añada --only con uno de: %1</translation>
    </message>
    <message>
        <source>The labelled file. Between CSV and another format, the labels of a time-expanded or triggered file need it.</source>
        <translation>El archivo etiquetado. Entre CSV y otro formato, lo necesitan las etiquetas de un archivo con expansión temporal o por disparo.</translation>
    </message>
    <message>
        <source>--time-expansion works only with --frames; for a table, give the factors in a manifest&apos;s time_expansion column</source>
        <translation>--time-expansion solo funciona con --frames; para una tabla, indique los factores en la columna time_expansion de un manifiesto</translation>
    </message>
    <message>
        <source>The map has %L1 of the %L2 instances. The rest are pauses, or were thinned out.</source>
        <translation>El mapa tiene %L1 de las %L2 instancias. Las demás son pausas o se descartaron para aligerarlo.</translation>
    </message>
    <message>
        <source>%L1 recordings (synthetic) of %2 classes in %3 groups; %4; band %5.</source>
        <translation>%L1 grabaciones (sintéticas) de %2 clases en %3 grupos; %4; banda %5.</translation>
    </message>
    <message>
        <source>%L1 recordings of %2 classes in %3 groups; %4; band %5.</source>
        <translation>%L1 grabaciones de %2 clases en %3 grupos; %4; banda %5.</translation>
    </message>
    <message>
        <source>%1 folds</source>
        <translation>%1 pliegues</translation>
    </message>
    <message>
        <source>a test set of %1 (%2)</source>
        <translation>un conjunto de prueba de %1 (%2)</translation>
    </message>
    <message>
        <source>These classes train, but have no sound in the test set: %1.</source>
        <translation>Estas clases se entrenan, pero no tienen sonido en el conjunto de prueba: %1.</translation>
    </message>
    <message>
        <source>Each fold sets the %1 recipe without the segments that it tests, and some chose windows of %2 s and the band %3.</source>
        <translation>Cada pliegue ajusta la receta %1 sin los segmentos que evalúa, y algunos eligieron ventanas de %2 s y la banda %3.</translation>
    </message>
    <message>
        <source>%1, seed %2. %3 of %4 trials were finished.</source>
        <translation>%1, semilla %2. Se completaron %3 de %4 ensayos.</translation>
    </message>
    <message>
        <source>%L1 tested instances</source>
        <translation>%L1 instancias evaluadas</translation>
    </message>
    <message>
        <source>band %1</source>
        <translation>banda %1</translation>
    </message>
    <message>
        <source>Performance was measured on %1, with the other recordings as the one training fold (seed %2).</source>
        <translation>El rendimiento se midió en %1, con las demás grabaciones como único pliegue de entrenamiento (semilla %2).</translation>
    </message>
    <message>
        <source>No group was split between training and testing.</source>
        <translation>Ningún grupo se repartió entre entrenamiento y prueba.</translation>
    </message>
    <message>
        <source>%1 group had recordings on both sides.</source>
        <translation>%1 grupo tenía grabaciones en ambos lados.</translation>
    </message>
    <message>
        <source>%1 groups had recordings on both sides.</source>
        <translation>%1 grupos tenían grabaciones en ambos lados.</translation>
    </message>
    <message>
        <source>Test instances were cut from whole recordings, with no frequency boxes; the annotations gave only their true class.</source>
        <translation>Las instancias de prueba se cortaron de las grabaciones completas, sin recuadros de frecuencia; las anotaciones solo aportaron su clase real.</translation>
    </message>
    <message>
        <source>Each recording was assigned to the class with the highest sum of scores over its instances.</source>
        <translation>Cada grabación se asignó a la clase con la mayor suma de puntuaciones de sus instancias.</translation>
    </message>
    <message>
        <source>The 95% confidence intervals took the group as the sampling unit: they are Gaffke&apos;s extension of the Clopper–Pearson interval, in a beta approximation, with macro F1 corrected for small-sample bias.</source>
        <translation>Los intervalos de confianza del 95 % tomaron el grupo como unidad de muestreo: son la extensión de Gaffke del intervalo de Clopper–Pearson, en una aproximación beta, con el F1 macro corregido por el sesgo de muestras pequeñas.</translation>
    </message>
    <message>
        <source>The most accurate of the %1 trials was compared with each other one by a two-sided sign-flip test paired over groups (%L2 permutations). To allow for its selection, p-values were adjusted over all pairs of trials by the step-down max-T method.</source>
        <translation>El más exacto de los %1 ensayos se comparó con cada uno de los demás mediante una prueba bilateral de permutación de signos, pareada por grupos (%L2 permutaciones). Para tener en cuenta su selección, los valores p se ajustaron sobre todos los pares de ensayos con el método max-T descendente.</translation>
    </message>
    <message>
        <source>Scores pool the predictions of all folds. Since folds share training data, variances were multiplied by %L1 in intervals and by %L2 in tests between trials.</source>
        <translation>Las puntuaciones reúnen las predicciones de todos los pliegues. Como los pliegues comparten datos de entrenamiento, las varianzas se multiplicaron por %L1 en los intervalos y por %L2 en las pruebas entre ensayos.</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Banda</translation>
    </message>
    <message>
        <source>Numbers are counts, and the shade is their share of the row.</source>
        <translation>Los números son recuentos, y el tono indica su proporción en la fila.</translation>
    </message>
    <message>
        <source>Every group of the test set trained too.</source>
        <translation>Todos los grupos del conjunto de prueba se usaron también para entrenar.</translation>
    </message>
    <message>
        <source>On the groups that did not train too, it is %1.</source>
        <translation>En los grupos que no se usaron para entrenar, es de %1.</translation>
    </message>
    <message>
        <source>These groups have sound both in training and in the test set, which flatters the scores: %1.</source>
        <translation>Estos grupos tienen sonido tanto en el entrenamiento como en el conjunto de prueba, lo que infla las puntuaciones: %1.</translation>
    </message>
    <message>
        <source>%1 tested this run with your segments&apos; boxes and edges in view, which a new recording lacks, so its scores may be too high. Run it again.</source>
        <translation>%1 evaluó esta ejecución viendo los recuadros y los bordes de sus segmentos, que una grabación nueva no tiene, por lo que sus puntuaciones pueden ser demasiado altas. Ejecútela de nuevo.</translation>
    </message>
    <message>
        <source>holds no %1; name a folder that compare or Export All Tables wrote</source>
        <translation>no contiene %1; indique una carpeta escrita por compare o por «Exportar todas las tablas»</translation>
    </message>
    <message>
        <source>%1 has no trial &quot;%2&quot;. Its trials are: %3.</source>
        <translation>%1 no tiene el ensayo «%2». Sus ensayos son: %3.</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Una persona</translation>
    </message>
    <message>
        <source>Detector: %1</source>
        <translation>Detector: %1</translation>
    </message>
    <message>
        <source>Search for similar sounds</source>
        <translation>Búsqueda de sonidos parecidos</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modelo: %1</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importado</translation>
    </message>
    <message>
        <source>Imported: %1</source>
        <translation>Importado: %1</translation>
    </message>
    <message>
        <source>Synthesiser</source>
        <translation>Sintetizador</translation>
    </message>
    <message>
        <source>The band is %1, as was chosen for this project.</source>
        <translation>La banda es %1, según se eligió para este proyecto.</translation>
    </message>
    <message>
        <source>The label of the whole recording does not train, because its confirmed segments are doubtful or say otherwise, in: %1.</source>
        <translation>La etiqueta de la grabación completa no se entrena, porque sus segmentos confirmados son dudosos o dicen otra cosa, en: %1.</translation>
    </message>
    <message>
        <source>There is no class &quot;%1&quot;. The labels here are: %2.</source>
        <translation>No existe la clase «%1». Las etiquetas son: %2.</translation>
    </message>
    <message>
        <source>%1 recording of the test set does not train.</source>
        <translation>%1 grabación del conjunto de prueba no se usa para entrenar.</translation>
    </message>
    <message>
        <source>%1 recordings of the test set do not train.</source>
        <translation>%1 grabaciones del conjunto de prueba no se usan para entrenar.</translation>
    </message>
    <message>
        <source>The test set has no labelled sound of the classes that train.</source>
        <translation>El conjunto de prueba no tiene sonido etiquetado de las clases que se entrenan.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out of the test set, because it has no sound to train on.</source>
        <translation>«%1» se excluye del conjunto de prueba, porque no tiene sonido para entrenar.</translation>
    </message>
    <message>
        <source>These do not train, because their audio is in the test set too: %1.</source>
        <translation>Estas no se usan para entrenar, porque su audio está también en el conjunto de prueba: %1.</translation>
    </message>
    <message>
        <source>A number of instances or of features cannot be negative.</source>
        <translation>Un número de instancias o de características no puede ser negativo.</translation>
    </message>
    <message>
        <source>by level %1 of the tree</source>
        <translation>por el nivel %1 del árbol</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>solo %1</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>sin %1</translation>
    </message>
    <message>
        <source>%1 per recording</source>
        <translation>%1 por grabación</translation>
    </message>
    <message>
        <source>top %1 features</source>
        <translation>las %1 mejores características</translation>
    </message>
    <message>
        <source>tuned</source>
        <translation>ajustado</translation>
    </message>
    <message>
        <source>No recording has the field &quot;%1&quot;.</source>
        <translation>Ninguna grabación tiene el campo «%1».</translation>
    </message>
    <message>
        <source>No recording has the field &quot;%1&quot;. The fields here are: %2.</source>
        <translation>Ninguna grabación tiene el campo «%1». Los campos son: %2.</translation>
    </message>
    <message>
        <source>No recording has &quot;%1&quot; as its %2. The values here are: %3.</source>
        <translation>Ninguna grabación tiene «%1» en el campo %2. Los valores son: %3.</translation>
    </message>
    <message>
        <source>Left out, because their split keeps them for testing: %1.</source>
        <translation>Excluidas, porque su partición las reserva para la prueba: %1.</translation>
    </message>
    <message>
        <source>Left out, because their split is none of train, validation and test: %1.</source>
        <translation>Excluidas, porque su partición no es train, validation ni test: %1.</translation>
    </message>
    <message>
        <source>Groups were taken from %1, with any split, and labels from the folders&apos; names. To take its labels too, open that file instead.</source>
        <translation>Los grupos y la partición, si la hay, se tomaron de %1, y las etiquetas, de los nombres de las carpetas. Para tomar también sus etiquetas, abra ese archivo en su lugar.</translation>
    </message>
    <message>
        <source>is listed twice, with different labels, groups or splits</source>
        <translation>aparece dos veces, con etiquetas, grupos o particiones distintos</translation>
    </message>
    <message>
        <source>needs revision %1 of the %2, and this Tymbal has revision %3; open it with %4, or train it again</source>
        <translation>necesita la revisión %1 de «%2», y este Tymbal tiene la revisión %3; ábralo con %4 o entrénelo de nuevo</translation>
    </message>
    <message>
        <source>Training: %1.</source>
        <translation>Entrenamiento: %1.</translation>
    </message>
    <message>
        <source>the data are damaged</source>
        <translation>los datos están dañados</translation>
    </message>
    <message>
        <source>cannot be copied to %1 to be checked</source>
        <translation>no se puede copiar a %1 para comprobarlo</translation>
    </message>
    <message>
        <source>is left from another version of %1; move it away</source>
        <translation>procede de otra versión de %1; muévalo a otro lugar</translation>
    </message>
    <message>
        <source>is open read-only</source>
        <translation>está abierto en modo de solo lectura</translation>
    </message>
    <message>
        <source>%1 (my version, %2)</source>
        <translation>%1 (mi versión, %2)</translation>
    </message>
    <message>
        <source>was saved by a trial build from before Tymbal 0.1.0; open it once in Tymbal 0.1.0 to bring it up to date</source>
        <translation>se guardó con una versión de prueba anterior a Tymbal 0.1.0; ábralo una vez en Tymbal 0.1.0 para actualizarlo</translation>
    </message>
    <message>
        <source>cannot be written, and Tymbal keeps a copy of the open project there</source>
        <translation>no admite escritura, y Tymbal guarda ahí una copia del proyecto abierto</translation>
    </message>
    <message>
        <source>cannot be edited (%1)</source>
        <translation>no se puede editar (%1)</translation>
    </message>
    <message>
        <source>These label files are not from this export, since their recordings have no detections. They may be your own, and were left as they are: %1.</source>
        <translation>Estos archivos de etiquetas no son de esta exportación, pues sus grabaciones no tienen detecciones. Pueden ser suyos, y se dejaron como estaban: %1.</translation>
    </message>
    <message>
        <source>was moved or replaced while it was being written; run the survey again to resume</source>
        <translation>se movió o se sustituyó mientras se escribía; ejecute de nuevo el muestreo para reanudarlo</translation>
    </message>
    <message>
        <source>Whiskers are 95% intervals, with the group as the unit.</source>
        <translation>Las barras de error son intervalos del 95 %, con el grupo como unidad.</translation>
    </message>
    <message>
        <source>%1%2 Seed %3.</source>
        <translation>%1%2 Semilla %3.</translation>
    </message>
    <message>
        <source>must end in .png, .tif, .pdf or .svg</source>
        <translation>debe terminar en .png, .tif, .pdf o .svg</translation>
    </message>
    <message>
        <source>TIFF picture (*.tif *.tiff)</source>
        <translation>Imagen TIFF (*.tif *.tiff)</translation>
    </message>
    <message>
        <source>Back&amp;ground: no insect&apos;s song</source>
        <translation>&amp;Fondo: no es canto de insecto</translation>
    </message>
    <message>
        <source>Models learn to ignore the sound of this label, and of all below it.</source>
        <translation>Los modelos aprenden a ignorar el sonido de esta etiqueta y de todas las que tiene debajo.</translation>
    </message>
    <message>
        <source>No letters</source>
        <translation>Sin letras</translation>
    </message>
    <message>
        <source>Oscillogram.</source>
        <translation>Oscilograma.</translation>
    </message>
    <message>
        <source>Sample rate %1 kHz.</source>
        <translation>Frecuencia de muestreo de %1 kHz.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>%1 is a folder, and --output takes a file</source>
        <translation>%1 es una carpeta, y --output espera un archivo</translation>
    </message>
    <message>
        <source>give --test or --test-by, not both</source>
        <translation>indique --test o --test-by, no ambos</translation>
    </message>
    <message>
        <source>--test-by takes none, or FIELD=VALUE for one field, not &quot;%1&quot;</source>
        <translation>--test-by espera none, o FIELD=VALUE para un solo campo, no «%1»</translation>
    </message>
    <message>
        <source>Train on DATA and test on these other data, in place of folds.</source>
        <translation>Entrena con DATA y evalúa con estos otros datos, en lugar de usar pliegues.</translation>
    </message>
    <message>
        <source>Test on the recordings whose field has this value, such as site=B; repeat it for more values. By default a split column gives the test set, and none gives folds of the rest.</source>
        <translation>Evalúa con las grabaciones cuyo campo tiene este valor, como site=B; repítalo para más valores. Por defecto, una columna split da el conjunto de prueba; none da pliegues del resto.</translation>
    </message>
    <message>
        <source>--trial needs --from, the folder of a comparison&apos;s results</source>
        <translation>--trial necesita --from, la carpeta de resultados de una comparación</translation>
    </message>
    <message>
        <source>Train a trial of the comparison whose results are in this folder, with all its settings. Without DATA, on the same data. Other options change it.</source>
        <translation>Entrena, con todos sus ajustes, un ensayo de la comparación cuyos resultados están en esta carpeta. Sin DATA, con los mismos datos. Las demás opciones lo modifican.</translation>
    </message>
    <message>
        <source>Which trial, by its name in summary.csv. The default is the leader.</source>
        <translation>Qué ensayo, por su nombre en summary.csv. Por defecto, el mejor.</translation>
    </message>
    <message>
        <source>Train on this many instances of each class.</source>
        <translation>Entrena con este número de instancias de cada clase.</translation>
    </message>
    <message>
        <source>Keep this many of the most important features.</source>
        <translation>Conserva este número de las características más importantes.</translation>
    </message>
    <message>
        <source>Use only these classes. The name of a genus or a family stands for all below it.</source>
        <translation>Usa solo estas clases. El nombre de un género o de una familia vale por todo lo que contiene.</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>The segments that you draw carry this name, also in exported tables.
Leave it empty to give none.</source>
        <translation>Los segmentos que dibuje llevan este nombre, también en las tablas exportadas.
Déjelo vacío para no dar ninguno.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Tick at least %1.</source>
        <translation>Marque al menos %1.</translation>
    </message>
    <message>
        <source>%L1 of %L2 ticked</source>
        <translation>%L1 de %L2 marcados</translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation>&amp;Todos</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>&amp;Ninguno</translation>
    </message>
    <message>
        <source>Of those that the search shows.</source>
        <translation>De los que muestra la búsqueda.</translation>
    </message>
    <message>
        <source>Your &amp;Name…</source>
        <translation>Su &amp;nombre…</translation>
    </message>
    <message>
        <source>augmentation: %1</source>
        <translation>aumento: %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
    </message>
    <message>
        <source>Left out, because they have several labels and a classifier gives one answer for a sound: %1. Mark each species&apos; songs to include them.</source>
        <translation>Se excluyen porque tienen varias etiquetas y un clasificador da una sola respuesta por sonido: %1. Marque los cantos de cada especie para incluirlas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out, because it stands for any insect that has no name yet. Give its sound another label to include it.</source>
        <translation>Se excluye «%1» porque designa cualquier insecto aún sin nombre. Dé otra etiqueta a su sonido para incluirlo.</translation>
    </message>
    <message>
        <source>Segments were read from these label files: %1.</source>
        <translation>Se leyeron segmentos de estos archivos de etiquetas: %1.</translation>
    </message>
    <message>
        <source>Reading the recordings</source>
        <translation>Leyendo las grabaciones</translation>
    </message>
    <message>
        <source>Learning from mixed scenes</source>
        <translation>Aprendiendo de escenas mezcladas</translation>
    </message>
    <message>
        <source>Field model</source>
        <translation>Modelo de campo</translation>
    </message>
    <message>
        <source>Hears faint singers and whole choruses, and calls a song that it has not learnt unknown.</source>
        <translation>Oye cantores débiles y coros enteros, y llama desconocido al canto que no ha aprendido.</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Esfuerzo</translation>
    </message>
    <message>
        <source>How many scenes it learns from, against the usual number.</source>
        <translation>De cuántas escenas aprende, en relación con el número habitual.</translation>
    </message>
    <message>
        <source>The field model takes no classifier, augmentation, tuning or number of instances or features. Choose another recipe for those.</source>
        <translation>El modelo de campo no admite clasificador, aumento, ajuste ni número de instancias o características. Elija otra receta para eso.</translation>
    </message>
    <message>
        <source>holds sound only up to %1, and all of the model&apos;s classes sing higher</source>
        <translation>solo contiene sonido hasta %1, y todas las clases del modelo cantan más agudo</translation>
    </message>
    <message>
        <source>In %L1 mixed scenes of three seconds, with faint singers and choruses: precision %L2, recall %L3, F1 %L4. Held-out groups that sang in them: %L5.</source>
        <translation>En %L1 escenas mezcladas de tres segundos, con cantores débiles y coros: precisión %L2, sensibilidad %L3, F1 %L4. Grupos reservados que cantaban en ellas: %L5.</translation>
    </message>
    <message>
        <source>Classes held out as strangers: %L1. They were given another&apos;s name in %2 of their scenes.</source>
        <translation>Clases reservadas como extrañas: %L1. Recibieron el nombre de otra en el %2 de sus escenas.</translation>
    </message>
    <message>
        <source>After this test it went on to learn all that was held out.</source>
        <translation>Tras esta prueba aprendió también todo lo reservado.</translation>
    </message>
    <message>
        <source>It has been updated since this test. Train it afresh for new scores.</source>
        <translation>Se ha actualizado desde esta prueba. Entrénelo desde cero para obtener nuevas puntuaciones.</translation>
    </message>
    <message>
        <source>Not tested, and its confidence is not calibrated: that needs a class that was recorded in two or more groups.</source>
        <translation>Sin evaluar, y su confianza no está calibrada: para ello hace falta una clase grabada en dos o más grupos.</translation>
    </message>
    <message>
        <source>Its second opinion on %L1 recordings of one singer, with whole groups held out in %2 folds: accuracy %L3, macro F1 %L4.</source>
        <translation>Su segunda opinión sobre %L1 grabaciones de un solo cantor, con grupos enteros reservados en %2 pliegues: exactitud %L3, F1 macro %L4.</translation>
    </message>
    <message>
        <source>There is nothing to score. An evaluation needs labelled recordings that did not train the model.</source>
        <translation>No hay nada que puntuar. Una evaluación necesita grabaciones etiquetadas con las que no se haya entrenado el modelo.</translation>
    </message>
    <message>
        <source>Counts are of clips or blocks. In brackets are 95% intervals, and AP is average precision. Classes that were neither present nor named are not shown.</source>
        <translation>Se cuentan clips o bloques. Entre paréntesis van los intervalos del 95 %, y AP es la precisión media. No se muestran las clases que no estaban presentes ni se nombraron.</translation>
    </message>
    <message>
        <source>Species that the model never learnt</source>
        <translation>Especies que el modelo nunca aprendió</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presente</translation>
    </message>
    <message>
        <source>Given a name</source>
        <translation>Con nombre</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Tomada por</translation>
    </message>
    <message>
        <source>Curves need a class that is present in fully labelled sound.</source>
        <translation>Las curvas necesitan una clase presente en sonido totalmente etiquetado.</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Precisión y sensibilidad</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>Confusiones</translation>
    </message>
    <message>
        <source>The model&apos;s card</source>
        <translation>La ficha del modelo</translation>
    </message>
    <message>
        <source>Left out, because they trained the model: %1.</source>
        <translation>Omitidas porque con ellas se entrenó el modelo: %1.</translation>
    </message>
    <message>
        <source>All classes (micro)</source>
        <translation>Todas las clases (micro)</translation>
    </message>
    <message>
        <source>Mean of classes (macro)</source>
        <translation>Media de clases (macro)</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Falsos</translation>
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
        <translation>nombres de más</translation>
    </message>
    <message>
        <source>strangers</source>
        <translation>especies ajenas</translation>
    </message>
    <message>
        <source>genus or family</source>
        <translation>género o familia</translation>
    </message>
    <message>
        <source>not detected</source>
        <translation>no detectado</translation>
    </message>
    <message>
        <source>%1 whole clip</source>
        <translation>%1 clip entero</translation>
    </message>
    <message>
        <source>%1 whole clips</source>
        <translation>%1 clips enteros</translation>
    </message>
    <message>
        <source>%1 block of %2 s</source>
        <translation>%1 bloque de %2 s</translation>
    </message>
    <message>
        <source>%1 blocks of %2 s</source>
        <translation>%1 bloques de %2 s</translation>
    </message>
    <message>
        <source>%1 in %2, %3</source>
        <translation>%1 en %2, %3</translation>
    </message>
    <message>
        <source>These share a group with recordings that trained the model, which flatters the scores: %1.</source>
        <translation>Estas comparten grupo con grabaciones con las que se entrenó el modelo, lo que infla las puntuaciones: %1.</translation>
    </message>
    <message>
        <source>Without them, micro F1 is %1.</source>
        <translation>Sin ellas, el F1 micro es %1.</translation>
    </message>
    <message>
        <source>Not scored in recordings sampled at %1, which cannot hold their songs: %2.</source>
        <translation>No se puntúan en las grabaciones muestreadas a %1, que no pueden contener sus cantos: %2.</translation>
    </message>
    <message>
        <source>In a clip with a list of species, each class counted once, as present or absent.</source>
        <translation>En un clip con lista de especies, cada clase contó una vez, como presente o ausente.</translation>
    </message>
    <message>
        <source>Recordings that were labelled in time were cut into consecutive blocks of %1 s; a class was present in a block that one of its labels overlapped, and detected in a block that one of its detections overlapped.</source>
        <translation>Las grabaciones etiquetadas en el tiempo se dividieron en bloques consecutivos de %1 s; una clase estaba presente en un bloque si alguna de sus etiquetas se solapaba con él, y detectada si lo hacía alguna de sus detecciones.</translation>
    </message>
    <message>
        <source>Sound that was only partly labelled counted towards recall alone.</source>
        <translation>El sonido etiquetado solo en parte contó únicamente para la sensibilidad.</translation>
    </message>
    <message>
        <source>Evaluation of a model</source>
        <translation>Evaluación de un modelo</translation>
    </message>
    <message>
        <source>%1 on %2: %3, scored as %4.</source>
        <translation>%1 con %2: %3, puntuado como %4.</translation>
    </message>
    <message>
        <source>At a threshold of %1, over all classes: precision %2, recall %3, F1 %4.</source>
        <translation>Con un umbral de %1, en todas las clases: precisión %2, sensibilidad %3, F1 %4.</translation>
    </message>
    <message>
        <source>Background was given a class&apos;s name in %1 of %2 cases: %3.</source>
        <translation>El fondo recibió el nombre de una clase en %1 de %2 casos: %3.</translation>
    </message>
    <message>
        <source>A stranger was given a class&apos;s name in %1 of %2 cases: %3.</source>
        <translation>Una especie ajena al modelo recibió el nombre de una clase en %1 de %2 casos: %3.</translation>
    </message>
    <message>
        <source>Left out, being neither fully labelled nor labelled with a class of the model: %1.</source>
        <translation>Omitidas por no estar etiquetadas del todo ni con una clase del modelo: %1.</translation>
    </message>
    <message>
        <source>Left out, because they could not be surveyed: %1.</source>
        <translation>Omitidas porque no se pudieron analizar: %1.</translation>
    </message>
    <message>
        <source>This model does not say which recordings trained it, so none could be left out. If any of these did, the scores flatter.</source>
        <translation>Este modelo no indica con qué grabaciones se entrenó, así que no se pudo omitir ninguna. Si se usó alguna de estas, las puntuaciones están infladas.</translation>
    </message>
    <message>
        <source>No label here names a class of the model. If some should, check their spelling.</source>
        <translation>Ninguna etiqueta nombra aquí una clase del modelo. Si alguna debería, revise su ortografía.</translation>
    </message>
    <message>
        <source>Only partly labelled, and so counted towards recall alone: %1 of %2 clips and blocks. Precision needs fully labelled recordings, or lists of species.</source>
        <translation>Etiquetados solo en parte, y por eso contados únicamente para la sensibilidad: %1 de %2 clips y bloques. La precisión necesita grabaciones totalmente etiquetadas o listas de especies.</translation>
    </message>
    <message>
        <source>A model of %1 was evaluated with Tymbal %2 on annotated sound (%3).</source>
        <translation>Se evaluó un modelo de %1 con Tymbal %2 sobre sonido anotado (%3).</translation>
    </message>
    <message>
        <source>Whether any of these recordings had trained the model could not be checked.</source>
        <translation>No se pudo comprobar si el modelo se había entrenado con alguna de estas grabaciones.</translation>
    </message>
    <message>
        <source>None of these recordings had trained the model.</source>
        <translation>El modelo no se había entrenado con ninguna de estas grabaciones.</translation>
    </message>
    <message>
        <source>%1 of them shared a group with the training data.</source>
        <translation>En %1 de ellas, el grupo figuraba también en los datos de entrenamiento.</translation>
    </message>
    <message>
        <source>Each recording was surveyed whole, keeping detections with a confidence of %1 or more.</source>
        <translation>Cada grabación se analizó entera, conservando las detecciones con una confianza de %1 o más.</translation>
    </message>
    <message>
        <source>A detection that was called unknown, or named only to a genus or family, was neither a true nor a false positive. Species that the model had not learnt (strangers) did not count towards recall, and a name given to them was a false positive.</source>
        <translation>Una detección llamada unknown, o nombrada solo hasta el género o la familia, no fue ni verdadero ni falso positivo. Las especies que el modelo no había aprendido (especies ajenas) no contaron para la sensibilidad, y un nombre dado a ellas fue un falso positivo.</translation>
    </message>
    <message>
        <source>A class was not scored in recordings whose sample rate could not hold its song.</source>
        <translation>Una clase no se puntuó en las grabaciones cuya frecuencia de muestreo no podía contener su canto.</translation>
    </message>
    <message>
        <source>Micro averages pool the counts of all classes; macro averages are means over the classes that were present, with a precision of 0 for one that was never named. Precision-recall curves come from a survey at a threshold of %1, and average precision is the area under them, without interpolation. The 95% intervals treat groups of recordings as the independent units.</source>
        <translation>Los promedios micro reúnen los recuentos de todas las clases; los promedios macro son medias de las clases presentes, con una precisión de 0 para la que nunca se nombró. Las curvas de precisión y sensibilidad proceden de un muestreo con un umbral de %1, y la precisión media es el área bajo ellas, sin interpolación. Los intervalos del 95 % tratan los grupos de grabaciones como unidades independientes.</translation>
    </message>
    <message>
        <source>Precision against recall as the threshold falls to %1. The shaded area is the average precision (AP), and the dot marks a survey at a threshold of %2. Data: %3, scored as %4.</source>
        <translation>Precisión frente a sensibilidad a medida que el umbral baja hasta %1. El área sombreada es la precisión media (AP), y el punto marca un muestreo con un umbral de %2. Datos: %3, puntuado como %4.</translation>
    </message>
    <message>
        <source>What each singer, or background, was called at a threshold of %1, in %2. One that was not found counts under the surest false name given there, if any; further false names are extra names. Strangers are species that the model never learnt. Numbers are counts, and the shade is their share of the row.</source>
        <translation>Cómo se llamó a cada cantor, o al fondo, con un umbral de %1, en %2. El que no se encontró cuenta bajo el nombre falso más seguro dado allí, si lo hay; los demás nombres falsos son nombres de más. Las especies ajenas son las que el modelo nunca aprendió. Los números son recuentos, y el tono es su proporción en la fila.</translation>
    </message>
    <message>
        <source>Not listened for in %1 at %L2 kHz, a sample rate too low for their songs: %3.</source>
        <translation>No se buscaron en %1 a %L2 kHz, una frecuencia de muestreo demasiado baja para sus cantos: %3.</translation>
    </message>
    <message>
        <source>%1 detection is of an unknown song.</source>
        <translation>%1 detección es de un canto desconocido.</translation>
    </message>
    <message>
        <source>%1 detections are of unknown songs.</source>
        <translation>%1 detecciones son de cantos desconocidos.</translation>
    </message>
    <message>
        <source>Minutes of song per hour listened</source>
        <translation>Minutos de canto por hora analizada</translation>
    </message>
    <message>
        <source>Detections per hour listened</source>
        <translation>Detecciones por hora analizada</translation>
    </message>
    <message>
        <source>A label was not listened for in recordings whose sample rate is too low for its song, and its cell is grey where there were no others.</source>
        <translation>Una etiqueta no se buscó en las grabaciones cuya frecuencia de muestreo es demasiado baja para su canto; su celda es gris donde no había otras.</translation>
    </message>
    <message>
        <source>Unknown songs are of none of the model&apos;s classes, and may be of several species.</source>
        <translation>Los cantos desconocidos no son de ninguna clase del modelo y pueden ser de varias especies.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Threshold %1</source>
        <translation>Umbral %1</translation>
    </message>
    <message>
        <source>Recipe: %1. Seed: %2.</source>
        <translation>Receta: %1. Semilla: %2.</translation>
    </message>
    <message>
        <source>Precision %1, recall %2</source>
        <translation>Precisión %1, sensibilidad %2</translation>
    </message>
    <message>
        <source>What sings in the recording as a whole, with a semicolon between several species. It counts where no segment has a label.</source>
        <translation>Lo que canta en la grabación entera, con punto y coma entre varias especies. Cuenta si ningún segmento tiene etiqueta.</translation>
    </message>
    <message>
        <source>give a MODEL and then one DATA</source>
        <translation>indique un MODEL y después un solo DATA</translation>
    </message>
    <message>
        <source>the results would replace %1; give another folder</source>
        <translation>los resultados reemplazarían %1; indique otra carpeta</translation>
    </message>
    <message>
        <source>Score a model&apos;s survey of annotated recordings that did not train it.</source>
        <translation>Puntuar un modelo con grabaciones anotadas con las que no se entrenó.</translation>
    </message>
    <message>
        <source>The folder for the report, its tables and its figures.</source>
        <translation>La carpeta para el informe, sus tablas y sus figuras.</translation>
    </message>
    <message>
        <source>Score segments and boxes in blocks of this many seconds. The default is %1.</source>
        <translation>Puntuar segmentos y recuadros en bloques de estos segundos. Por defecto, %1.</translation>
    </message>
    <message>
        <source>In each recording that has segments or boxes, they mark every song.</source>
        <translation>En cada grabación con segmentos o recuadros, estos marcan todos los cantos.</translation>
    </message>
    <message>
        <source>Score only the recordings whose field has this value, such as site=B; repeat it for more values. By default a split column&apos;s test rows are scored, and with none, all.</source>
        <translation>Puntuar solo las grabaciones cuyo campo tiene este valor, como site=B; repítalo para más valores. Por defecto se puntúan las filas de prueba de una columna split, y con none, todas.</translation>
    </message>
    <message>
        <source>give --update or --from, not both</source>
        <translation>indique --update o --from, no ambos</translation>
    </message>
    <message>
        <source>It was trained afresh. Only a field model is updated, and only with the same settings, most of its classes and all of its recordings.</source>
        <translation>Se entrenó desde cero. Solo se actualiza un modelo de campo, y solo con los mismos ajustes, la mayoría de sus clases y todas sus grabaciones.</translation>
    </message>
    <message>
        <source>Teach this field model further, with its own settings. That takes a fifth of the time.</source>
        <translation>Seguir enseñando a este modelo de campo, con sus propios ajustes. Lleva una quinta parte del tiempo.</translation>
    </message>
    <message>
        <source>One of: %1. The default is %2. This and the like options train the recipe song, unless another is given.</source>
        <translation>Uno de: %1. Por defecto, %2. Esta opción y las similares entrenan la receta song, salvo que se indique otra.</translation>
    </message>
    <message>
        <source>There are no labels yet. Type the species in the Label field, with a semicolon between them.</source>
        <translation>Aún no hay etiquetas. Escriba las especies en el campo Etiqueta, separadas por punto y coma.</translation>
    </message>
    <message>
        <source>Tick every species that sings in %1.</source>
        <translation>Marque cada especie que canta en %1.</translation>
    </message>
    <message>
        <source>Tick every species that sings in these %L1 recordings. A half tick leaves each as it is.</source>
        <translation>Marque cada especie que canta en estas %L1 grabaciones. Una marca parcial deja cada una como está.</translation>
    </message>
    <message>
        <source>Species in the Recording</source>
        <translation>Especies de la grabación</translation>
    </message>
    <message>
        <source>Label Recordings</source>
        <translation>Etiquetar grabaciones</translation>
    </message>
    <message>
        <source>Some of these recordings are labelled with a species.</source>
        <translation>Algunas de estas grabaciones tienen la etiqueta de una especie.</translation>
    </message>
    <message>
        <source>Should they keep their labels, or become background too?</source>
        <translation>¿Deben conservar sus etiquetas o pasar también a ser fondo?</translation>
    </message>
    <message>
        <source>Keep Their Labels</source>
        <translation>Conservar sus etiquetas</translation>
    </message>
    <message>
        <source>Make All Background</source>
        <translation>Convertir todas en fondo</translation>
    </message>
    <message>
        <source>%1 recording is labelled as background.</source>
        <translation>%1 grabación está etiquetada como fondo.</translation>
    </message>
    <message>
        <source>%1 recordings are labelled as background.</source>
        <translation>%1 grabaciones están etiquetadas como fondo.</translation>
    </message>
    <message>
        <source>Tick the Spe&amp;cies That Sing…</source>
        <translation>&amp;Marcar las especies que cantan…</translation>
    </message>
    <message>
        <source>Tick Species…</source>
        <translation>Especies…</translation>
    </message>
    <message>
        <source>Gives the selected recordings one label or several.</source>
        <translation>Da una o varias etiquetas a las grabaciones seleccionadas.</translation>
    </message>
    <message>
        <source>None of My Species: Label as &amp;Background</source>
        <translation>Ninguna de mis especies: etiquetar como &amp;fondo</translation>
    </message>
    <message>
        <source>None of Mine</source>
        <translation>Ninguna de las mías</translation>
    </message>
    <message>
        <source>None of your species sings in the selected recordings. They are labelled as background, from which a model learns what to ignore.</source>
        <translation>Ninguna de sus especies canta en las grabaciones seleccionadas. Se etiquetan como fondo, del que un modelo aprende qué ignorar.</translation>
    </message>
    <message>
        <source>Nearest: %1</source>
        <translation>Más cercanas: %1</translation>
    </message>
    <message>
        <source>Some classes were not listened for in files of a low sample rate.</source>
        <translation>Algunas clases no se buscaron en los archivos de baja frecuencia de muestreo.</translation>
    </message>
    <message>
        <source>has no recordings to deposit</source>
        <translation>no tiene grabaciones que depositar</translation>
    </message>
    <message>
        <source>cannot be deposited while audio is missing; find or remove: %1</source>
        <translation>no se puede depositar mientras falte audio; busque o quite: %1</translation>
    </message>
    <message>
        <source>has audio that has changed since it was labelled; open the project and check: %1</source>
        <translation>tiene audio que ha cambiado desde que se etiquetó; abra el proyecto y compruebe: %1</translation>
    </message>
    <message>
        <source>Copying the audio</source>
        <translation>Copiando el audio</translation>
    </message>
    <message>
        <source>Wrote a deposit of %1 and %2 to %3. Add the authors and a licence to its README.txt.</source>
        <translation>Se escribió un depósito de %1 y %2 en %3. Añada los autores y una licencia a su README.txt.</translation>
    </message>
    <message>
        <source>is not an empty folder; choose a new one for the deposit</source>
        <translation>no es una carpeta vacía; elija una nueva para el depósito</translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation>no se puede escribir</translation>
    </message>
    <message>
        <source>has labels for audio that is not in the project, or is there twice (%1)</source>
        <translation>tiene etiquetas de audio que no está en el proyecto, o está dos veces (%1)</translation>
    </message>
    <message>
        <source>Their proposals, which no one has confirmed, are left out: %L1.</source>
        <translation>Sus propuestas, que nadie ha confirmado, se omiten: %L1.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(nada)</translation>
    </message>
    <message>
        <source>added</source>
        <translation>añadido</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>eliminado</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>movido</translation>
    </message>
    <message>
        <source>relabelled</source>
        <translation>reetiquetado</translation>
    </message>
    <message>
        <source>redescribed</source>
        <translation>redescrito</translation>
    </message>
    <message>
        <source>start %1 ms</source>
        <translation>inicio %1 ms</translation>
    </message>
    <message>
        <source>end %1 ms</source>
        <translation>fin %1 ms</translation>
    </message>
    <message>
        <source>song: %1</source>
        <translation>canto: %1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>nota: %1</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Propios</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Del colega</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Emparejados</translation>
    </message>
    <message>
        <source>Onsets differ by (ms)</source>
        <translation>Diferencia de inicios (ms)</translation>
    </message>
    <message>
        <source>Offsets differ by (ms)</source>
        <translation>Diferencia de finales (ms)</translation>
    </message>
    <message>
        <source>Same label</source>
        <translation>Misma etiqueta</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>Kappa de Cohen</translation>
    </message>
    <message>
        <source>Two segments match where they share at least a quarter of the time that they cover together. Edges and labels are those of matched segments: the mean size of the difference, and in brackets the mean of theirs less yours. Kappa needs two labels.</source>
        <translation>Dos segmentos se emparejan si comparten al menos un cuarto del tiempo que cubren juntos. Los bordes y las etiquetas son los de los segmentos emparejados: la diferencia absoluta media y, entre paréntesis, la media de los del colega menos los propios. El kappa requiere dos etiquetas.</translation>
    </message>
    <message>
        <source>All tiers</source>
        <translation>Todas las capas</translation>
    </message>
    <message>
        <source>pulse</source>
        <comment>a tier</comment>
        <translation>pulso</translation>
    </message>
    <message>
        <source>sequence</source>
        <comment>a tier</comment>
        <translation>secuencia</translation>
    </message>
    <message>
        <source>excluded</source>
        <comment>a tier</comment>
        <translation>excluido</translation>
    </message>
    <message>
        <source>Stretches that are marked as excluded are left out of: %1.</source>
        <translation>Se omiten los tramos marcados como excluidos de: %1.</translation>
    </message>
    <message>
        <source>Finding songs</source>
        <translation>Buscando cantos</translation>
    </message>
    <message>
        <source>has changed since it was searched; find the song types again</source>
        <translation>ha cambiado desde la búsqueda; vuelva a buscar los tipos de canto</translation>
    </message>
    <message>
        <source>is damaged, or is not a file of song types that this version can read</source>
        <translation>está dañado o no es un archivo de tipos de canto que esta versión pueda leer</translation>
    </message>
    <message>
        <source>has been replaced by another search; open the project again to see that one</source>
        <translation>ha sido sustituido por otra búsqueda; vuelva a abrir el proyecto para verla</translation>
    </message>
    <message>
        <source>Grouping songs</source>
        <translation>Agrupando cantos</translation>
    </message>
    <message>
        <source>%1, from %2 to %3 s</source>
        <translation>%1, de %2 a %3 s</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Canal %1</translation>
    </message>
    <message>
        <source>fades of %1</source>
        <translation>fundidos de %1</translation>
    </message>
    <message>
        <source>gain %1 dB</source>
        <translation>ganancia %1 dB</translation>
    </message>
    <message>
        <source>%1: a sound file&apos;s name must end in .wav, .flac or .mp3</source>
        <translation>%1: el nombre de un archivo de sonido debe terminar en .wav, .flac o .mp3</translation>
    </message>
    <message>
        <source>This type of file lacks the recording&apos;s rate, and gets %L1 Hz.</source>
        <translation>Este tipo de archivo no admite la frecuencia de muestreo de la grabación y recibe %L1 Hz.</translation>
    </message>
    <message>
        <source>MP3 loses sound above about 20 kHz, and blurs pulses. Measure from WAV or FLAC.</source>
        <translation>MP3 pierde el sonido por encima de unos 20 kHz y difumina los pulsos. Mida en WAV o FLAC.</translation>
    </message>
    <message>
        <source>MP3 blurs pulses. Measure from WAV or FLAC.</source>
        <translation>MP3 difumina los pulsos. Mida en WAV o FLAC.</translation>
    </message>
    <message>
        <source>This type of file cannot hold %1 channels, so they are mixed.</source>
        <translation>Este tipo de archivo no admite %1 canales, por lo que se mezclan.</translation>
    </message>
    <message>
        <source>is a recording, and Tymbal never changes one</source>
        <translation>es una grabación, y Tymbal nunca las modifica</translation>
    </message>
    <message>
        <source>The sound is turned down by %L1 dB, since it would clip.</source>
        <translation>El sonido se atenúa %L1 dB, porque saturaría.</translation>
    </message>
    <message>
        <source>band-pass %1</source>
        <translation>paso banda %1</translation>
    </message>
    <message>
        <source>high-pass %1</source>
        <translation>paso alto %1</translation>
    </message>
    <message>
        <source>low-pass %1</source>
        <translation>paso bajo %1</translation>
    </message>
    <message>
        <source>%1 (fourth-order Butterworth, zero phase, DC removed)</source>
        <translation>%1 (Butterworth de cuarto orden, de fase cero, sin componente continua)</translation>
    </message>
    <message>
        <source>Select the pulses, syllables or echemes that are to be one group.</source>
        <translation>Seleccione los pulsos, sílabas o equemas que formarán un grupo.</translation>
    </message>
    <message>
        <source>These segments have different labels. Give them one, then group.</source>
        <translation>Estos segmentos tienen etiquetas distintas. Deles la misma y luego agrupe.</translation>
    </message>
    <message>
        <source>These lie in the middle of another group. Split or ungroup that one first.</source>
        <translation>Están en medio de otro grupo. Divídalo o desagrúpelo primero.</translation>
    </message>
    <message>
        <source>Labels, places and groups were taken from %1, as far as it gives them.</source>
        <translation>Las etiquetas, los lugares y los grupos se tomaron de %1, en la medida en que los indica.</translation>
    </message>
    <message>
        <source>Sites: %1.</source>
        <translation>Sitios: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no recorder&apos;s clock; write it as local, UTC or +02:00</source>
        <translation>«%1» no es un reloj de grabadora; escriba local, UTC o +02:00</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no latitude; write it as -27.18 or 27.18 S</source>
        <translation>«%1» no es una latitud; escriba -27.18 o 27.18 S</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longitude; write it as -3.70 or 3.70 W</source>
        <translation>«%1» no es una longitud; escriba -3.70 o 3.70 W</translation>
    </message>
    <message>
        <source>on line %1, %2</source>
        <translation>en la línea %1, %2</translation>
    </message>
    <message>
        <source>has no &quot;site&quot; column; its columns are: %1</source>
        <translation>no tiene la columna «site»; sus columnas son: %1</translation>
    </message>
    <message>
        <source>names no site on line %1</source>
        <translation>no nombra ningún sitio en la línea %1</translation>
    </message>
    <message>
        <source>has the site &quot;%1&quot; again on line %2, with other values</source>
        <translation>repite el sitio «%1» en la línea %2, con otros valores</translation>
    </message>
    <message>
        <source>has none of the columns time_zone, clock, latitude and longitude</source>
        <translation>no tiene ninguna de las columnas time_zone, clock, latitude y longitude</translation>
    </message>
    <message>
        <source>Echemes a second within sequences: 1 over the mean echeme period.</source>
        <translation>Equemas por segundo dentro de las secuencias: 1 entre su periodo medio.</translation>
    </message>
    <message>
        <source>From an echeme&apos;s onset to the next onset in the same sequence.</source>
        <translation>Del inicio de un equema al siguiente inicio en la misma secuencia.</translation>
    </message>
    <message>
        <source>From an echeme&apos;s offset to the next onset in the same sequence.</source>
        <translation>Del final de un equema al siguiente inicio en la misma secuencia.</translation>
    </message>
    <message>
        <source>Pulse rate</source>
        <translation>Tasa de pulsos</translation>
    </message>
    <message>
        <source>Pulses a second within syllables: 1 over the mean pulse period.</source>
        <translation>Pulsos por segundo dentro de las sílabas: 1 entre el periodo medio del pulso.</translation>
    </message>
    <message>
        <source>Pulse period</source>
        <translation>Periodo del pulso</translation>
    </message>
    <message>
        <source>From a pulse&apos;s onset to the next onset in the same syllable.</source>
        <translation>Del inicio de un pulso al siguiente inicio en la misma sílaba.</translation>
    </message>
    <message>
        <source>Pulse duration</source>
        <translation>Duración del pulso</translation>
    </message>
    <message>
        <source>From a pulse&apos;s onset to its offset.</source>
        <translation>Del inicio de un pulso a su final.</translation>
    </message>
    <message>
        <source>Pulse gap</source>
        <translation>Intervalo entre pulsos</translation>
    </message>
    <message>
        <source>From a pulse&apos;s offset to the next onset in the same syllable.</source>
        <translation>Del final de un pulso al siguiente inicio en la misma sílaba.</translation>
    </message>
    <message>
        <source>Pulse duty cycle</source>
        <translation>Ciclo de trabajo del pulso</translation>
    </message>
    <message>
        <source>The share of the pulse period that sounds, from 0 to 1.</source>
        <translation>La parte del periodo del pulso que suena, de 0 a 1.</translation>
    </message>
    <message>
        <source>Pulses per syllable</source>
        <translation>Pulsos por sílaba</translation>
    </message>
    <message>
        <source>How many pulses have their middle in a syllable.</source>
        <translation>Cuántos pulsos tienen su centro en una sílaba.</translation>
    </message>
    <message>
        <source>Sequence rate</source>
        <translation>Tasa de secuencias</translation>
    </message>
    <message>
        <source>Sequences a second: 1 over the mean sequence period.</source>
        <translation>Secuencias por segundo: 1 entre el periodo medio de la secuencia.</translation>
    </message>
    <message>
        <source>Sequence period</source>
        <translation>Periodo de la secuencia</translation>
    </message>
    <message>
        <source>From a sequence&apos;s onset to the next sequence&apos;s onset.</source>
        <translation>Del inicio de una secuencia al inicio de la siguiente.</translation>
    </message>
    <message>
        <source>Sequence duration</source>
        <translation>Duración de la secuencia</translation>
    </message>
    <message>
        <source>From a sequence&apos;s onset to its offset.</source>
        <translation>Del inicio de una secuencia a su final.</translation>
    </message>
    <message>
        <source>Sequence gap</source>
        <translation>Intervalo entre secuencias</translation>
    </message>
    <message>
        <source>From a sequence&apos;s offset to the next sequence&apos;s onset.</source>
        <translation>Del final de una secuencia al inicio de la siguiente.</translation>
    </message>
    <message>
        <source>Sequence duty cycle</source>
        <translation>Ciclo de trabajo de la secuencia</translation>
    </message>
    <message>
        <source>The share of the sequence period that the sequence fills, from 0 to 1.</source>
        <translation>La parte del periodo que ocupa la secuencia, de 0 a 1.</translation>
    </message>
    <message>
        <source>Echemes per sequence</source>
        <translation>Equemas por secuencia</translation>
    </message>
    <message>
        <source>How many echemes have their middle in a sequence.</source>
        <translation>Cuántos equemas tienen su centro en una secuencia.</translation>
    </message>
    <message>
        <source>Rate on your tier</source>
        <translation>Tasa en su capa</translation>
    </message>
    <message>
        <source>Segments a second on a tier of your own: 1 over their mean period.</source>
        <translation>Segmentos por segundo en su capa: 1 entre su periodo medio.</translation>
    </message>
    <message>
        <source>Period on your tier</source>
        <translation>Periodo en su capa</translation>
    </message>
    <message>
        <source>From an onset to the next on a tier of your own.</source>
        <translation>De un inicio al siguiente en su capa.</translation>
    </message>
    <message>
        <source>Duration on your tier</source>
        <translation>Duración en su capa</translation>
    </message>
    <message>
        <source>From onset to offset on a tier of your own.</source>
        <translation>Del inicio al final en su capa.</translation>
    </message>
    <message>
        <source>Gap on your tier</source>
        <translation>Intervalo en su capa</translation>
    </message>
    <message>
        <source>From an offset to the next onset on a tier of your own.</source>
        <translation>De un final al siguiente inicio en su capa.</translation>
    </message>
    <message>
        <source>Duty cycle on your tier</source>
        <translation>Ciclo de trabajo en su capa</translation>
    </message>
    <message>
        <source>The share of the period that is filled on a tier of your own, from 0 to 1.</source>
        <translation>La parte ocupada del periodo en su capa, de 0 a 1.</translation>
    </message>
    <message>
        <source>Lower band limit</source>
        <translation>Límite inferior de la banda</translation>
    </message>
    <message>
        <source>The frequency below which 5% of the song&apos;s power lies.</source>
        <translation>La frecuencia por debajo de la cual está el 5 % de la potencia del canto.</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>Cuartil inferior</translation>
    </message>
    <message>
        <source>The frequency below which 25% of the song&apos;s power lies.</source>
        <translation>La frecuencia por debajo de la cual está el 25 % de la potencia del canto.</translation>
    </message>
    <message>
        <source>Median frequency</source>
        <translation>Frecuencia mediana</translation>
    </message>
    <message>
        <source>The frequency below which 50% of the song&apos;s power lies.</source>
        <translation>La frecuencia por debajo de la cual está el 50 % de la potencia del canto.</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>Cuartil superior</translation>
    </message>
    <message>
        <source>The frequency below which 75% of the song&apos;s power lies.</source>
        <translation>La frecuencia por debajo de la cual está el 75 % de la potencia del canto.</translation>
    </message>
    <message>
        <source>Upper band limit</source>
        <translation>Límite superior de la banda</translation>
    </message>
    <message>
        <source>The frequency below which 95% of the song&apos;s power lies.</source>
        <translation>La frecuencia por debajo de la cual está el 95 % de la potencia del canto.</translation>
    </message>
    <message>
        <source>has no confirmed segments on a tier of your own called &quot;%1&quot;</source>
        <translation>no tiene segmentos confirmados en su capa «%1»</translation>
    </message>
    <message>
        <source>population not given</source>
        <translation>población no indicada</translation>
    </message>
    <message>
        <source>Calling song</source>
        <translation>Canto de llamada</translation>
    </message>
    <message>
        <source>Values are mean ± SD (range; n).</source>
        <translation>Los valores son media ± DE (rango; n).</translation>
    </message>
    <message>
        <source>Mean, sample standard deviation (SD) and range are those of all the single syllables, echemes or other elements measured in an individual&apos;s recordings, and n is their number. For temperatures they are those of its recordings.</source>
        <translation>La media, la desviación estándar muestral (DE) y el rango son los de todas las sílabas, equemas u otros elementos medidos en las grabaciones de un individuo, y n es su número. En las temperaturas son los de sus grabaciones.</translation>
    </message>
    <message>
        <source>Each individual gives one value, the mean of all the syllables, echemes or other elements measured in its recordings. Mean and sample standard deviation (SD) are those of these values, and n is the number of individuals. The range is that of all the single elements measured; for temperatures, that of the recordings.</source>
        <translation>Cada individuo aporta un valor, la media de todas las sílabas, equemas u otros elementos medidos en sus grabaciones. La media y la desviación estándar muestral (DE) son las de estos valores, y n es el número de individuos. El rango es el de todos los elementos medidos; en las temperaturas, el de las grabaciones.</translation>
    </message>
    <message>
        <source>An individual&apos;s mean rate is 1 / its mean period.</source>
        <translation>La tasa media de un individuo es 1 / su periodo medio.</translation>
    </message>
    <message>
        <source>An individual&apos;s mean duty cycle is 1 − its mean gap / its mean period.</source>
        <translation>El ciclo de trabajo medio de un individuo es 1 − su pausa media / su periodo medio.</translation>
    </message>
    <message>
        <source>Recordings with the same specimen number or, lacking one, of the same group count as one individual. Doubtful songs are left out, and songs of no stated type count as calling songs.</source>
        <translation>Las grabaciones con el mismo número de ejemplar o, a falta de él, del mismo grupo cuentan como un individuo. Los cantos dudosos se omiten, y los de tipo no indicado cuentan como cantos de llamada.</translation>
    </message>
    <message>
        <source>Individuals</source>
        <translation>Individuos</translation>
    </message>
    <message>
        <source>Echemes measured</source>
        <translation>Equemas medidos</translation>
    </message>
    <message>
        <source>Syllables measured</source>
        <translation>Sílabas medidas</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Air temperature</source>
        <translation>Temperatura del aire</translation>
    </message>
    <message>
        <source>Temperature in the recorder</source>
        <translation>Temperatura en la grabadora</translation>
    </message>
    <message>
        <source>its plates are damaged, or from a newer version of Tymbal</source>
        <translation>sus láminas están dañadas o son de una versión más reciente de Tymbal</translation>
    </message>
    <message>
        <source>all of it is excluded</source>
        <translation>está excluida por completo</translation>
    </message>
    <message>
        <source>There is no song to make a plate of.</source>
        <translation>No hay ningún canto con el que hacer una lámina.</translation>
    </message>
    <message>
        <source>%1 pulse</source>
        <translation>%1 pulso</translation>
    </message>
    <message>
        <source>%1 pulses</source>
        <translation>%1 pulsos</translation>
    </message>
    <message>
        <source>%1 sequence</source>
        <translation>%1 secuencia</translation>
    </message>
    <message>
        <source>%1 sequences</source>
        <translation>%1 secuencias</translation>
    </message>
    <message>
        <source>higher taxa only</source>
        <translation>solo taxones superiores</translation>
    </message>
    <message>
        <source>%1 not known</source>
        <translation>%1: sin determinar</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Hours from sunset</source>
        <translation>Horas desde la puesta de sol</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noche</translation>
    </message>
    <message>
        <source>%1, of verified records only, so it also depends on which were reviewed.</source>
        <translation>%1, solo de registros verificados, por lo que también depende de cuáles se revisaron.</translation>
    </message>
    <message>
        <source>%1, of verified records and of a model&apos;s detections that pass the thresholds.</source>
        <translation>%1, de registros verificados y de las detecciones de un modelo que superan los umbrales.</translation>
    </message>
    <message>
        <source>%1, of verified records and of all a model&apos;s unreviewed detections.</source>
        <translation>%1, de registros verificados y de todas las detecciones sin revisar de un modelo.</translation>
    </message>
    <message>
        <source>The bars show the time recorded.</source>
        <translation>Las barras muestran el tiempo grabado.</translation>
    </message>
    <message>
        <source>An hour is named for its start.</source>
        <translation>Cada hora se nombra por su inicio.</translation>
    </message>
    <message>
        <source>A night runs from noon to noon, and has the date of its evening.</source>
        <translation>Una noche va de mediodía a mediodía y lleva la fecha de su tarde.</translation>
    </message>
    <message>
        <source>An upright line stands for time with no recording.</source>
        <translation>Una línea vertical representa un periodo sin grabación.</translation>
    </message>
    <message>
        <source>Left out, since this time is not known for them: %1.</source>
        <translation>Se excluye, por no conocerse esta hora: %1.</translation>
    </message>
    <message>
        <source>Songs that were named less exactly share one row.</source>
        <translation>Los cantos identificados con menos precisión comparten una fila.</translation>
    </message>
    <message>
        <source>No time zone is known for %1, so times are taken as local.</source>
        <translation>No se conoce la zona horaria de %1, así que las horas se toman como locales.</translation>
    </message>
    <message>
        <source>No time zone is known for %1, so local time is estimated from UTC and the longitude.</source>
        <translation>No se conoce la zona horaria de %1, así que la hora local se estima a partir de UTC y la longitud.</translation>
    </message>
    <message>
        <source>No time zone is known for %1, so hours are in UTC, and nights may be cut or dated wrongly.</source>
        <translation>No se conoce la zona horaria de %1, así que las horas están en UTC y las noches pueden estar mal cortadas o mal fechadas.</translation>
    </message>
    <message>
        <source>Left out, for want of a position, a time zone or a sunset: %1.</source>
        <translation>Se excluye, por falta de posición, zona horaria o puesta de sol: %1.</translation>
    </message>
    <message>
        <source>Left out of the hours, for want of a time zone: %1.</source>
        <translation>Se excluye de las horas, por falta de zona horaria: %1.</translation>
    </message>
    <message>
        <source>%1 occurrence was written.</source>
        <translation>Se escribió %1 registro de presencia.</translation>
    </message>
    <message>
        <source>%1 occurrences were written.</source>
        <translation>Se escribieron %1 registros de presencia.</translation>
    </message>
    <message>
        <source>These were taken for scientific names by their form or rank, so check them: %1.</source>
        <translation>Estos se tomaron por nombres científicos por su forma o rango; compruébelos: %1.</translation>
    </message>
    <message>
        <source>Left out, since they are no scientific names and lie under none: %1.</source>
        <translation>Se excluyen, por no ser nombres científicos ni depender de ninguno: %1.</translation>
    </message>
    <message>
        <source>Occurrences left out, for want of a date: %L1.</source>
        <translation>Registros de presencia excluidos por no tener fecha: %L1.</translation>
    </message>
    <message>
        <source>No position is known for %1.</source>
        <translation>No se conoce la posición de %1.</translation>
    </message>
    <message>
        <source>No time zone is known for %1, so times there have no offset from UTC.</source>
        <translation>No se conoce la zona horaria de %1, así que sus horas no llevan desfase respecto a UTC.</translation>
    </message>
    <message>
        <source>Rows in which &quot;detected&quot; is empty, until one detection is verified or all are rejected: %L1.</source>
        <translation>Filas en las que «detected» queda vacío hasta que se verifique una detección o se rechacen todas: %L1.</translation>
    </message>
    <message>
        <source>The model did not listen for these, so they have no zeros: %1.</source>
        <translation>El modelo no buscó estas etiquetas, así que no tienen ceros: %1.</translation>
    </message>
    <message>
        <source>Left out, as they may each be several species: %1.</source>
        <translation>Se excluyen, porque cada una puede abarcar varias especies: %1.</translation>
    </message>
    <message>
        <source>Recorded, %1</source>
        <translation>Grabado, %1</translation>
    </message>
    <message>
        <source>We analysed %1 (%2 in all, sampled at %3 kHz) from %4.</source>
        <translation>Analizamos %1 (%2 en total, con muestreo a %3 kHz) de %4.</translation>
    </message>
    <message>
        <source>%1 site</source>
        <translation>%1 sitio</translation>
    </message>
    <message>
        <source>%1 sites</source>
        <translation>%1 sitios</translation>
    </message>
    <message>
        <source>They covered %1, from %2 to %3.</source>
        <translation>Abarcaron %1, del %2 al %3.</translation>
    </message>
    <message>
        <source>%1 site-day</source>
        <translation>%1 día-sitio</translation>
    </message>
    <message>
        <source>%1 site-days</source>
        <translation>%1 días-sitio</translation>
    </message>
    <message>
        <source>%1 site-night</source>
        <translation>%1 noche-sitio</translation>
    </message>
    <message>
        <source>%1 site-nights</source>
        <translation>%1 noches-sitio</translation>
    </message>
    <message>
        <source>A day ran from midnight to midnight (%1).</source>
        <translation>Cada día fue de medianoche a medianoche (%1).</translation>
    </message>
    <message>
        <source>A night ran from noon to noon (%1), and was named for its evening.</source>
        <translation>Cada noche fue de mediodía a mediodía (%1) y llevó la fecha de su tarde.</translation>
    </message>
    <message>
        <source>Sunset was calculated for each site and night, for a level horizon (Meeus, 1998).</source>
        <translation>La puesta de sol se calculó para cada sitio y noche, con horizonte llano (Meeus, 1998).</translation>
    </message>
    <message>
        <source>A further %1 could not be analysed, and added no effort.</source>
        <translation>No se pudo analizar, ni cuenta como esfuerzo: %1.</translation>
    </message>
    <message>
        <source>Songs were detected and named with Tymbal %1, by a model of %2.</source>
        <translation>Los cantos se detectaron e identificaron con Tymbal %1, mediante un modelo de %2.</translation>
    </message>
    <message>
        <source>This was Tymbal&apos;s field model, a neural network, listening to %1.</source>
        <translation>Se trató del modelo de campo de Tymbal, una red neuronal, en la banda de %1.</translation>
    </message>
    <message>
        <source>It had the recipe &quot;%1&quot; and the classifier &quot;%2&quot;, and listened to %3.</source>
        <translation>Usó la receta «%1» y el clasificador «%2», en la banda de %3.</translation>
    </message>
    <message>
        <source>It was trained on %1, with %2 of labelled song.</source>
        <translation>Se entrenó con %1, con %2 de canto etiquetado.</translation>
    </message>
    <message>
        <source>A recording counted as effort only for the classes whose songs its sample rate could hold.</source>
        <translation>Cada grabación contó como esfuerzo solo para las clases cuyo canto cabía en su frecuencia de muestreo.</translation>
    </message>
    <message>
        <source>Detections with a confidence below %1 were discarded.</source>
        <translation>Se descartaron las detecciones con una confianza inferior a %1.</translation>
    </message>
    <message>
        <source>at a threshold of %1, %2, n = %3</source>
        <translation>con un umbral de %1, %2, n = %3</translation>
    </message>
    <message>
        <source>To validate a class, we reviewed a sample of its detections, drawn across their scores and kept out of training, and fitted the chance of being right against the score by logistic regression (Wood and Kahl, 2024).</source>
        <translation>Para validar una clase, revisamos una muestra de sus detecciones, tomada en todo el rango de puntuaciones y excluida del entrenamiento, y ajustamos la probabilidad de acierto frente a la puntuación por regresión logística (Wood y Kahl, 2024).</translation>
    </message>
    <message>
        <source>Thresholds were set where that chance reached %1.</source>
        <translation>Los umbrales se fijaron donde esa probabilidad alcanzó %1.</translation>
    </message>
    <message>
        <source>The precision of the detections that passed, with its 95% interval and the size of the sample, was: %1.</source>
        <translation>La precisión de las detecciones retenidas, con su intervalo del 95 % y el tamaño de la muestra, fue: %1.</translation>
    </message>
    <message>
        <source>Precision is the share of the sample that was right, weighted by the sizes of its strata.</source>
        <translation>La precisión es la proporción correcta de la muestra, ponderada por el tamaño de sus estratos.</translation>
    </message>
    <message>
        <source>These precisions are for the validated thresholds, not for the higher one that was applied.</source>
        <translation>Estas precisiones corresponden a los umbrales validados, no al más alto que se aplicó.</translation>
    </message>
    <message>
        <source>No threshold gave the wanted precision for %1, so only verified records of these were counted.</source>
        <translation>Ningún umbral dio la precisión deseada para %1, por lo que solo se contaron sus registros verificados.</translation>
    </message>
    <message>
        <source>No validated threshold was applied to %1, so their unreviewed detections may be wrong.</source>
        <translation>No se aplicó ningún umbral validado a %1, por lo que sus detecciones sin revisar pueden ser erróneas.</translation>
    </message>
    <message>
        <source>Precision was not validated for %1, so their unreviewed detections may be wrong.</source>
        <translation>No se validó la precisión para %1, por lo que sus detecciones sin revisar pueden ser erróneas.</translation>
    </message>
    <message>
        <source>Only records that a person had verified were counted (%1 verified, %2 rejected, %3 not reviewed).</source>
        <translation>Solo se contaron los registros verificados por una persona (verificados: %1, rechazados: %2, sin revisar: %3).</translation>
    </message>
    <message>
        <source>No record was verified by a person.</source>
        <translation>Ningún registro fue verificado por una persona.</translation>
    </message>
    <message>
        <source>A person&apos;s verdict counted over any threshold: %1 of the %2 records were verified, and rejected detections (%3) were left out.</source>
        <translation>El veredicto de una persona prevaleció sobre cualquier umbral: se verificaron %1 de los %2 registros y se excluyeron las detecciones rechazadas (%3).</translation>
    </message>
    <message>
        <source>Recall in the field was not measured here, so a species that was not detected may have been present.</source>
        <translation>Aquí no se midió la sensibilidad en el campo, por lo que una especie no detectada pudo estar presente.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Nights</source>
        <translation>Noches</translation>
    </message>
    <message>
        <source>Sites and effort</source>
        <translation>Sitios y esfuerzo</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zona horaria</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horas</translation>
    </message>
    <message>
        <source>verified only</source>
        <translation>solo verificados</translation>
    </message>
    <message>
        <source>not validated</source>
        <translation>sin validar</translation>
    </message>
    <message>
        <source>Records by label</source>
        <translation>Registros por etiqueta</translation>
    </message>
    <message>
        <source>Hours listened</source>
        <translation>Horas de escucha</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verificados</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Sitios</translation>
    </message>
    <message>
        <source>Precision is that of the detections which pass the threshold, with its 95% interval. The last column counts a date once for each site.</source>
        <translation>La precisión es la de las detecciones que superan el umbral, con su intervalo del 95 %. La última columna cuenta cada fecha una vez por sitio.</translation>
    </message>
    <message>
        <source>A dash means that the label was not listened for there.</source>
        <translation>Un guion indica que allí no se buscó la etiqueta.</translation>
    </message>
    <message>
        <source>Acoustic survey</source>
        <translation>Muestreo acústico</translation>
    </message>
    <message>
        <source>The survey is unfinished, so this covers only a part of its recordings.</source>
        <translation>El muestreo está sin terminar, así que esto solo abarca una parte de sus grabaciones.</translation>
    </message>
    <message>
        <source>The model&apos;s file was %1, with the SHA-256 digest %2.</source>
        <translation>El archivo del modelo fue %1, con el resumen SHA-256 %2.</translation>
    </message>
    <message>
        <source>This survey did not keep it. The model&apos;s file had the SHA-256 digest %1.</source>
        <translation>Este muestreo no la guardó. El archivo del modelo tenía el resumen SHA-256 %1.</translation>
    </message>
    <message>
        <source>recorders&apos; clocks shifted by %1 h</source>
        <translation>relojes de las grabadoras desplazados %1 h</translation>
    </message>
    <message>
        <source>%1, from the longitude</source>
        <translation>%1, según la longitud</translation>
    </message>
    <message>
        <source>UTC, local zone not known</source>
        <translation>UTC, zona local desconocida</translation>
    </message>
    <message>
        <source>recorders&apos; clocks, zone not known</source>
        <translation>relojes de las grabadoras, zona desconocida</translation>
    </message>
    <message>
        <source>each site&apos;s local time</source>
        <translation>hora local de cada sitio</translation>
    </message>
    <message>
        <source>local time, estimated where no zone is known</source>
        <translation>hora local, estimada si se desconoce la zona</translation>
    </message>
    <message>
        <source>local time where it is known, else UTC</source>
        <translation>hora local si se conoce; si no, UTC</translation>
    </message>
    <message>
        <source>No recording is at these sites of the table: %1. The survey&apos;s sites are: %2.</source>
        <translation>No hay grabaciones de estos sitios de la tabla: %1. Los sitios del muestreo son: %2.</translation>
    </message>
    <message>
        <source>Verified records that are kept, but in no result until their recordings are surveyed: %L1.</source>
        <translation>Registros verificados que se conservan, pero no figuran en ningún resultado hasta que se analicen sus grabaciones: %L1.</translation>
    </message>
    <message>
        <source>Moved or renamed, and known by their sound: %1.</source>
        <translation>Movidos o renombrados, y reconocidos por su sonido: %1.</translation>
    </message>
    <message>
        <source>Out of reach, and kept with their results: %1.</source>
        <translation>Inaccesibles, y conservados con sus resultados: %1.</translation>
    </message>
    <message>
        <source>The validated thresholds were those of the earlier survey, and no longer hold. Validate this one.</source>
        <translation>Los umbrales validados eran los del muestreo anterior y ya no valen. Valide este.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>this survey has no such detection; the sheet is of another model, or its id, start_s or label was changed</source>
        <translation>este muestreo no tiene esa detección; la hoja es de otro modelo, o se cambió su id, start_s o label</translation>
    </message>
    <message>
        <source>the verdict must be right, wrong or unsure, not &quot;%1&quot;</source>
        <translation>el veredicto debe ser right, wrong o unsure, no «%1»</translation>
    </message>
    <message>
        <source>an earlier line has another verdict on this detection</source>
        <translation>una línea anterior tiene otro veredicto sobre esta detección</translation>
    </message>
    <message>
        <source>the project %1 has another verdict on this detection; change it there</source>
        <translation>el proyecto %1 tiene otro veredicto sobre esta detección; cámbielo allí</translation>
    </message>
    <message>
        <source>There is no sample: every unreviewed detection is in a recording that trained the model.</source>
        <translation>No hay muestra: todas las detecciones sin revisar están en grabaciones que entrenaron el modelo.</translation>
    </message>
    <message>
        <source>There is no sample: every detection has been reviewed.</source>
        <translation>No hay muestra: todas las detecciones se han revisado.</translation>
    </message>
    <message>
        <source>A threshold takes at least %1 verdicts, and there are %2. Review the sample.</source>
        <translation>Un umbral requiere al menos %1 veredictos, y hay %2. Revise la muestra.</translation>
    </message>
    <message>
        <source>The sample is too small: a threshold takes at least %1 verdicts. Draw a larger one.</source>
        <translation>La muestra es demasiado pequeña: un umbral requiere al menos %1 veredictos. Extraiga una mayor.</translation>
    </message>
    <message>
        <source>There are too few detections for a threshold. The sample has them all, so review it.</source>
        <translation>Hay muy pocas detecciones para un umbral. La muestra las contiene todas: revísela.</translation>
    </message>
    <message>
        <source>There are too few detections for a threshold. The sample had them all, and is reviewed.</source>
        <translation>Hay muy pocas detecciones para un umbral. La muestra las contenía todas y está revisada.</translation>
    </message>
    <message>
        <source>No threshold reaches %1, so only verified records count. Retrain the model, or ask for less.</source>
        <translation>Ningún umbral alcanza %1, así que solo cuentan los registros verificados. Reentrene el modelo o pida menos.</translation>
    </message>
    <message>
        <source>This sample shows no threshold that reaches %1, so only verified records count. A larger sample may find one.</source>
        <translation>Esta muestra no indica ningún umbral que alcance %1, así que solo cuentan los registros verificados. Una muestra mayor quizá lo encuentre.</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>no alcanzado</translation>
    </message>
    <message>
        <source>Of all its detections, %1 are right.</source>
        <translation>De todas sus detecciones, %1 son correctas.</translation>
    </message>
    <message>
        <source>From a confidence of %1, %2 of detections are right, by %3 verdicts.</source>
        <translation>A partir de una confianza de %1, %2 de las detecciones son correctas, según %3 veredictos.</translation>
    </message>
    <message>
        <source>It may still be below %1; more verdicts would narrow that.</source>
        <translation>Aún puede estar por debajo de %1; más veredictos lo acotarían.</translation>
    </message>
    <message>
        <source>Left out as undecided: %L1.</source>
        <translation>Excluidas por indecisas: %L1.</translation>
    </message>
    <message>
        <source>Detections that were found after the sample was drawn, and that it does not speak for: %L1. Draw it again.</source>
        <translation>Detecciones halladas después de extraer la muestra, a las que no representa: %L1. Extráigala de nuevo.</translation>
    </message>
    <message>
        <source>This model does not say which recordings trained it, so only those known to have labels or reviews were kept out of the sample. Retrain it to be sure.</source>
        <translation>Este modelo no indica qué grabaciones lo entrenaron, así que solo se excluyeron de la muestra las que tienen etiquetas o revisiones conocidas. Reentrénelo para estar seguro.</translation>
    </message>
    <message>
        <source>The chance that a detection is right, by logistic regression on the logit of its confidence, with a 95% band. Dots are a random sample, stratified by confidence, judged right (above) or wrong (below). The dashed line is the wanted precision of %1, and the upright line the threshold. Each precision is that of the detections which pass, or without a threshold of all, with its 95% interval; n counts all that were judged.</source>
        <translation>La probabilidad de que una detección sea correcta, por regresión logística sobre el logit de su confianza, con una banda del 95 %. Los puntos son una muestra aleatoria, estratificada por confianza, juzgada correcta (arriba) o errónea (abajo). La línea discontinua es la precisión deseada de %1, y la línea vertical, el umbral. Cada precisión es la de las detecciones que superan el umbral o, sin umbral, la de todas, con su intervalo del 95 %; n cuenta todas las juzgadas.</translation>
    </message>
    <message>
        <source>All frequencies</source>
        <translation>Todas las frecuencias</translation>
    </message>
    <message>
        <source>Hour, local time</source>
        <translation>Hora local</translation>
    </message>
    <message>
        <source>Hour, by longitude</source>
        <translation>Hora según la longitud</translation>
    </message>
    <message>
        <source>Hour, UTC</source>
        <translation>Hora UTC</translation>
    </message>
    <message>
        <source>Song for each hour recorded. Grey hours were not recorded.</source>
        <translation>Canto por hora grabada. Las horas en gris no se grabaron.</translation>
    </message>
    <message>
        <source>The highest bar is the hour from %1:00, with song in %2% of the time recorded.</source>
        <translation>La barra más alta es la hora que empieza a las %1:00, con canto en el %2 % del tiempo grabado.</translation>
    </message>
    <message>
        <source>Recordings left out, since their time is not known in the same way: %L1.</source>
        <translation>Grabaciones excluidas, cuya hora no se conoce del mismo modo: %L1.</translation>
    </message>
    <message>
        <source>The recordings have no clock times.</source>
        <translation>Las grabaciones no tienen hora.</translation>
    </message>
    <message>
        <source>specimen %1</source>
        <translation>ejemplar %1</translation>
    </message>
    <message>
        <source>individual %1</source>
        <translation>individuo %1</translation>
    </message>
    <message>
        <source>population %1</source>
        <translation>población %1</translation>
    </message>
    <message>
        <source>recorded by %1</source>
        <translation>grabado por %1</translation>
    </message>
    <message>
        <source>%1 inside the recorder</source>
        <translation>%1 dentro de la grabadora</translation>
    </message>
    <message>
        <source>synthetic song</source>
        <translation>canto sintético</translation>
    </message>
    <message>
        <source>%1, channels mixed</source>
        <translation>%1, canales mezclados</translation>
    </message>
    <message>
        <source>%1, channel %2</source>
        <translation>%1, canal %2</translation>
    </message>
    <message>
        <source>Songs shown as %1.</source>
        <translation>Cantos representados como %1.</translation>
    </message>
    <message>
        <source>Width of panels: %1.</source>
        <translation>Anchura de los paneles: %1.</translation>
    </message>
    <message>
        <source>Scale bars: %1.</source>
        <translation>Barras de escala: %1.</translation>
    </message>
    <message>
        <source>Brackets mark the parts that are enlarged.</source>
        <translation>Los corchetes marcan las partes ampliadas.</translation>
    </message>
    <message>
        <source>Each oscillogram is scaled to its own peak.</source>
        <translation>Cada oscilograma está normalizado a su propio máximo.</translation>
    </message>
    <message>
        <source>Spectrograms: %1.</source>
        <translation>Espectrogramas: %1.</translation>
    </message>
    <message>
        <source>Mean power spectra, each relative to its own peak: %1.</source>
        <translation>Espectros de potencia medios, cada uno relativo a su propio máximo: %1.</translation>
    </message>
    <message>
        <source>Filter: %1.</source>
        <translation>Filtro: %1.</translation>
    </message>
    <message>
        <source>Sample rate: %1.</source>
        <translation>Frecuencia de muestreo: %1.</translation>
    </message>
    <message>
        <source>oscillograms</source>
        <translation>oscilogramas</translation>
    </message>
    <message>
        <source>spectrograms</source>
        <translation>espectrogramas</translation>
    </message>
    <message>
        <source>power spectra</source>
        <translation>espectros de potencia</translation>
    </message>
    <message>
        <source>%1, showing %2 dB below the peak</source>
        <translation>%1, hasta %2 dB por debajo del máximo</translation>
    </message>
    <message>
        <source>none</source>
        <comment>of filters</comment>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>row %1, panel %2</source>
        <translation>fila %1, panel %2</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Relative level (dB)</source>
        <translation>Nivel relativo (dB)</translation>
    </message>
    <message>
        <source>The sound cannot be read</source>
        <translation>No se puede leer el sonido</translation>
    </message>
    <message>
        <source>The plate has no panels.</source>
        <translation>La lámina no tiene paneles.</translation>
    </message>
    <message>
        <source> kHz</source>
        <translation> kHz</translation>
    </message>
    <message>
        <source>%1; the commonest %2 of %3 labels</source>
        <translation>%1; las %2 etiquetas más frecuentes de %3</translation>
    </message>
    <message>
        <source>Chance of being right</source>
        <translation>Probabilidad de acierto</translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>Filter (Hz)</source>
        <translation>Filtro (Hz)</translation>
    </message>
    <message>
        <source>Write the filter in Hz: 2000- for a high-pass, 0-15000 for a low-pass, or 2000-15000.</source>
        <translation>Escriba el filtro en Hz: 2000- para un paso alto, 0-15000 para un paso bajo, o 2000-15000.</translation>
    </message>
    <message>
        <source>Spectrogram, %1: %2.</source>
        <translation>Espectrograma, %1: %2.</translation>
    </message>
    <message>
        <source>Mean power spectrum, %1: %2.</source>
        <translation>Espectro de potencia medio, %1: %2.</translation>
    </message>
    <message>
        <source>%1 window of %2 samples, FFT size %3, %4% overlap</source>
        <translation>ventana %1 de %2 muestras, FFT de %3 puntos, solapamiento del %4 %</translation>
    </message>
    <message>
        <source>%1 window of %2 samples, FFT size %3, at least 50% overlap</source>
        <translation>ventana %1 de %2 muestras, FFT de %3 puntos, solapamiento de al menos el 50 %</translation>
    </message>
    <message>
        <source>%1, in pieces spread evenly over the stretch</source>
        <translation>%1, en trozos repartidos uniformemente por el tramo</translation>
    </message>
    <message>
        <source>Take as syllables the rhythm whose period is nearest to this.</source>
        <translation>Tomar como sílabas el ritmo cuyo periodo sea más cercano a este.</translation>
    </message>
    <message>
        <source>Take as echemes the groups whose duration is nearest to this.</source>
        <translation>Tomar como equemas los grupos cuya duración sea más cercana a esta.</translation>
    </message>
    <message>
        <source>THEIRS is one project, or any number of label files</source>
        <translation>THEIRS es un proyecto, o cualquier número de archivos de etiquetas</translation>
    </message>
    <message>
        <source>give your project or label file, and then your colleague&apos;s</source>
        <translation>indique su proyecto o archivo de etiquetas, y después el de su colega</translation>
    </message>
    <message>
        <source>--audio is needed where MINE is a label file, and only there</source>
        <translation>--audio es necesario cuando MINE es un archivo de etiquetas, y solo entonces</translation>
    </message>
    <message>
        <source>has no confirmed segments on these recordings</source>
        <translation>no tiene segmentos confirmados en estas grabaciones</translation>
    </message>
    <message>
        <source>%1 difference</source>
        <translation>%1 diferencia</translation>
    </message>
    <message>
        <source>%1 differences</source>
        <translation>%1 diferencias</translation>
    </message>
    <message>
        <source>List how a colleague&apos;s project or label files differ from yours, and print the agreement.</source>
        <translation>Listar en qué difieren de los suyos el proyecto o las etiquetas de un colega, y mostrar la concordancia.</translation>
    </message>
    <message>
        <source>The labelled file or folder, where MINE is a label file. May be repeated.</source>
        <translation>El archivo o la carpeta etiquetados, cuando MINE es un archivo de etiquetas. Puede repetirse.</translation>
    </message>
    <message>
        <source>The colleague&apos;s name, for changes that do not say who made them.</source>
        <translation>El nombre del colega, para los cambios que no indican quién los hizo.</translation>
    </message>
    <message>
        <source>Gather a project&apos;s audio, labels, measurements and settings for an archive.</source>
        <translation>Reunir el audio, las etiquetas, las medidas y los ajustes de un proyecto para un repositorio.</translation>
    </message>
    <message>
        <source>A new or empty folder.</source>
        <translation>Una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>is unfinished, so only a part of its recordings was searched</source>
        <translation>está sin terminar, así que solo se buscó en parte de sus grabaciones</translation>
    </message>
    <message>
        <source>Songs: %L1. Types: %L2. Songs of no type: %L3. Searched: %4 (%5).</source>
        <translation>Cantos: %L1. Tipos: %L2. Cantos sin tipo: %L3. Se buscó en %4 (%5).</translation>
    </message>
    <message>
        <source>A survey takes no folders, no --model and no --time-expansion</source>
        <translation>Un muestreo no admite carpetas, ni --model ni --time-expansion</translation>
    </message>
    <message>
        <source>--types needs a file of its own, not %1</source>
        <translation>--types necesita un archivo propio, no %1</translation>
    </message>
    <message>
        <source>Find the singers in unlabelled recordings, or a survey&apos;s unknown ones, and group them into song types.</source>
        <translation>Buscar los cantores de grabaciones sin etiquetar, o los desconocidos de un muestreo, y agruparlos en tipos de canto.</translation>
    </message>
    <message>
        <source>The table of songs.</source>
        <translation>La tabla de cantos.</translation>
    </message>
    <message>
        <source>Also write a table of the types.</source>
        <translation>Escribir también una tabla de los tipos.</translation>
    </message>
    <message>
        <source>Take only the songs that this model calls unknown.</source>
        <translation>Tomar solo los cantos que este modelo considera desconocidos.</translation>
    </message>
    <message>
        <source>--end must come after --start</source>
        <translation>--end debe ir después de --start</translation>
    </message>
    <message>
        <source>--low-pass must lie at least %1 Hz above --high-pass</source>
        <translation>--low-pass debe estar al menos %1 Hz por encima de --high-pass</translation>
    </message>
    <message>
        <source>Wrote %1 of sound to %2.</source>
        <translation>Se escribió %1 de sonido en %2.</translation>
    </message>
    <message>
        <source>Write a piece of a recording, filtered, normalised and faded if wished.</source>
        <translation>Escribir un fragmento de una grabación, filtrado, normalizado y con fundidos si se desea.</translation>
    </message>
    <message>
        <source>The file to write, which ends in .wav, .flac or .mp3.</source>
        <translation>El archivo que se escribe, terminado en .wav, .flac o .mp3.</translation>
    </message>
    <message>
        <source>Where the piece starts. The default is the recording&apos;s start.</source>
        <translation>Dónde empieza el fragmento. Por defecto, al inicio de la grabación.</translation>
    </message>
    <message>
        <source>Where the piece ends. The default is the recording&apos;s end.</source>
        <translation>Dónde termina el fragmento. Por defecto, al final de la grabación.</translation>
    </message>
    <message>
        <source>Take only this channel, counted from 1.</source>
        <translation>Tomar solo este canal, contado desde 1.</translation>
    </message>
    <message>
        <source>Remove the sound below this frequency.</source>
        <translation>Quitar el sonido por debajo de esta frecuencia.</translation>
    </message>
    <message>
        <source>Remove the sound above this frequency.</source>
        <translation>Quitar el sonido por encima de esta frecuencia.</translation>
    </message>
    <message>
        <source>Bring the peak to 1 dB below full scale.</source>
        <translation>Llevar el pico a 1 dB bajo la escala completa.</translation>
    </message>
    <message>
        <source>Fade in and out over this many milliseconds.</source>
        <translation>Duración de los fundidos de entrada y salida, en milisegundos.</translation>
    </message>
    <message>
        <source>a project keeps each species&apos; levels; set them in the window</source>
        <translation>un proyecto guarda la estructura de cada especie; ajústela en la ventana</translation>
    </message>
    <message>
        <source>The tier_ columns are those of the tier &quot;%1&quot;.</source>
        <translation>Las columnas tier_ corresponden a «%1».</translation>
    </message>
    <message>
        <source>--tier is for a project</source>
        <translation>--tier es para un proyecto</translation>
    </message>
    <message>
        <source>there is no row &quot;%1&quot;; the rows are: %2</source>
        <translation>no existe la fila «%1»; las filas son: %2</translation>
    </message>
    <message>
        <source>There is no song for the table: all are doubtful, background or of another type.</source>
        <translation>No hay ningún canto para la tabla: todos son dudosos, fondo o de otro tipo.</translation>
    </message>
    <message>
        <source>--table and --per exclude each other</source>
        <translation>--table y --per se excluyen</translation>
    </message>
    <message>
        <source>--%1 needs --table</source>
        <translation>--%1 requiere --table</translation>
    </message>
    <message>
        <source>Write the song table of a paper, by species, population or individual. OUT may end in .html, for Word.</source>
        <translation>Escribir la tabla de cantos de un artículo, por species, population o individual. OUT puede terminar en .html, para Word.</translation>
    </message>
    <message>
        <source>That table&apos;s rows, such as individuals,temperature_c,peak_hz; or all.</source>
        <translation>Las filas de esa tabla, como individuals,temperature_c,peak_hz; o all.</translation>
    </message>
    <message>
        <source>The field that names a recording&apos;s population. The default is place.</source>
        <translation>El campo que nombra la población de una grabación. Por defecto, place.</translation>
    </message>
    <message>
        <source>Put only this song type in that table.</source>
        <translation>Poner solo este tipo de canto en esa tabla.</translation>
    </message>
    <message>
        <source>Swap that table&apos;s rows and columns.</source>
        <translation>Intercambiar las filas y las columnas de esa tabla.</translation>
    </message>
    <message>
        <source>Give that table&apos;s mean, SD, range and n in columns of their own.</source>
        <translation>Dar la media, la DE, el rango y n de esa tabla en columnas propias.</translation>
    </message>
    <message>
        <source>The tier of your own that a project&apos;s tier_ columns summarise.</source>
        <translation>Su capa que resumen las columnas tier_ de un proyecto.</translation>
    </message>
    <message>
        <source>--output must end in .html</source>
        <translation>--output debe terminar en .html</translation>
    </message>
    <message>
        <source>--%1 is only for --to %2</source>
        <translation>--%1 solo sirve con --to %2</translation>
    </message>
    <message>
        <source>--each-site writes one table of all sites; for one site or a figure, use --site</source>
        <translation>--each-site escribe una tabla de todos los sitios; para un sitio o una figura, use --site</translation>
    </message>
    <message>
        <source>Give the sites&apos; time zones with --sites.</source>
        <translation>Indique las zonas horarias de los sitios con --sites.</translation>
    </message>
    <message>
        <source>Time zone: %1.</source>
        <translation>Zona horaria: %1.</translation>
    </message>
    <message>
        <source>There is nothing to draw.</source>
        <translation>No hay nada que dibujar.</translation>
    </message>
    <message>
        <source>Write a survey&apos;s results, as reviewed: tables, figures, occurrences or a report.</source>
        <translation>Escribe los resultados revisados de un muestreo: tablas, figuras, registros de presencia o un informe.</translation>
    </message>
    <message>
        <source>A .csv table; an .svg figure of activity; an .html report; or a folder, for label files and an archive.</source>
        <translation>Una tabla .csv, una figura .svg de la actividad, un informe .html o una carpeta, para archivos de etiquetas y para un archivo Darwin Core.</translation>
    </message>
    <message>
        <source>csv (the default) for the detections; raven or audacity for label files; hours, dates or sites for activity; history for occupancy models; darwin-core or darwin-core-archive for GBIF; report for the methods, tables and figures.</source>
        <translation>csv (predeterminado) para las detecciones; raven o audacity para archivos de etiquetas; hours, dates o sites para la actividad; history para modelos de ocupación; darwin-core o darwin-core-archive para GBIF; report para los métodos, tablas y figuras.</translation>
    </message>
    <message>
        <source>What counts: passing (the default) for what passes the validated thresholds; verified; or all.</source>
        <translation>Qué cuenta: passing (predeterminado) para lo que supera los umbrales validados, verified o all.</translation>
    </message>
    <message>
        <source>night (the default) for local hours, and nights from noon to noon; sunset for hours from sunset; day for dates from midnight to midnight.</source>
        <translation>night (predeterminado) para horas locales y noches de mediodía a mediodía; sunset para horas desde la puesta de sol; day para fechas de medianoche a medianoche.</translation>
    </message>
    <message>
        <source>Raise the labels to this rank, such as genus or family.</source>
        <translation>Agrupa las etiquetas en este rango, como genus o family.</translation>
    </message>
    <message>
        <source>Give the hours or dates of this site alone.</source>
        <translation>Da las horas o fechas solo de este sitio.</translation>
    </message>
    <message>
        <source>Give the hours or dates of each site in turn.</source>
        <translation>Da las horas o fechas de cada sitio, uno tras otro.</translation>
    </message>
    <message>
        <source>Add this to the recorders&apos; clocks for activity, whatever their time zones.</source>
        <translation>Suma esto a los relojes de las grabadoras para la actividad, sea cual sea su zona horaria.</translation>
    </message>
    <message>
        <source>Find the pulses, syllables, echemes or sequences in a recording.</source>
        <translation>Buscar los pulsos, sílabas, equemas o secuencias de una grabación.</translation>
    </message>
    <message>
        <source>pulse, syllable (the default), echeme or sequence.</source>
        <translation>pulse, syllable (por defecto), echeme o sequence.</translation>
    </message>
    <message>
        <source>If they are gone for good, --drop-missing leaves them out.</source>
        <translation>Si han desaparecido para siempre, --drop-missing los excluye.</translation>
    </message>
    <message>
        <source>Take the verdicts of this project or survey. Those of OUT always stay.</source>
        <translation>Toma los veredictos de este proyecto o muestreo. Los de OUT se conservan siempre.</translation>
    </message>
    <message>
        <source>Drop the results of recordings that are out of reach.</source>
        <translation>Descarta los resultados de las grabaciones inaccesibles.</translation>
    </message>
    <message>
        <source>--%1 cannot be given with --%2</source>
        <translation>--%1 no se puede usar con --%2</translation>
    </message>
    <message>
        <source>the model has no label &quot;%1&quot;; it has %2</source>
        <translation>el modelo no tiene la etiqueta «%1»; tiene %2</translation>
    </message>
    <message>
        <source>%1: drew %2 of %3; left out in recordings that trained the model: %4.</source>
        <translation>%1: %2 extraídas de %3; excluidas en grabaciones que entrenaron el modelo: %4.</translation>
    </message>
    <message>
        <source>There is nothing to sample.</source>
        <translation>No hay nada de lo que extraer una muestra.</translation>
    </message>
    <message>
        <source>Write right, wrong or unsure in the column &quot;verdict&quot;, then give the sheet to --verdicts.</source>
        <translation>Escriba right, wrong o unsure en la columna «verdict» y pase después la hoja a --verdicts.</translation>
    </message>
    <message>
        <source>has no sample yet; draw one with --draw</source>
        <translation>aún no tiene muestra; extraiga una con --draw</translation>
    </message>
    <message>
        <source>New verdicts in %1: %2.</source>
        <translation>Veredictos nuevos en %1: %2.</translation>
    </message>
    <message>
        <source>Reports of this survey use these thresholds.</source>
        <translation>Los informes de este muestreo usan estos umbrales.</translation>
    </message>
    <message>
        <source>No thresholds are set; --precision sets them.</source>
        <translation>No hay umbrales fijados; --precision los fija.</translation>
    </message>
    <message>
        <source>--clips and --label go with --draw</source>
        <translation>--clips y --label van con --draw</translation>
    </message>
    <message>
        <source>Draw a sample of a survey to judge, and set each species&apos; threshold from the verdicts.</source>
        <translation>Extrae una muestra de un muestreo para juzgarla y fija el umbral de cada especie según los veredictos.</translation>
    </message>
    <message>
        <source>With --draw, the sheet to fill in; else the table of thresholds.</source>
        <translation>Con --draw, la hoja que rellenar; si no, la tabla de umbrales.</translation>
    </message>
    <message>
        <source>Draw this many detections of each label, across its scores, such as 100.</source>
        <translation>Extrae este número de detecciones de cada etiqueta, en toda su gama de puntuaciones, por ejemplo 100.</translation>
    </message>
    <message>
        <source>Draw only this label&apos;s sample. It may be repeated.</source>
        <translation>Extrae solo la muestra de esta etiqueta. Se puede repetir.</translation>
    </message>
    <message>
        <source>Decides which are drawn. The default is 0.</source>
        <translation>Decide cuáles se extraen. Por defecto, 0.</translation>
    </message>
    <message>
        <source>Save the sound of each detection that is drawn in this folder.</source>
        <translation>Guarda en esta carpeta el sonido de cada detección extraída.</translation>
    </message>
    <message>
        <source>Take the verdicts of a filled-in sheet, and set the thresholds.</source>
        <translation>Toma los veredictos de una hoja rellenada y fija los umbrales.</translation>
    </message>
    <message>
        <source>Who gave those verdicts, where the sheet does not say.</source>
        <translation>Quién dio esos veredictos, donde la hoja no lo indica.</translation>
    </message>
    <message>
        <source>Set the thresholds at this precision. The default is %1.</source>
        <translation>Fija los umbrales en esta precisión. Por defecto, %1.</translation>
    </message>
    <message>
        <source>Clear the thresholds. The sample and its verdicts stay.</source>
        <translation>Quita los umbrales. La muestra y sus veredictos se conservan.</translation>
    </message>
    <message>
        <source>A table with a site column, and any of time_zone, clock, latitude and longitude. The site * stands for all.</source>
        <translation>Una tabla con la columna site y cualquiera de time_zone, clock, latitude y longitude. El sitio * vale por todos.</translation>
    </message>
    <message>
        <source>There is nothing to merge from %1.</source>
        <translation>No hay nada que fusionar de %1.</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>Colega</translation>
    </message>
    <message>
        <source>Took %L1 of %2 from %3. Undo takes them all back.</source>
        <translation>Se tomaron %L1 de %2 de %3. Deshacer las revierte todas.</translation>
    </message>
    <message>
        <source>Merge a Colleague&apos;s Work</source>
        <translation>Fusionar el trabajo de un colega</translation>
    </message>
    <message>
        <source>Choose Where the Deposit Goes</source>
        <translation>Elegir dónde va el depósito</translation>
    </message>
    <message>
        <source>Writing the deposit</source>
        <translation>Escribiendo el depósito</translation>
    </message>
    <message>
        <source>Set Filter</source>
        <translation>Ajustar el filtro</translation>
    </message>
    <message>
        <source>Use for &amp;All Recordings</source>
        <translation>Usar en &amp;todas las grabaciones</translation>
    </message>
    <message>
        <source>Every recording now has this filter.</source>
        <translation>Todas las grabaciones tienen ahora este filtro.</translation>
    </message>
    <message>
        <source>For what you see, hear and export. The file, detection and measurements stay as they are.</source>
        <translation>Para lo que ve, oye y exporta. El archivo, la detección y las medidas no cambian.</translation>
    </message>
    <message>
        <source>Drag along the ruler to select the stretch to exclude.</source>
        <translation>Arrastre por la regla para seleccionar el tramo que se excluirá.</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>%1 excluded from every analysis. Delete its bar to include it again.</source>
        <translation>%1 excluido de todos los análisis. Elimine su barra para volver a incluirlo.</translation>
    </message>
    <message>
        <source>Export Sound</source>
        <translation>Exportar sonido</translation>
    </message>
    <message>
        <source>Writing sound</source>
        <translation>Escribiendo el sonido</translation>
    </message>
    <message>
        <source>Filte&amp;r</source>
        <translation>Filtr&amp;o</translation>
    </message>
    <message>
        <source>Exclude from Every Analysis</source>
        <translation>Excluir de todos los análisis</translation>
    </message>
    <message>
        <source>So&amp;und of the Selection…</source>
        <translation>Son&amp;ido de la selección…</translation>
    </message>
    <message>
        <source>Fill the Window with the Sound</source>
        <translation>Llenar la ventana con el sonido</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especie</translation>
    </message>
    <message>
        <source>Choose a name, or type a new one</source>
        <translation>Elija un nombre o escriba uno nuevo</translation>
    </message>
    <message>
        <source>These boxes become background, which a model learns to ignore. Click one to hear it, and leave out any in which an insect sings.</source>
        <translation>Estos recuadros pasan a ser fondo, que el modelo aprende a ignorar. Haga clic en uno para oírlo y excluya aquellos en los que cante un insecto.</translation>
    </message>
    <message>
        <source>These songs become confirmed regions, which a model learns from. Click one to hear it, and leave out any that do not belong.</source>
        <translation>Estos cantos pasan a ser regiones confirmadas, de las que aprende el modelo. Haga clic en uno para oírlo y excluya los que no correspondan.</translation>
    </message>
    <message>
        <source>Some lie in recordings that have a label as a whole, of which only the segments will then train.</source>
        <translation>Algunos están en grabaciones etiquetadas por entero, de las que entonces solo entrenarán los segmentos.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Excluido</translation>
    </message>
    <message>
        <source>%1 Is Not an Insect</source>
        <translation>%1 no es un insecto</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>Nombrar: %1</translation>
    </message>
    <message>
        <source>Songs to confirm</source>
        <translation>Cantos por confirmar</translation>
    </message>
    <message>
        <source>Leave Out, or Put Back</source>
        <translation>Excluir o reponer</translation>
    </message>
    <message>
        <source>Confirm %1 Song</source>
        <translation>Confirmar %1 canto</translation>
    </message>
    <message>
        <source>Confirm %1 Songs</source>
        <translation>Confirmar %1 cantos</translation>
    </message>
    <message>
        <source>Other songs</source>
        <translation>Otros cantos</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>Tipo %1</translation>
    </message>
    <message>
        <source>%1 syllables/s</source>
        <translation>%1 sílabas/s</translation>
    </message>
    <message>
        <source>%1 echemes/s</source>
        <translation>%1 equemas/s</translation>
    </message>
    <message>
        <source>Your tier is &quot;%1&quot;.</source>
        <translation>Su capa es «%1».</translation>
    </message>
    <message>
        <source>&amp;Plates of Several Songs…</source>
        <translation>Lá&amp;minas de varios cantos…</translation>
    </message>
    <message>
        <source>&amp;Add the Selection or View to the Plate</source>
        <translation>&amp;Añadir la selección o la vista a la lámina</translation>
    </message>
    <message>
        <source>Choose a plate with --plate: %1.</source>
        <translation>Elija una lámina con --plate: %1.</translation>
    </message>
    <message>
        <source>Name one project to take the plate from.</source>
        <translation>Indique un solo proyecto del que tomar la lámina.</translation>
    </message>
    <message>
        <source>%1 exists already. Add --force to replace it.</source>
        <translation>%1 ya existe. Añada --force para reemplazarlo.</translation>
    </message>
    <message>
        <source>--width takes a whole number of millimetres from %1 to %2.</source>
        <translation>--width espera un número entero de milímetros, de %1 a %2.</translation>
    </message>
    <message>
        <source>Save a plate of the project as PDF, SVG, PNG or TIFF, with no window.</source>
        <translation>Guardar una lámina del proyecto como PDF, SVG, PNG o TIFF, sin ventana.</translation>
    </message>
    <message>
        <source>The title or the number of that plate.</source>
        <translation>El título o el número de esa lámina.</translation>
    </message>
    <message>
        <source>Its width in millimetres.</source>
        <translation>Su anchura en milímetros.</translation>
    </message>
    <message>
        <source>Replace the plate&apos;s file if it exists.</source>
        <translation>Reemplazar el archivo de la lámina si existe.</translation>
    </message>
    <message>
        <source>Plate %1</source>
        <translation>Lámina %1</translation>
    </message>
    <message>
        <source>S&amp;pecies</source>
        <translation>&amp;Especies</translation>
    </message>
    <message>
        <source>Each recording is labelled with its sub-folder&apos;s name. Folders within those become groups.</source>
        <translation>Cada grabación recibe como etiqueta el nombre de su subcarpeta. Las carpetas que hay dentro pasan a ser grupos.</translation>
    </message>
    <message>
        <source>&amp;Sites</source>
        <translation>&amp;Sitios</translation>
    </message>
    <message>
        <source>Each recording gets its site as its place, and no label. A site&apos;s recordings are never split between training and testing. The sites would be: %1.</source>
        <translation>Cada grabación recibe su sitio como lugar, y ninguna etiqueta. Las grabaciones de un sitio nunca se reparten entre entrenamiento y prueba. Los sitios serían: %1.</translation>
    </message>
    <message>
        <source>&amp;Neither</source>
        <translation>&amp;Ni lo uno ni lo otro</translation>
    </message>
    <message>
        <source>The recordings come in with no label and no place.</source>
        <translation>Las grabaciones se añaden sin etiqueta ni lugar.</translation>
    </message>
    <message>
        <source>Species or Sites?</source>
        <translation>¿Especies o sitios?</translation>
    </message>
    <message>
        <source>What are the sub-folders of “%1”?</source>
        <translation>¿Qué son las subcarpetas de «%1»?</translation>
    </message>
    <message>
        <source>Sort the &amp;Unknown Songs into Types</source>
        <translation>Clasificar por tipos los ca&amp;ntos desconocidos</translation>
    </message>
    <message>
        <source>Song types are kept with a project, and none is open.</source>
        <translation>Los tipos de canto se guardan con un proyecto, y no hay ninguno abierto.</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Nuevo proyecto…</translation>
    </message>
    <message>
        <source>Sort Unknown Songs</source>
        <translation>Clasificar cantos desconocidos</translation>
    </message>
    <message>
        <source>No detection</source>
        <translation>Sin detección</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptada</translation>
    </message>
    <message>
        <source>Refined from %1</source>
        <translation>Precisada a partir de %1</translation>
    </message>
    <message>
        <source>Missed by the model</source>
        <translation>Omitida por el modelo</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Apartada</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Retirada</translation>
    </message>
    <message>
        <source>judged by %1</source>
        <translation>juzgada por %1</translation>
    </message>
    <message>
        <source>Its recordings have no clock time.</source>
        <translation>Sus grabaciones no tienen hora.</translation>
    </message>
    <message>
        <source>A recording is stamped %1. Its local time and its night need a time zone.</source>
        <translation>Una grabación lleva la marca %1. Su hora local y su noche necesitan una zona horaria.</translation>
    </message>
    <message>
        <source>A recording stamped %1 began at %2 local time, in the night of %3.</source>
        <translation>Una grabación con la marca %1 empezó a las %2, hora local, en la noche del %3.</translation>
    </message>
    <message>
        <source>A recording stamped %1 began at about %2, to judge by the longitude, in the night of %3.</source>
        <translation>Una grabación con la marca %1 empezó hacia las %2, según la longitud, en la noche del %3.</translation>
    </message>
    <message>
        <source>The sun set at %1.</source>
        <translation>El sol se puso a las %1.</translation>
    </message>
    <message>
        <source>There was no sunset.</source>
        <translation>No hubo puesta de sol.</translation>
    </message>
    <message>
        <source>Time from sunset needs a time zone and a position.</source>
        <translation>El tiempo desde la puesta de sol necesita una zona horaria y una posición.</translation>
    </message>
    <message>
        <source>Local time</source>
        <translation>Hora local</translation>
    </message>
    <message>
        <source>Export the Detection History</source>
        <translation>Exportar el historial de detección</translation>
    </message>
    <message>
        <source>Export Occurrences</source>
        <translation>Exportar registros de presencia</translation>
    </message>
    <message>
        <source>Export a Darwin Core Archive into a Folder</source>
        <translation>Exportar un archivo Darwin Core a una carpeta</translation>
    </message>
    <message>
        <source>Replace the earlier archive?</source>
        <translation>¿Reemplazar el archivo anterior?</translation>
    </message>
    <message>
        <source>Report with &amp;Methods…</source>
        <translation>Informe con &amp;métodos…</translation>
    </message>
    <message>
        <source>Detection Histor&amp;y as CSV…</source>
        <translation>Historia&amp;l de detección como CSV…</translation>
    </message>
    <message>
        <source>&amp;Occurrences in Darwin Core…</source>
        <translation>Registros de &amp;presencia en Darwin Core…</translation>
    </message>
    <message>
        <source>Darwin &amp;Core Archive…</source>
        <translation>Archivo Darwin &amp;Core…</translation>
    </message>
    <message>
        <source>Each Site&apos;s Ho&amp;urs as CSV…</source>
        <translation>H&amp;oras de cada sitio como CSV…</translation>
    </message>
    <message>
        <source>Each S&amp;ite&apos;s Dates as CSV…</source>
        <translation>Fechas de cada s&amp;itio como CSV…</translation>
    </message>
    <message>
        <source>Review some of the sample first.</source>
        <translation>Revise primero parte de la muestra.</translation>
    </message>
    <message>
        <source>Every label</source>
        <translation>Todas las etiquetas</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validación</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Tablas CSV (*.csv)</translation>
    </message>
    <message>
        <source>Thresholds…</source>
        <translation>Umbrales…</translation>
    </message>
    <message>
        <source>Judged Sample…</source>
        <translation>Muestra juzgada…</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>Figura…</translation>
    </message>
    <message>
        <source>is in a compressed format of Wildlife Acoustics, which Tymbal cannot read; convert it to WAV with their program Kaleidoscope</source>
        <translation>está en un formato comprimido de Wildlife Acoustics, que Tymbal no puede leer; conviértalo a WAV con su programa Kaleidoscope</translation>
    </message>
    <message>
        <source>is a zero-crossing file, which holds no sound; use the recorder&apos;s full-spectrum WAV files</source>
        <translation>es un archivo de cruces por cero, que no contiene sonido; use los archivos WAV de espectro completo de la grabadora</translation>
    </message>
    <message>
        <source>has no header to give its sample rate; convert it to WAV with the recorder&apos;s own program</source>
        <translation>no tiene cabecera que indique su frecuencia de muestreo; conviértalo a WAV con el programa de la grabadora</translation>
    </message>
    <message>
        <source>is a link to %1, which does not exist</source>
        <translation>es un enlace a %1, que no existe</translation>
    </message>
    <message>
        <source>has a name that is not UTF-8; rename it, or convert many names at once with convmv</source>
        <translation>tiene un nombre que no está en UTF-8; cámbielo, o convierta muchos nombres a la vez con convmv</translation>
    </message>
    <message>
        <source>lies in a folder that cannot be read</source>
        <translation>está en una carpeta que no se puede leer</translation>
    </message>
    <message>
        <source>%1: changes its sample rate or channels after %2, and only the sound before that is used; convert it to WAV or FLAC to use it all</source>
        <translation>%1: cambia de frecuencia de muestreo o de canales tras %2, y solo se usa el sonido anterior; conviértalo a WAV o FLAC para usarlo entero</translation>
    </message>
    <message>
        <source>needs FFmpeg&apos;s libraries; install them (%1)</source>
        <translation>necesita las bibliotecas de FFmpeg; instálelas (%1)</translation>
    </message>
    <message>
        <source>was cut short or never finished, so it lacks the index to its sound; copy it again from the phone or camera</source>
        <translation>está truncado o quedó sin terminar, por lo que le falta el índice de su sonido; cópielo de nuevo del teléfono o de la cámara</translation>
    </message>
    <message>
        <source>is a video without sound</source>
        <translation>es un vídeo sin sonido</translation>
    </message>
    <message>
        <source>has sound in an encoding that Tymbal cannot read; convert it to WAV or FLAC</source>
        <translation>tiene sonido en una codificación que Tymbal no puede leer; conviértalo a WAV o FLAC</translation>
    </message>
    <message>
        <source>is protected against copying (DRM), so Tymbal cannot read it</source>
        <translation>está protegido contra copia (DRM), por lo que Tymbal no puede leerlo</translation>
    </message>
    <message>
        <source>is too long for its format, whose index would take over %1 MB; convert it to FLAC</source>
        <translation>es demasiado largo para su formato, cuyo índice ocuparía más de %1 MB; conviértalo a FLAC</translation>
    </message>
    <message>
        <source>is not audio in a format that Tymbal reads (WAV, FLAC, MP3, M4A and others)</source>
        <translation>no es audio en un formato que Tymbal lea (WAV, FLAC, MP3, M4A y otros)</translation>
    </message>
    <message>
        <source>is left out, since it cannot be drawn from the deposit&apos;s audio (%1)</source>
        <translation>se omite, pues no se puede dibujar con el audio del depósito (%1)</translation>
    </message>
    <message>
        <source>Its plates are not drawn. For a deposit with them, run tymbal PROJECT --deposit DIR.</source>
        <translation>Sus láminas no están dibujadas. Para un depósito con ellas, ejecute tymbal PROJECT --deposit DIR.</translation>
    </message>
    <message>
        <source>only yours</source>
        <translation>solo suyo</translation>
    </message>
    <message>
        <source>taking this deletes it</source>
        <translation>tomarlo lo elimina</translation>
    </message>
    <message>
        <source>Such labels are cut to fit, and those above the band are marked as doubtful.</source>
        <translation>Esas etiquetas se recortan, y las que quedan por encima de la banda se marcan como dudosas.</translation>
    </message>
    <message>
        <source>Such labels are cut to fit.</source>
        <translation>Esas etiquetas se recortan.</translation>
    </message>
    <message>
        <source>Further warnings of this kind: %L1.</source>
        <translation>Otros avisos de este tipo: %L1.</translation>
    </message>
    <message>
        <source>has %1 past the end of %2, %3</source>
        <translation>tiene %1 más allá del final de %2, %3</translation>
    </message>
    <message>
        <source>has %1 before the start of %2, %3</source>
        <translation>tiene %1 antes del inicio de %2, %3</translation>
    </message>
    <message>
        <source>has %1 above the band of %2, %3</source>
        <translation>tiene %1 por encima de la banda de %2, %3</translation>
    </message>
    <message>
        <source>has %1 partly past the end of %2, %3</source>
        <translation>tiene %1 en parte más allá del final de %2, %3</translation>
    </message>
    <message>
        <source>has %1 partly before the start of %2, %3</source>
        <translation>tiene %1 en parte antes del inicio de %2, %3</translation>
    </message>
    <message>
        <source>has %1 partly above the band of %2, %3</source>
        <translation>tiene %1 en parte por encima de la banda de %2, %3</translation>
    </message>
    <message>
        <source>the audio</source>
        <translation>la grabación</translation>
    </message>
    <message>
        <source>on line %1</source>
        <translation>en la línea %1</translation>
    </message>
    <message>
        <source>at %L1 s</source>
        <translation>en %L1 s</translation>
    </message>
    <message>
        <source>the first %1</source>
        <translation>la primera %1</translation>
    </message>
    <message>
        <source>a logger whose clock agreed with the recorder&apos;s</source>
        <translation>un registrador cuyo reloj coincidía con el de la grabadora</translation>
    </message>
    <message>
        <source>Recordings that name no time zone were taken to be on %1.</source>
        <translation>Para las grabaciones sin zona horaria se supuso %1.</translation>
    </message>
    <message>
        <source>The logger&apos;s clock was taken to be on %1.</source>
        <translation>Para el reloj del registrador se supuso %1.</translation>
    </message>
    <message>
        <source>Each row gives a label for each of these columns that holds 1: %1.</source>
        <translation>Cada fila da una etiqueta por cada una de estas columnas que contiene 1: %1.</translation>
    </message>
    <message>
        <source>Each row gives a proposal for each of these columns whose confidence is at least one half: %1.</source>
        <translation>Cada fila da una propuesta por cada una de estas columnas cuya confianza llega a 0,5: %1.</translation>
    </message>
    <message>
        <source>has %1 on line %2, under %3, which is unlike the rest of that column</source>
        <translation>tiene %1 en la línea %2, bajo %3, lo que difiere del resto de esa columna</translation>
    </message>
    <message>
        <source>Manual label</source>
        <translation>Etiqueta manual</translation>
    </message>
    <message>
        <source>Rows with a name under &quot;%1&quot; are confirmed with that name: %2.</source>
        <translation>Filas confirmadas con el nombre que tienen en «%1»: %2.</translation>
    </message>
    <message>
        <source>Rows with a name under &quot;%1&quot; are proposed with that name: %2.</source>
        <translation>Filas propuestas con el nombre que tienen en «%1»: %2.</translation>
    </message>
    <message>
        <source>The labels are BirdNET&apos;s, and not those under &quot;%1&quot;.</source>
        <translation>Las etiquetas son las de BirdNET, y no las de «%1».</translation>
    </message>
    <message>
        <source>AviaNZ annotations</source>
        <translation>Anotaciones de AviaNZ</translation>
    </message>
    <message>
        <source>is JSON, but neither AviaNZ&apos;s nor BatDetect2&apos;s</source>
        <translation>es JSON, pero no de AviaNZ ni de BatDetect2</translation>
    </message>
    <message>
        <source>has a label with no species in segment %1</source>
        <translation>tiene una etiqueta sin especie en el segmento %1</translation>
    </message>
    <message>
        <source>BatDetect2 results</source>
        <translation>Resultados de BatDetect2</translation>
    </message>
    <message>
        <source>is damaged JSON, on line %1 (%2)</source>
        <translation>es JSON dañado, en la línea %1 (%2)</translation>
    </message>
    <message>
        <source>lacks a start, an end or a frequency in segment %1</source>
        <translation>carece de inicio, final o frecuencia en el segmento %1</translation>
    </message>
    <message>
        <source>has a time in segment %1 that is over the limit of %L2 seconds</source>
        <translation>tiene en el segmento %1 un tiempo que supera el límite de %L2 segundos</translation>
    </message>
    <message>
        <source>has a frequency in segment %1 that is over the limit of %L2 Hz</source>
        <translation>tiene en el segmento %1 una frecuencia que supera el límite de %L2 Hz</translation>
    </message>
    <message>
        <source>a time within a recording, of at most %L1 seconds</source>
        <translation>un tiempo dentro de una grabación, de %L1 segundos como máximo</translation>
    </message>
    <message>
        <source>Every label ends in a score, so they are taken for a program&apos;s proposals.</source>
        <translation>Todas las etiquetas terminan en una puntuación, así que se toman por propuestas de un programa.</translation>
    </message>
    <message>
        <source>places its selections within their files only by sample number; give the sample rate, with --rate or --audio</source>
        <translation>sitúa sus selecciones en sus archivos solo por número de muestra; indique la frecuencia de muestreo, con --rate o --audio</translation>
    </message>
    <message>
        <source>has a file offset on line %1 that is not from 0 to the limit of %L2 seconds</source>
        <translation>tiene en la línea %1 un «File Offset» que no está entre 0 y el límite de %L2 segundos</translation>
    </message>
    <message>
        <source>Begin Time runs on through these files, in this order: %1.</source>
        <translation>Begin Time continúa a través de estos archivos, en este orden: %1.</translation>
    </message>
    <message>
        <source>Begin Time is within each file, so open the table in Raven as a sound selection table.</source>
        <translation>Begin Time se cuenta dentro de cada archivo, así que abra la tabla en Raven como «Sound Selection Table».</translation>
    </message>
    <message>
        <source>For times that run on through the files, put this audio beside %1: %2.</source>
        <translation>Para que los tiempos continúen a través de los archivos, ponga este audio junto a %1: %2.</translation>
    </message>
    <message>
        <source>This table has only common names. For scientific ones, put BirdNET&apos;s CSV or its species_list.txt beside it.</source>
        <translation>Esta tabla solo tiene nombres comunes. Para obtener los científicos, ponga a su lado el CSV de BirdNET o su species_list.txt.</translation>
    </message>
    <message>
        <source>Audition markers</source>
        <translation>Marcadores de Audition</translation>
    </message>
    <message>
        <source>has the time format %1 on line %2; export all its markers as decimal, or all as samples</source>
        <translation>tiene el formato de tiempo %1 en la línea %2; exporte todos sus marcadores en decimal, o todos en muestras</translation>
    </message>
    <message>
        <source>Chirpity results</source>
        <translation>Resultados de Chirpity</translation>
    </message>
    <message>
        <source>Rows whose dates have no seconds, as on line %1, are taken to last 3 s.</source>
        <translation>Se supone que las filas cuyas fechas no tienen segundos, como la de la línea %1, duran 3 s.</translation>
    </message>
    <message>
        <source>SongExplorer annotations</source>
        <translation>Anotaciones de SongExplorer</translation>
    </message>
    <message>
        <source>The second column is taken for Sonic Visualiser&apos;s values, and not for end times.</source>
        <translation>La segunda columna se toma como valores de Sonic Visualiser, y no como tiempos de fin.</translation>
    </message>
    <message>
        <source>Tadarida detections</source>
        <translation>Detecciones de Tadarida</translation>
    </message>
    <message>
        <source>a time within a recording, up to the limit of %L1 seconds</source>
        <translation>un tiempo dentro de una grabación, hasta el límite de %L1 segundos</translation>
    </message>
    <message>
        <source>has %1 under %2, which may be a time of day; choose that column for the start only if it counts from the start of the recording</source>
        <translation>tiene %1 bajo %2, que puede ser una hora del día; elija esa columna como inicio solo si cuenta desde el inicio de la grabación</translation>
    </message>
    <message>
        <source>does not say whether its times, which are large whole numbers, are in seconds, milliseconds or samples</source>
        <translation>no indica si sus tiempos, que son números enteros grandes, están en segundos, milisegundos o muestras</translation>
    </message>
    <message>
        <source>Rows with no times, as on line %1, are left out.</source>
        <translation>Las filas sin tiempos, como la de la línea %1, se omiten.</translation>
    </message>
    <message>
        <source>a frequency up to the limit of %L1 Hz</source>
        <translation>una frecuencia hasta el límite de %L1 Hz</translation>
    </message>
    <message>
        <source>The scores under %1 are taken for percentages.</source>
        <translation>Las puntuaciones de %1 se toman como porcentajes.</translation>
    </message>
    <message>
        <source>The scores under %1 are taken for logits, and give confidences from 0 to 1.</source>
        <translation>Las puntuaciones de %1 se toman como logits, y dan confianzas de 0 a 1.</translation>
    </message>
    <message>
        <source>The scores under %1 are on no known scale, and give no confidence.</source>
        <translation>Las puntuaciones de %1 no siguen ninguna escala conocida, y no dan confianza.</translation>
    </message>
    <message>
        <source>has no column that is clearly the one for &quot;%1&quot;</source>
        <translation>no tiene ninguna columna que corresponda claramente a «%1»</translation>
    </message>
    <message>
        <source>Columns taken: %1.</source>
        <translation>Columnas tomadas: %1.</translation>
    </message>
    <message>
        <source>Not taken: %1.</source>
        <translation>Sin tomar: %1.</translation>
    </message>
    <message>
        <source>%1 (column %2)</source>
        <translation>%1 (columna %2)</translation>
    </message>
    <message>
        <source>has several columns that could be the one for &quot;%1&quot;: %2</source>
        <translation>tiene varias columnas que podrían corresponder a «%1»: %2</translation>
    </message>
    <message>
        <source>Genus</source>
        <translation>Género</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Numbers that a comma parts, in rows with one cell too many, were read as decimals.</source>
        <translation>En las filas con una celda de más, los números partidos por una coma se leyeron como decimales.</translation>
    </message>
    <message>
        <source>T1, in the soil (°C)</source>
        <translation>T1, en el suelo (°C)</translation>
    </message>
    <message>
        <source>T2, at the surface (°C)</source>
        <translation>T2, en la superficie (°C)</translation>
    </message>
    <message>
        <source>T3, in the air (°C)</source>
        <translation>T3, en el aire (°C)</translation>
    </message>
    <message>
        <source>has no row with both a time and a temperature in its first %1 lines</source>
        <translation>no tiene ninguna fila con hora y temperatura en sus primeras %1 líneas</translation>
    </message>
    <message>
        <source>%1 as in %2</source>
        <translation>%1 como en %2</translation>
    </message>
    <message>
        <source>a recorder on the local time that the log notes</source>
        <translation>una grabadora con la hora local que anota el registro</translation>
    </message>
    <message>
        <source>a recorder that followed summer time</source>
        <translation>una grabadora que seguía el cambio de hora</translation>
    </message>
    <message>
        <source>a recorder that stayed on summer time</source>
        <translation>una grabadora que se quedó en horario de verano</translation>
    </message>
    <message>
        <source>a recorder that stayed on winter time</source>
        <translation>una grabadora que se quedó en horario de invierno</translation>
    </message>
    <message>
        <source>a recorder whose clock agreed with the log&apos;s times</source>
        <translation>una grabadora cuyo reloj coincidía con las horas del registro</translation>
    </message>
    <message>
        <source>Its times are in %1, which was read as %2.</source>
        <translation>Sus horas están en %1, que se leyó como %2.</translation>
    </message>
    <message>
        <source>Machine&apos;s score</source>
        <translation>Puntuación de una máquina</translation>
    </message>
    <message>
        <source>It gives no labels.</source>
        <translation>No da ninguna etiqueta.</translation>
    </message>
    <message>
        <source>Its temperatures name no unit, and were taken as °F.</source>
        <translation>Sus temperaturas no indican la unidad, y se tomaron como °F.</translation>
    </message>
    <message>
        <source>Labels that are a machine&apos;s guesses: %L1. They were kept in the field &quot;%2&quot;, and nothing trains on them.</source>
        <translation>Etiquetas que son conjeturas de una máquina: %L1. Se guardaron en el campo «%2», y nada se entrena con ellas.</translation>
    </message>
    <message>
        <source>has temperatures that are unclear or not believable: %L1, the first on line %2</source>
        <translation>tiene temperaturas poco claras o inverosímiles: %L1, la primera en la línea %2</translation>
    </message>
    <message>
        <source>has no header row with a &quot;%1&quot; column within the limit of %2 lines from its top</source>
        <translation>no tiene una fila de encabezado con la columna «%1» dentro del límite de sus %2 primeras líneas</translation>
    </message>
    <message>
        <source>&quot;--zone&quot; with the zone of the clock that names none</source>
        <translation>«--zone» con la zona del reloj que no indica ninguna</translation>
    </message>
    <message>
        <source>Its column of temperatures, by heading or number; or ROLE=COLUMN, which may be repeated. Roles: %1.</source>
        <translation>Su columna de temperaturas, por encabezado o por número; o ROLE=COLUMN, que puede repetirse. Roles: %1.</translation>
    </message>
    <message>
        <source>%1, where N is one of: %2</source>
        <translation>%1, donde N es uno de estos: %2</translation>
    </message>
    <message>
        <source>--%1 takes ROLE=COLUMN, not &quot;%2&quot;; the roles are: %3</source>
        <translation>--%1 espera ROL=COLUMNA, no «%2»; los roles son: %3</translation>
    </message>
    <message>
        <source>Say how to read it, with:</source>
        <translation>Indique cómo leerlo, con:</translation>
    </message>
    <message>
        <source>As --column, for the manifest of --test.</source>
        <translation>Como --column, para el manifiesto de --test.</translation>
    </message>
    <message>
        <source>In place of an end, --column duration=N gives lengths, and --column end=none makes points.</source>
        <translation>En lugar de un fin, --column duration=N da duraciones, y --column end=none crea puntos.</translation>
    </message>
    <message>
        <source>Proposals have [proposed] after their label. Delete that to confirm one.</source>
        <translation>Las propuestas llevan [proposed] tras su etiqueta. Bórrelo para confirmar una.</translation>
    </message>
    <message>
        <source>s, ms, min or samples, where the headings do not say.</source>
        <translation>s, ms, min o samples, si los encabezados no lo indican.</translation>
    </message>
    <message>
        <source>Warning: %1 If a person has checked them all, add &quot;%2&quot;.</source>
        <translation>Aviso: %1 Si una persona las ha comprobado todas, añada «%2».</translation>
    </message>
    <message>
        <source>A date and a temperature are needed. The time of day may be in the date&apos;s column. Take the temperature that was measured nearest to the singer.</source>
        <translation>Hacen falta una fecha y una temperatura. La hora puede estar en la columna de la fecha. Elija la temperatura medida más cerca del cantor.</translation>
    </message>
    <message>
        <source>Choose Columns…</source>
        <translation>Elegir columnas…</translation>
    </message>
    <message>
        <source>What do the columns of %1 hold?</source>
        <translation>¿Qué contienen las columnas de %1?</translation>
    </message>
    <message>
        <source>Clock set to %1</source>
        <translation>Reloj ajustado a %1</translation>
    </message>
    <message>
        <source>Only the audio files are needed. A row with a machine&apos;s score gets no label, unless its status is confirmed. Other columns become fields of the recordings.</source>
        <translation>Solo hacen falta los archivos de audio. Una fila con la puntuación de una máquina no recibe etiqueta, salvo que su estado sea confirmado. Las demás columnas pasan a ser campos de las grabaciones.</translation>
    </message>
    <message>
        <source>--deposit takes one project and no other option.</source>
        <translation>--deposit admite un proyecto y ninguna otra opción.</translation>
    </message>
    <message>
        <source>Write the project&apos;s deposit, with its plates, and open no window.</source>
        <translation>Escribir el depósito del proyecto, con sus láminas, sin abrir ninguna ventana.</translation>
    </message>
    <message>
        <source>Each row gives a label for each of these columns that holds POS, and a doubtful one for UNK: %1.</source>
        <translation>Cada fila da una etiqueta por cada una de estas columnas que contiene POS, y una dudosa por UNK: %1.</translation>
    </message>
    <message>
        <source>In the larger classes, noisy copies were made of a systematic sample of the instances, and weighted to stand for all.</source>
        <translation>En las clases más grandes, las copias con ruido se hicieron de una muestra sistemática de las instancias, y se ponderaron para representarlas a todas.</translation>
    </message>
    <message>
        <source>With more than %L1 training instances, the SVM&apos;s kernel was taken on the principal components that held %2% of the variance, unless those were over three quarters of all, and any pair of classes with more than %L1 was trained as a cascade of random parts.</source>
        <translation>Con más de %L1 instancias de entrenamiento, el núcleo de la SVM se calculó sobre las componentes principales que reunían el %2 % de la varianza, salvo que fueran más de tres cuartos del total, y cada par de clases con más de %L1 se entrenó como una cascada de partes aleatorias.</translation>
    </message>
    <message>
        <source>This model learnt from the syllables of an earlier detector. Train it again.</source>
        <translation>Este modelo aprendió de las sílabas de un detector anterior. Entrénelo de nuevo.</translation>
    </message>
</context>
<context>
    <name>tymbal::ActivityChoices</name>
    <message>
        <source>Above thresholds</source>
        <translation>Sobre los umbrales</translation>
    </message>
    <message>
        <source>Verified only</source>
        <translation>Solo verificados</translation>
    </message>
    <message>
        <source>All detections</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Which records count</source>
        <translation>Qué registros cuentan</translation>
    </message>
    <message>
        <source>What counts here and in exports. A label has a threshold of its own once you have validated it. What you verified always counts.</source>
        <translation>Lo que cuenta aquí y en las exportaciones. Una etiqueta tiene su propio umbral una vez validada. Lo que usted verificó cuenta siempre.</translation>
    </message>
    <message>
        <source>Confidence ≥ </source>
        <translation>Confianza ≥ </translation>
    </message>
    <message>
        <source>Any confidence</source>
        <translation>Toda confianza</translation>
    </message>
    <message>
        <source>Least confidence that counts</source>
        <translation>Confianza mínima que cuenta</translation>
    </message>
    <message>
        <source>Less sure detections are left out here and in exports, unless you verified them.</source>
        <translation>Las detecciones menos seguras se excluyen aquí y en las exportaciones, salvo que las haya verificado.</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>Detecciones</translation>
    </message>
    <message>
        <source>Minutes of Song</source>
        <translation>Minutos de canto</translation>
    </message>
    <message>
        <source>Nights, by the Clock</source>
        <translation>Noches, según el reloj</translation>
    </message>
    <message>
        <source>Nights, from Sunset</source>
        <translation>Noches, desde la puesta de sol</translation>
    </message>
    <message>
        <source>Calendar Days</source>
        <translation>Días naturales</translation>
    </message>
    <message>
        <source>The Model&apos;s Classes</source>
        <translation>Clases del modelo</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Raised to %1</source>
        <translation>Agrupado por %1</translation>
    </message>
</context>
<context>
    <name>tymbal::ActivityPanel</name>
    <message>
        <source>By Hour</source>
        <translation>Por hora</translation>
    </message>
    <message>
        <source>By Date</source>
        <translation>Por fecha</translation>
    </message>
    <message>
        <source>By Site</source>
        <translation>Por sitio</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Labels by site</source>
        <translation>Etiquetas por sitio</translation>
    </message>
    <message>
        <source>These recordings have no clock time. Tymbal reads it from a recorder&apos;s notes, or from a name such as 20240630_211500.wav. By Site needs none.</source>
        <translation>Estas grabaciones no tienen hora. Tymbal la lee de los metadatos de la grabadora o de un nombre como 20240630_211500.wav. La vista Por sitio no la necesita.</translation>
    </message>
    <message>
        <source>Activity appears here as recordings are finished.</source>
        <translation>La actividad aparece aquí a medida que se terminan las grabaciones.</translation>
    </message>
    <message>
        <source>Hours recorded</source>
        <translation>Horas grabadas</translation>
    </message>
    <message>
        <source>Grey cells were not listened for: nothing was recorded there at a sample rate that holds the song.</source>
        <translation>En las celdas grises no se buscó: allí no se grabó con una frecuencia de muestreo suficiente para el canto.</translation>
    </message>
    <message>
        <source>%1 in %2 h</source>
        <translation>%1 en %2 h</translation>
    </message>
    <message>
        <source>S&amp;ites…</source>
        <translation>S&amp;itios…</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Sitio</translation>
    </message>
    <message>
        <source>Sites…</source>
        <translation>Sitios…</translation>
    </message>
    <message>
        <source>Each site&apos;s time zone and position.</source>
        <translation>La zona horaria y la posición de cada sitio.</translation>
    </message>
    <message>
        <source>All sites</source>
        <translation>Todos los sitios</translation>
    </message>
    <message>
        <source>Time from sunset needs a position and a time zone, and a night in which the sun sets. Give the first two under Sites.</source>
        <translation>El tiempo desde la puesta de sol necesita una posición, una zona horaria y una noche en que el sol se ponga. Indique las dos primeras en Sitios.</translation>
    </message>
    <message>
        <source>only as %1</source>
        <translation>solo como %1</translation>
    </message>
</context>
<context>
    <name>tymbal::AddedSongs</name>
    <message>
        <source>Add a Second Species</source>
        <translation>Añadir una segunda especie</translation>
    </message>
    <message>
        <source>Which other species sings in this box?</source>
        <translation>¿Qué otra especie canta en este recuadro?</translation>
    </message>
    <message>
        <source>Add a Missed Song</source>
        <translation>Añadir un canto omitido</translation>
    </message>
    <message>
        <source>Which species sings in the box that you drew?</source>
        <translation>¿Qué especie canta en el recuadro que ha trazado?</translation>
    </message>
    <message>
        <source>This box has “%1” already.</source>
        <translation>Este recuadro ya tiene «%1».</translation>
    </message>
    <message>
        <source>Added a song of “%1”.</source>
        <translation>Se añadió un canto de «%1».</translation>
    </message>
    <message>
        <source>Take Added Song Back</source>
        <translation>Retirar el canto añadido</translation>
    </message>
</context>
<context>
    <name>tymbal::AnnotateWorkspace</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>L&amp;isten</source>
        <translation>Esc&amp;uchar</translation>
    </message>
    <message>
        <source>&amp;Segments</source>
        <translation>&amp;Segmentos</translation>
    </message>
    <message>
        <source>&amp;Detect</source>
        <translation>&amp;Detectar</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Revisar</translation>
    </message>
    <message>
        <source>&amp;Labels</source>
        <translation>E&amp;tiquetas</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Medir</translation>
    </message>
    <message>
        <source>Re&amp;cordings</source>
        <translation>&amp;Grabaciones</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>That recording is no longer in the project.</source>
        <translation>Esa grabación ya no está en el proyecto.</translation>
    </message>
    <message>
        <source>Type E&amp;xact Times</source>
        <translation>Escribir tiempos e&amp;xactos</translation>
    </message>
    <message>
        <source>Type the Song T&amp;ype</source>
        <translation>Escribir el &amp;tipo de canto</translation>
    </message>
    <message>
        <source>Type a N&amp;ote</source>
        <translation>Escribir una &amp;nota</translation>
    </message>
    <message>
        <source>Fea&amp;tures as a Table…</source>
        <translation>Características como &amp;tabla…</translation>
    </message>
    <message>
        <source>Keyboard to the Next &amp;Pane</source>
        <translation>Pasar al panel si&amp;guiente</translation>
    </message>
    <message>
        <source>Keyboard to the Next Control</source>
        <translation>Pasar al control siguiente</translation>
    </message>
    <message>
        <source>Keyboard to the Previous Control</source>
        <translation>Pasar al control anterior</translation>
    </message>
    <message>
        <source>Variants in P&amp;itch, Speed and Noise…</source>
        <translation>Variantes de t&amp;ono, velocidad y ruido…</translation>
    </message>
</context>
<context>
    <name>tymbal::AudioWatch</name>
    <message>
        <source>Audio has changed on disk: %1. The new sound is shown and measured. Its segments were kept, so check that they still fit.</source>
        <translation>El audio ha cambiado en el disco: %1. Se muestra y se mide el sonido nuevo. Sus segmentos se conservan; compruebe que aún coinciden.</translation>
    </message>
    <message>
        <source>%1 audio file is not where it was. Its labels are safe.</source>
        <translation>%1 archivo de audio ya no está donde estaba. Sus etiquetas se conservan.</translation>
    </message>
    <message>
        <source>%1 audio files are not where they were. Their labels are safe.</source>
        <translation>%1 archivos de audio ya no están donde estaban. Sus etiquetas se conservan.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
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
        <translation>a</translation>
    </message>
    <message>
        <source>Lowest frequency</source>
        <translation>Frecuencia mínima</translation>
    </message>
    <message>
        <source>Highest frequency</source>
        <translation>Frecuencia máxima</translation>
    </message>
    <message>
        <source>Frequency band</source>
        <translation>Banda de frecuencias</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Automatic is the widest band that all the recordings have. With your own, recordings whose sample rate is too low for it are left out.</source>
        <translation>En automático, es la banda más ancha que tienen todas las grabaciones. En manual, se excluyen aquellas cuya frecuencia de muestreo es demasiado baja para la banda.</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automático: %1</translation>
    </message>
</context>
<context>
    <name>tymbal::Banner</name>
    <message>
        <source>Details…</source>
        <translation>Detalles…</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Next (%1 more)</source>
        <translation>Siguiente (%1 más)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
</context>
<context>
    <name>tymbal::Capture</name>
    <message>
        <source>The sound device “%1” has stopped working.</source>
        <translation>El dispositivo de sonido «%1» ha dejado de funcionar.</translation>
    </message>
</context>
<context>
    <name>tymbal::CaptureDialog</name>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>%1 at %2, which holds sound up to %3</source>
        <translation>%1 a %2, para sonido de hasta %3</translation>
    </message>
    <message>
        <source>%1 channel</source>
        <translation>%1 canal</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 canales</translation>
    </message>
    <message>
        <source>Choose a microphone to try again.</source>
        <translation>Elija un micrófono para volver a intentarlo.</translation>
    </message>
    <message>
        <source>Choose a Folder for the Recordings</source>
        <translation>Elegir una carpeta para las grabaciones</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Not recording</source>
        <translation>No se está grabando</translation>
    </message>
    <message>
        <source>&amp;Microphone</source>
        <translation>&amp;Micrófono</translation>
    </message>
    <message>
        <source>Recorded %1.</source>
        <translation>Se grabó %1.</translation>
    </message>
    <message>
        <source>Nothing was recorded.</source>
        <translation>No se grabó nada.</translation>
    </message>
    <message>
        <source>The sound has clipped. Turn the microphone&apos;s gain down, or move it away.</source>
        <translation>El sonido ha saturado. Baje la ganancia del micrófono o aléjelo.</translation>
    </message>
    <message>
        <source>Highest peak: %1 dB</source>
        <translation>Pico más alto: %1 dB</translation>
    </message>
    <message>
        <source>The microphone is silent. Is it muted?</source>
        <translation>El micrófono no capta nada. ¿Está silenciado?</translation>
    </message>
    <message>
        <source>Recording: %1</source>
        <translation>Grabando: %1</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Grabar</translation>
    </message>
</context>
<context>
    <name>tymbal::Capturing</name>
    <message>
        <source>Record from a &amp;Microphone…</source>
        <translation>Gra&amp;bar con un micrófono…</translation>
    </message>
    <message>
        <source>There is no microphone to record from.</source>
        <translation>No hay ningún micrófono con el que grabar.</translation>
    </message>
    <message>
        <source>Tymbal stopped while it was recording. What it had recorded is in %1.</source>
        <translation>Tymbal se detuvo mientras grababa. Lo grabado está en %1.</translation>
    </message>
    <message>
        <source>Add It to the Project</source>
        <translation>Añadirlo al proyecto</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>Abrirlo</translation>
    </message>
</context>
<context>
    <name>tymbal::CellPanel</name>
    <message>
        <source>Open in Annotate</source>
        <translation>Abrir en Anotar</translation>
    </message>
    <message>
        <source>Recordings in the chosen cell</source>
        <translation>Grabaciones de la celda elegida</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Hear the selected sound (Space)</source>
        <translation>Oír el sonido seleccionado (Espacio)</translation>
    </message>
    <message>
        <source>See the selected sound (Enter)</source>
        <translation>Ver el sonido seleccionado (Intro)</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Reetiquetar</translation>
    </message>
    <message>
        <source>Give the selected sound another label</source>
        <translation>Asignar otra etiqueta al sonido seleccionado</translation>
    </message>
    <message>
        <source>That recording is no longer in the project.</source>
        <translation>Esa grabación ya no está en el proyecto.</translation>
    </message>
    <message>
        <source>%1, as predicted</source>
        <translation>%1, según la predicción</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>Todo %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 segment</source>
        <translation>%1 segmento</translation>
    </message>
    <message>
        <source>%1 segments</source>
        <translation>%1 segmentos</translation>
    </message>
    <message>
        <source>Nothing there has the label &quot;%1&quot; now. Open it in Annotate to label it.</source>
        <translation>Ahí ya nada tiene la etiqueta «%1». Ábralo en Anotar para etiquetarlo.</translation>
    </message>
    <message>
        <source>%1: relabelled as %2.</source>
        <translation>%1: ahora con la etiqueta %2.</translation>
    </message>
    <message>
        <source>The true class has too few groups to be learnt: only %1 to train on.</source>
        <translation>La clase real tiene muy pocos grupos para aprenderse: solo %1 para entrenar.</translation>
    </message>
    <message>
        <source>A classifier needs several individuals, sites or nights to learn what they share. Record this class in more groups.</source>
        <translation>Un clasificador necesita varios individuos, sitios o noches para aprender lo que comparten. Grabe esta clase en más grupos.</translation>
    </message>
    <message>
        <source>Behind a cell
Click a cell to see its recordings. Those off the diagonal were named wrongly.</source>
        <translation>Detrás de una celda
Haga clic en una celda para ver sus grabaciones. Las de fuera de la diagonal se identificaron mal.</translation>
    </message>
    <message>
        <source>The test set has no sound of this class.</source>
        <translation>El conjunto de prueba no tiene sonido de esta clase.</translation>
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
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>Confidence %1</source>
        <translation>Confianza %1</translation>
    </message>
    <message>
        <source>Tested in fold %1</source>
        <translation>Evaluada en el pliegue %1</translation>
    </message>
</context>
<context>
    <name>tymbal::ChannelStack</name>
    <message>
        <source>All channels</source>
        <translation>Todos los canales</translation>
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
        <translation>Vista &amp;grande</translation>
    </message>
    <message>
        <source>Detection:</source>
        <translation>Detección:</translation>
    </message>
    <message>
        <source>Drag a box round any song that was missed.</source>
        <translation>Enmarque los cantos omitidos.</translation>
    </message>
    <message>
        <source>Nearest species:</source>
        <translation>Especie más cercana:</translation>
    </message>
    <message>
        <source>Confirmed:</source>
        <translation>Confirmado:</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>The project has no other confirmed song of “%1” to compare this with. Those that you accept will be shown here.</source>
        <translation>El proyecto no tiene otro canto confirmado de «%1» con el que comparar este. Los que acepte aparecerán aquí.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Show the Large &amp;View</source>
        <translation>Mostrar la vista &amp;grande</translation>
    </message>
    <message>
        <source>&amp;Play What Is in View</source>
        <translation>Reproducir &amp;lo visible</translation>
    </message>
    <message>
        <source>Play Only the Singer&apos;s &amp;Band</source>
        <translation>Reproducir solo la &amp;banda del cantor</translation>
    </message>
    <message>
        <source>Play the &amp;Confirmed Song</source>
        <translation>Reproducir el canto &amp;confirmado</translation>
    </message>
    <message>
        <source>P&amp;revious Confirmed Song</source>
        <translation>Canto confirmado an&amp;terior</translation>
    </message>
    <message>
        <source>&amp;Next Confirmed Song</source>
        <translation>Canto confirmado &amp;siguiente</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>&amp;Ver todo</translation>
    </message>
    <message>
        <source>&amp;Magnify the Singer&apos;s Band</source>
        <translation>Au&amp;mentar la banda del cantor</translation>
    </message>
    <message>
        <source>&amp;Add a Second Species in This Box…</source>
        <translation>Añadir &amp;una segunda especie en este recuadro…</translation>
    </message>
    <message>
        <source>To add a song that was missed, drag a box round it.</source>
        <translation>Para añadir un canto omitido, trace un recuadro a su alrededor.</translation>
    </message>
    <message>
        <source>&amp;Take the Added Song Back</source>
        <translation>R&amp;etirar el canto añadido</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Band Only</source>
        <translation>Solo banda</translation>
    </message>
    <message>
        <source>Second Species…</source>
        <translation>Otra especie…</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Magnify Band</source>
        <translation>Aumentar banda</translation>
    </message>
    <message>
        <source>Large View (V)</source>
        <translation>Vista grande (V)</translation>
    </message>
</context>
<context>
    <name>tymbal::ColumnsDialog</name>
    <message>
        <source>Choose Columns</source>
        <translation>Elegir columnas</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
</context>
<context>
    <name>tymbal::CompareWorkspace</name>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>&amp;Run Comparison</source>
        <translation>&amp;Ejecutar comparación</translation>
    </message>
    <message>
        <source>&amp;Cancel Comparison</source>
        <translation>&amp;Cancelar comparación</translation>
    </message>
    <message>
        <source>Export Re&amp;port as HTML or PDF…</source>
        <translation>Exportar &amp;informe como HTML o PDF…</translation>
    </message>
    <message>
        <source>Export &amp;Figure…</source>
        <translation>Exportar &amp;figura…</translation>
    </message>
    <message>
        <source>Export All &amp;Tables as CSV…</source>
        <translation>Exportar todas las &amp;tablas como CSV…</translation>
    </message>
    <message>
        <source>Export One &amp;Matrix as CSV…</source>
        <translation>Exportar una &amp;matriz como CSV…</translation>
    </message>
    <message>
        <source>Export One &amp;Matrix (%1) as CSV…</source>
        <translation>Exportar una &amp;matriz (%1) como CSV…</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>Exporting tables</source>
        <translation>Exportando tablas</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Run Comparison</source>
        <translation>Ejecutar comparación</translation>
    </message>
    <message>
        <source>Label in Annotate</source>
        <translation>Etiquetar en Anotar</translation>
    </message>
    <message>
        <source>Add Recordings…</source>
        <translation>Añadir grabaciones…</translation>
    </message>
    <message>
        <source>Train and test all that is ticked (%1)</source>
        <translation>Entrenar y evaluar todo lo marcado (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1 trial</source>
        <translation>%1 ensayo</translation>
    </message>
    <message>
        <source>%1 trials</source>
        <translation>%1 ensayos</translation>
    </message>
    <message>
        <source>Past runs (%1)</source>
        <translation>Historial (%1)</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Ejecutando…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>The scores will appear here as they come. You can go on working meanwhile.</source>
        <translation>Las puntuaciones irán apareciendo aquí. Mientras tanto, puede seguir trabajando.</translation>
    </message>
    <message>
        <source>No recordings yet</source>
        <translation>Aún no hay grabaciones</translation>
    </message>
    <message>
        <source>Add recordings of two or more species. In a folder, each sub-folder becomes a label.</source>
        <translation>Añada grabaciones de dos o más especies. En una carpeta, cada subcarpeta se convierte en una etiqueta.</translation>
    </message>
    <message>
        <source>Nothing could be compared</source>
        <translation>No se pudo comparar nada</translation>
    </message>
    <message>
        <source>Nothing is labelled yet</source>
        <translation>Aún no hay nada etiquetado</translation>
    </message>
    <message>
        <source>Give labels to whole recordings or to confirmed segments. A comparison needs two or more classes, each from two or more individuals, sites or nights.</source>
        <translation>Etiquete grabaciones enteras o segmentos confirmados. Una comparación necesita dos o más clases, cada una de dos o más individuos, sitios o noches.</translation>
    </message>
    <message>
        <source>Which classifier knows your insects best?</source>
        <translation>¿Qué clasificador conoce mejor a sus insectos?</translation>
    </message>
    <message>
        <source>Each is trained on your labelled sound, and tested on groups of recordings that it has never heard. The settings on the left are a good start.</source>
        <translation>Cada uno se entrena con el sonido etiquetado y se evalúa con grupos de grabaciones que nunca ha oído. Los ajustes de la izquierda son un buen comienzo.</translation>
    </message>
    <message>
        <source>The comparison has finished.</source>
        <translation>La comparación ha terminado.</translation>
    </message>
    <message>
        <source>The comparison could not go on.</source>
        <translation>La comparación no pudo continuar.</translation>
    </message>
    <message>
        <source>Nothing could be compared.</source>
        <translation>No se pudo comparar nada.</translation>
    </message>
    <message>
        <source>Nothing could be compared, so these are the earlier results.</source>
        <translation>No se pudo comparar nada; estos son los resultados anteriores.</translation>
    </message>
    <message>
        <source>%1 See Compare.</source>
        <translation>%1 Vaya a Comparar.</translation>
    </message>
    <message>
        <source>Trai&amp;n This Trial</source>
        <translation>E&amp;ntrenar este ensayo</translation>
    </message>
    <message>
        <source>Trains a model with all the settings of the chosen trial, for use in Survey.</source>
        <translation>Entrena un modelo con todos los ajustes del ensayo elegido, para usarlo en Muestreo.</translation>
    </message>
</context>
<context>
    <name>tymbal::ComparisonRunner</name>
    <message>
        <source>Comparing classifiers</source>
        <translation>Comparando clasificadores</translation>
    </message>
</context>
<context>
    <name>tymbal::DataChooser</name>
    <message>
        <source>Rank</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Train and score at a higher rank of the label tree.</source>
        <translation>Entrena y evalúa en un rango superior del árbol de etiquetas.</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>Conjunto de prueba</translation>
    </message>
    <message>
        <source>Test every group in turn, or set some recordings aside, such as those of one site, and train on the rest.</source>
        <translation>Evalúe cada grupo por turno, o reserve algunas grabaciones, como las de un sitio, y entrene con el resto.</translation>
    </message>
    <message>
        <source>Leave some classes out of the run.</source>
        <translation>Excluya algunas clases de la ejecución.</translation>
    </message>
    <message>
        <source>Nothing is labelled yet.</source>
        <translation>Aún no hay nada etiquetado.</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>%1 class</source>
        <translation>%1 clase</translation>
    </message>
    <message>
        <source>%1 classes</source>
        <translation>%1 clases</translation>
    </message>
    <message>
        <source>%1 recording</source>
        <translation>%1 grabación</translation>
    </message>
    <message>
        <source>%1 recordings</source>
        <translation>%1 grabaciones</translation>
    </message>
    <message>
        <source>%1 group</source>
        <translation>%1 grupo</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 grupos</translation>
    </message>
    <message>
        <source>%L1 to train on, %L2 to test</source>
        <translation>%L1 para entrenar, %L2 para evaluar</translation>
    </message>
    <message>
        <source>Only one group, so not testable: %1</source>
        <translation>Sin evaluar, por tener un solo grupo: %1</translation>
    </message>
    <message>
        <source>All Classes…</source>
        <translation>Todas las clases…</translation>
    </message>
    <message>
        <source>%L1 of %L2 Classes…</source>
        <translation>%L1 de %L2 clases…</translation>
    </message>
    <message>
        <source>The labels as they are</source>
        <translation>Las etiquetas tal cual</translation>
    </message>
    <message>
        <source>By level %1 of the tree</source>
        <translation>Por el nivel %1 del árbol</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>Test on %1</source>
        <translation>Evaluar con %1</translation>
    </message>
    <message>
        <source>Test in folds, without the test split</source>
        <translation>Evaluar por pliegues, sin «test»</translation>
    </message>
    <message>
        <source>Test in folds of whole groups</source>
        <translation>Evaluar por pliegues de grupos</translation>
    </message>
    <message>
        <source>Test on a chosen %1…</source>
        <translation>Elegir la prueba según %1…</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Which classes take part in the run?</source>
        <translation>¿Qué clases participan en la ejecución?</translation>
    </message>
    <message>
        <source>Test Set</source>
        <translation>Conjunto de prueba</translation>
    </message>
    <message>
        <source>Which recordings are tested, by their %1? All the others train.</source>
        <translation>¿Qué grabaciones se evalúan, según el campo %1? Todas las demás se usan para entrenar.</translation>
    </message>
</context>
<context>
    <name>tymbal::DetectorPanel</name>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Fit to My Labels</source>
        <translation>Adaptar a mis etiquetas</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Preajustes</translation>
    </message>
    <message>
        <source>In Recording</source>
        <translation>En grabación</translation>
    </message>
    <message>
        <source>In Project</source>
        <translation>En proyecto</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detector</translation>
    </message>
    <message>
        <source>What to find</source>
        <translation>Qué buscar</translation>
    </message>
    <message>
        <source>Syllables</source>
        <translation>Sílabas</translation>
    </message>
    <message>
        <source>Echemes</source>
        <translation>Equemas</translation>
    </message>
    <message>
        <source>Locked band</source>
        <translation>Banda fijada</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Type a band in kHz, such as 4-5.5, to search only there, in every recording. Empty it to let the detector choose.</source>
        <translation>Escriba una banda en kHz, como 4-5.5, para buscar solo ahí, en todas las grabaciones. Si la deja vacía, elige el detector.</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mín.</translation>
    </message>
    <message>
        <source>Least similarity</source>
        <translation>Similitud mínima</translation>
    </message>
    <message>
        <source>How like the selected segments a sound must be. Lower it to find more.</source>
        <translation>Cuánto debe parecerse un sonido a los segmentos seleccionados. Bájela para encontrar más.</translation>
    </message>
    <message>
        <source>Detect in Selection</source>
        <translation>Detectar en la selección</translation>
    </message>
    <message>
        <source>Detect in Recording</source>
        <translation>Detectar en la grabación</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Banda</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>Buscar similares</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Estructura</translation>
    </message>
    <message>
        <source>Pulses</source>
        <translation>Pulsos</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Secuencias</translation>
    </message>
    <message>
        <source>Say once what this species&apos; syllables and echemes are. It holds for all its recordings.</source>
        <translation>Indique una vez qué son las sílabas y los equemas de esta especie. Vale para todas sus grabaciones.</translation>
    </message>
</context>
<context>
    <name>tymbal::DetectorSetupActions</name>
    <message>
        <source>%L1 of the %L2 found (recall %3%), with %L4 wrong (precision %5%)</source>
        <translation>se hallan %L1 de %L2 (sensibilidad del %3&#xa0;%); errores: %L4 (precisión del %5&#xa0;%)</translation>
    </message>
    <message>
        <source>Lock a &amp;Band</source>
        <translation>&amp;Fijar una banda</translation>
    </message>
    <message>
        <source>P&amp;resets</source>
        <translation>P&amp;reajustes</translation>
    </message>
    <message>
        <source>Fit to My &amp;Labels</source>
        <translation>Adaptar a mis &amp;etiquetas</translation>
    </message>
    <message>
        <source>Tunes the settings and the band to find what you have marked: the selected segments, or else all the confirmed ones in this recording.</source>
        <translation>Optimiza los ajustes y la banda para encontrar lo que ha marcado: los segmentos seleccionados o, si no hay, todos los confirmados de esta grabación.</translation>
    </message>
    <message>
        <source>Lock the Band of the &amp;Singer Found</source>
        <translation>Fijar la banda del &amp;cantor encontrado</translation>
    </message>
    <message>
        <source>Lock the Band of the Selected &amp;Box</source>
        <translation>Fijar la banda del &amp;recuadro seleccionado</translation>
    </message>
    <message>
        <source>&amp;Type a Band to Lock</source>
        <translation>&amp;Escribir una banda para fijarla</translation>
    </message>
    <message>
        <source>&amp;Unlock the Band</source>
        <translation>&amp;Liberar la banda</translation>
    </message>
    <message>
        <source>First select a box around the song on the spectrogram, or a segment that has a band.</source>
        <translation>Seleccione antes un recuadro en torno al canto en el espectrograma, o un segmento que tenga banda.</translation>
    </message>
    <message>
        <source>The preview shows no singer yet. Bring the song into view, then lock its band.</source>
        <translation>La vista previa aún no muestra ningún cantor. Ponga el canto a la vista y fije su banda.</translation>
    </message>
    <message>
        <source>Which singer&apos;s band?</source>
        <translation>¿La banda de qué cantor?</translation>
    </message>
    <message>
        <source>The detector will search only the band that you lock.</source>
        <translation>El detector buscará solo en la banda que fije.</translation>
    </message>
    <message>
        <source>The detector now searches only %1, in every recording.</source>
        <translation>Ahora el detector busca solo en %1, en todas las grabaciones.</translation>
    </message>
    <message>
        <source>The detector now chooses the band.</source>
        <translation>Ahora el detector elige la banda.</translation>
    </message>
    <message>
        <source>&amp;Save as a Preset…</source>
        <translation>&amp;Guardar como preajuste…</translation>
    </message>
    <message>
        <source>D&amp;elete a Preset</source>
        <translation>&amp;Eliminar un preajuste</translation>
    </message>
    <message>
        <source>Back to the &amp;Defaults</source>
        <translation>Volver a los valores &amp;predeterminados</translation>
    </message>
    <message>
        <source>The preset &quot;%1&quot; is deleted.</source>
        <translation>Se eliminó el preajuste «%1».</translation>
    </message>
    <message>
        <source>Keep It</source>
        <translation>Conservarlo</translation>
    </message>
    <message>
        <source>Save as a Preset</source>
        <translation>Guardar como preajuste</translation>
    </message>
    <message>
        <source>A name for this method, level, band and settings:</source>
        <translation>Un nombre para este método, nivel, banda y ajustes:</translation>
    </message>
    <message>
        <source>Replace the preset &quot;%1&quot;?</source>
        <translation>¿Reemplazar el preajuste «%1»?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Saved as the preset &quot;%1&quot;.</source>
        <translation>Guardado como preajuste «%1».</translation>
    </message>
    <message>
        <source>There is nothing to fit to. Mark or confirm a few echemes in a row first.</source>
        <translation>No hay ejemplos a los que adaptarse. Marque o confirme antes unos cuantos equemas seguidos.</translation>
    </message>
    <message>
        <source>There is nothing to fit to. Mark or confirm ten or so syllables in a row first.</source>
        <translation>No hay ejemplos a los que adaptarse. Marque o confirme antes unas diez sílabas seguidas.</translation>
    </message>
    <message>
        <source>Fitting the detector</source>
        <translation>Adaptando el detector</translation>
    </message>
    <message>
        <source>Fitted to %1. Before, with no band locked: %2. Now: %3.</source>
        <translation>Adaptado a %1. Antes, sin banda fijada, %2. Ahora %3.</translation>
    </message>
    <message>
        <source>Fitted to %1. Before: %2. Now: %3.</source>
        <translation>Adaptado a %1. Antes, %2. Ahora %3.</translation>
    </message>
    <message>
        <source>On your %1, no settings did better than these with no band locked: %2.</source>
        <translation>Con sus ejemplos (%1), ningún ajuste superó a estos sin banda fijada: %2.</translation>
    </message>
    <message>
        <source>On your %1, no settings did better than these: %2.</source>
        <translation>Con sus ejemplos (%1), ningún ajuste superó a estos: %2.</translation>
    </message>
    <message>
        <source>The scores are on those same examples, so other sound may do worse.</source>
        <translation>Las puntuaciones son de esos mismos ejemplos; con otro sonido pueden ser peores.</translation>
    </message>
    <message>
        <source>Restore Settings</source>
        <translation>Restaurar ajustes</translation>
    </message>
    <message>
        <source>There is nothing to fit to. Mark or confirm some segments of the chosen level first.</source>
        <translation>No hay nada a lo que ajustar. Marque o confirme primero algunos segmentos del nivel elegido.</translation>
    </message>
</context>
<context>
    <name>tymbal::DifferenceModel</name>
    <message>
        <source>recording</source>
        <translation>grabación</translation>
    </message>
    <message>
        <source>Change to take</source>
        <translation>Cambio que tomar</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabación</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Inicio (s)</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>Yours → theirs</source>
        <translation>Propio → del colega</translation>
    </message>
</context>
<context>
    <name>tymbal::DifferenceView</name>
    <message>
        <source>There is no difference.</source>
        <translation>No hay ninguna diferencia.</translation>
    </message>
    <message>
        <source>Choose a difference to see it.</source>
        <translation>Elija una diferencia para verla.</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Propio: %1</translation>
    </message>
    <message>
        <source>Theirs: %1</source>
        <translation>Del colega: %1</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>sin etiqueta</translation>
    </message>
    <message>
        <source>no segment</source>
        <translation>ningún segmento</translation>
    </message>
</context>
<context>
    <name>tymbal::DisplayOptions</name>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automático</translation>
    </message>
    <message>
        <source>&amp;Logarithmic frequency</source>
        <translation>Frecuencia &amp;logarítmica</translation>
    </message>
    <message>
        <source>&amp;Flatten steady noise</source>
        <translation>A&amp;planar el ruido constante</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Brasa</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Laguna</translation>
    </message>
    <message>
        <source>Black on white</source>
        <translation>Negro sobre blanco</translation>
    </message>
    <message>
        <source>White on black</source>
        <translation>Blanco sobre negro</translation>
    </message>
    <message>
        <source>Follow the zoom</source>
        <translation>Según el zoom</translation>
    </message>
    <message>
        <source>%L1 samples</source>
        <translation>%L1 muestras</translation>
    </message>
    <message>
        <source>A short window shows pulses sharply, and a long one frequencies.</source>
        <translation>Una ventana corta muestra con nitidez los pulsos, y una larga, las frecuencias.</translation>
    </message>
    <message>
        <source>From the recording&apos;s background noise up to its loud sounds.</source>
        <translation>Desde el ruido de fondo de la grabación hasta sus sonidos intensos.</translation>
    </message>
    <message>
        <source>The quietest level shown. A full-scale sine is 0 dB.</source>
        <translation>El nivel más bajo que se muestra. Una sinusoide a plena escala es 0 dB.</translation>
    </message>
    <message>
        <source>The loudest level shown. A full-scale sine is 0 dB.</source>
        <translation>El nivel más alto que se muestra. Una sinusoide a plena escala es 0 dB.</translation>
    </message>
    <message>
        <source>Evens out wind, hiss and hum. A song that never stops is dimmed too.</source>
        <translation>Nivela el viento, el siseo y el zumbido. También atenúa un canto que nunca cesa.</translation>
    </message>
    <message>
        <source>&amp;Defaults</source>
        <translation>R&amp;establecer</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Colores</translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation>&amp;Forma</translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation>&amp;Rango</translation>
    </message>
    <message>
        <source> dB</source>
        <translation> dB</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <comment>of the FFT</comment>
        <translation>Ve&amp;ntana</translation>
    </message>
</context>
<context>
    <name>tymbal::Document</name>
    <message>
        <source>There is no label “%1”. Pick “%2” from the list as you type, or add the new one with Labels ▸ New Label.</source>
        <translation>No existe la etiqueta «%1». Elija «%2» en la lista mientras escribe, o añada la nueva con Etiquetas ▸ Nueva etiqueta.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>The change was not made. %1</source>
        <translation>No se hizo el cambio. %1</translation>
    </message>
    <message>
        <source>The change was not made, because the project changed meanwhile. Try again.</source>
        <translation>El cambio no se hizo, porque el proyecto cambió entretanto. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>A segment has one label. Draw a box for each species that sings here.</source>
        <translation>Un segmento tiene una sola etiqueta. Dibuje un recuadro para cada especie que canta aquí.</translation>
    </message>
</context>
<context>
    <name>tymbal::DoubtsPage</name>
    <message>
        <source>Doubted labels</source>
        <translation>Etiquetas en duda</translation>
    </message>
    <message>
        <source>No label is in doubt. This list is made each time that you train on the project.</source>
        <translation>No hay etiquetas en duda. Esta lista se genera cada vez que entrena con el proyecto.</translation>
    </message>
    <message>
        <source>Your labels that a model took for something else when it had not heard their group, the surest first. Space hears one; Enter opens it in Annotate, to check or mend.</source>
        <translation>Sus etiquetas que un modelo tomó por otra cosa sin haber oído su grupo, de mayor a menor confianza. Espacio reproduce una; Intro la abre en Anotar para comprobarla o corregirla.</translation>
    </message>
    <message>
        <source>Labelled %1</source>
        <translation>Etiqueta: %1</translation>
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
        <translation>El conjunto de prueba del proyecto (%1)</translation>
    </message>
    <message>
        <source>The project&apos;s test set (it has none)</source>
        <translation>El conjunto de prueba del proyecto (no tiene)</translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation>Todo el proyecto</translation>
    </message>
    <message>
        <source>Other data: a project, a table or a folder</source>
        <translation>Otros datos: un proyecto, una tabla o una carpeta</translation>
    </message>
    <message>
        <source>Segments and boxes mark every song in their recordings</source>
        <translation>Los segmentos y recuadros marcan todos los cantos de sus grabaciones</translation>
    </message>
    <message>
        <source>Evaluate the Model</source>
        <translation>Evaluar el modelo</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Recordings that are labelled in time are scored in blocks of this length.</source>
        <translation>Las grabaciones etiquetadas en el tiempo se puntúan en bloques de esta duración.</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Evaluar</translation>
    </message>
    <message>
        <source>Recordings that trained the model are left out.</source>
        <translation>Se omiten las grabaciones con las que se entrenó el modelo.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>Projects and tables (*.tymbal *.csv *.tsv)</source>
        <translation>Proyectos y tablas (*.tymbal *.csv *.tsv)</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
</context>
<context>
    <name>tymbal::EvaluationPage</name>
    <message>
        <source>&amp;Evaluate the Model…</source>
        <translation>E&amp;valuar el modelo…</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Informe…</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>Figura…</translation>
    </message>
    <message>
        <source>All Tables and Figures…</source>
        <translation>Todas las tablas y figuras…</translation>
    </message>
    <message>
        <source>Evaluate the Model…</source>
        <translation>Evaluar el modelo…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Evaluando</translation>
    </message>
    <message>
        <source>The evaluation is ready under Survey.</source>
        <translation>La evaluación está lista en Muestreo.</translation>
    </message>
    <message>
        <source>You can go on working meanwhile.</source>
        <translation>Mientras tanto, puede seguir trabajando.</translation>
    </message>
    <message>
        <source>How good is the model in the field?</source>
        <translation>¿Qué tal funciona el modelo en el campo?</translation>
    </message>
    <message>
        <source>Score it on annotated recordings that did not train it: clips with lists of species, or recordings with segments or boxes.</source>
        <translation>Puntúelo con grabaciones anotadas con las que no se entrenó: clips con listas de especies, o grabaciones con segmentos o recuadros.</translation>
    </message>
</context>
<context>
    <name>tymbal::ExcerptDialog</name>
    <message>
        <source>&amp;Normalise the peak to 1 dB below full scale</source>
        <translation>&amp;Normalizar el pico a 1 dB bajo la escala completa</translation>
    </message>
    <message>
        <source>Export Sound</source>
        <translation>Exportar sonido</translation>
    </message>
    <message>
        <source>The selection: %1</source>
        <translation>La selección: %1</translation>
    </message>
    <message>
        <source>What is in view: %1</source>
        <translation>Lo que está a la vista: %1</translation>
    </message>
    <message>
        <source>%1 channel</source>
        <translation>%1 canal</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 canales</translation>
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
        <translation>Sin fundidos</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Fade in and out</source>
        <translation>&amp;Fundidos de entrada y salida</translation>
    </message>
    <message>
        <source>&amp;Type of file</source>
        <translation>&amp;Tipo de archivo</translation>
    </message>
    <message>
        <source>It keeps the recording&apos;s sample rate, with no lossy compression.</source>
        <translation>Conserva la frecuencia de muestreo, sin compresión con pérdida.</translation>
    </message>
</context>
<context>
    <name>tymbal::Exchanging</name>
    <message>
        <source>&amp;Figure of the View…</source>
        <translation>&amp;Figura de la vista…</translation>
    </message>
    <message>
        <source>A &amp;Clip for Each Segment…</source>
        <translation>Un &amp;clip por segmento…</translation>
    </message>
    <message>
        <source>&amp;Labels for Audacity, Raven, Praat or a Spreadsheet…</source>
        <translation>&amp;Etiquetas para Audacity, Raven, Praat u hoja de cálculo…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Label Files</source>
        <translation>Elegir una carpeta para los archivos de etiquetas</translation>
    </message>
    <message>
        <source>Export Labels</source>
        <translation>Exportar etiquetas</translation>
    </message>
    <message>
        <source>Writing labels</source>
        <translation>Guardando etiquetas</translation>
    </message>
    <message>
        <source>Wrote %1 to %2.</source>
        <translation>Guardado en %2: %1.</translation>
    </message>
    <message>
        <source>Whole project (%L1)</source>
        <translation>Todo el proyecto (%L1)</translation>
    </message>
    <message>
        <source>This recording (%L1)</source>
        <translation>Esta grabación (%L1)</translation>
    </message>
    <message>
        <source>Selected (%L1)</source>
        <translation>Seleccionados (%L1)</translation>
    </message>
    <message>
        <source>There are no confirmed segments to export. Draw some, or confirm proposals.</source>
        <translation>No hay segmentos confirmados que exportar. Dibuje algunos o confirme propuestas.</translation>
    </message>
    <message>
        <source>Export clips of which segments?</source>
        <translation>¿De qué segmentos quiere exportar clips?</translation>
    </message>
    <message>
        <source>Each becomes a WAV file in a folder named for its label, and remembers the recording that it was cut from. Proposals count only where you have selected them.</source>
        <translation>Cada uno se guarda como archivo WAV en una carpeta con el nombre de su etiqueta, y recuerda la grabación de la que se cortó. Las propuestas solo cuentan si las ha seleccionado.</translation>
    </message>
    <message>
        <source>Choose a New or Empty Folder for the Clips</source>
        <translation>Elegir una carpeta nueva o vacía para los clips</translation>
    </message>
    <message>
        <source>Writing clips</source>
        <translation>Guardando clips</translation>
    </message>
    <message>
        <source>Wrote %1 and their manifest to %2.</source>
        <translation>Guardado en %2: %1 y su manifiesto.</translation>
    </message>
    <message>
        <source>%1 clip</source>
        <translation>%1 clip</translation>
    </message>
    <message>
        <source>%1 clips</source>
        <translation>%1 clips</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Save Figure</source>
        <translation>Guardar figura</translation>
    </message>
    <message>
        <source>A &amp;Deposit for an Archive…</source>
        <translation>&amp;Depósito para un repositorio…</translation>
    </message>
</context>
<context>
    <name>tymbal::ExploreWorkspace</name>
    <message>
        <source>E&amp;xplore</source>
        <translation>E&amp;xplorar</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Draw Map</source>
        <translation>&amp;Dibujar mapa</translation>
    </message>
    <message>
        <source>Select &amp;All Highlighted Points</source>
        <translation>Seleccionar &amp;todos los puntos resaltados</translation>
    </message>
    <message>
        <source>&amp;Clear the Selection, or the Highlight</source>
        <translation>&amp;Quitar la selección o el resaltado</translation>
    </message>
    <message>
        <source>&amp;Type a Label for the Selection</source>
        <translation>&amp;Escribir una etiqueta para la selección</translation>
    </message>
    <message>
        <source>&amp;Give the Selection the Label with Key</source>
        <translation>Asignar a la &amp;selección la etiqueta de la tecla</translation>
    </message>
    <message>
        <source>Label &amp;%1</source>
        <translation>Etiqueta &amp;%1</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Nombres</translation>
    </message>
    <message>
        <source>Write each class&apos;s name where its points are densest (N)</source>
        <translation>Escribir el nombre de cada clase donde sus puntos son más densos (N)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>&amp;Ver todo</translation>
    </message>
    <message>
        <source>&amp;Export Figure…</source>
        <translation>Exportar &amp;figura…</translation>
    </message>
    <message>
        <source>Export &amp;Points as CSV…</source>
        <translation>Exportar &amp;puntos como CSV…</translation>
    </message>
    <message>
        <source>Draw Map</source>
        <translation>Dibujar mapa</translation>
    </message>
    <message>
        <source>Add Recordings…</source>
        <translation>Añadir grabaciones…</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Color por</translation>
    </message>
    <message>
        <source>Update Map</source>
        <translation>Actualizar mapa</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Recordings or segments have come, gone or moved since this map was drawn.</source>
        <translation>Se han añadido, quitado o movido grabaciones o segmentos desde que se dibujó este mapa.</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>Escuchando…</translation>
    </message>
    <message>
        <source>The map will appear here. You can go on working meanwhile.</source>
        <translation>El mapa aparecerá aquí. Mientras tanto, puede seguir trabajando.</translation>
    </message>
    <message>
        <source>No recordings yet</source>
        <translation>Aún no hay grabaciones</translation>
    </message>
    <message>
        <source>Add recordings to see them on a map. They need no labels.</source>
        <translation>Añada grabaciones para verlas en un mapa. No necesitan etiquetas.</translation>
    </message>
    <message>
        <source>No map could be drawn</source>
        <translation>No se pudo dibujar el mapa</translation>
    </message>
    <message>
        <source>Which of your sounds are alike?</source>
        <translation>¿Cuáles de sus sonidos se parecen?</translation>
    </message>
    <message>
        <source>On a map, each short piece of sound is a point, and similar ones lie together. Find odd labels, or lasso a cluster and label it all at once.</source>
        <translation>En un mapa, cada trozo corto de sonido es un punto, y los similares quedan juntos. Encuentre etiquetas extrañas, o rodee un conglomerado y etiquételo de una vez.</translation>
    </message>
    <message>
        <source>Some recordings of a low sample rate limit this map to %1, which cuts off other songs.</source>
        <translation>Algunas grabaciones con frecuencia de muestreo baja limitan este mapa a %1, lo que recorta otros cantos.</translation>
    </message>
    <message>
        <source>Use %1 Without Them</source>
        <translation>Usar %1 sin ellas</translation>
    </message>
    <message>
        <source>%1 recording could not be read, and is not on the map.</source>
        <translation>%1 grabación no se pudo leer y no está en el mapa.</translation>
    </message>
    <message>
        <source>%1 recordings could not be read, and are not on the map.</source>
        <translation>%1 grabaciones no se pudieron leer y no están en el mapa.</translation>
    </message>
    <message>
        <source>This is the earlier map. %1</source>
        <translation>Este es el mapa anterior. %1</translation>
    </message>
    <message>
        <source>This point is an augmented copy. You see and hear its original.</source>
        <translation>Este punto es una copia aumentada. Lo que ve y oye es su original.</translation>
    </message>
    <message>
        <source>Drag a loop round some points first.</source>
        <translation>Rodee antes algunos puntos con un lazo.</translation>
    </message>
    <message>
        <source>No label has key %1.</source>
        <translation>Ninguna etiqueta tiene la tecla %1.</translation>
    </message>
    <message>
        <source>Export the Map&apos;s Points</source>
        <translation>Exportar los puntos del mapa</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tabla CSV (*.csv)</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Song &amp;Types</source>
        <translation>&amp;Tipos de canto</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Song Types</source>
        <translation>Tipos de canto</translation>
    </message>
</context>
<context>
    <name>tymbal::FieldsForm</name>
    <message>
        <source>Several</source>
        <translation>Varios</translation>
    </message>
</context>
<context>
    <name>tymbal::FigureDialog</name>
    <message>
        <source>Spectro&amp;gram</source>
        <translation>&amp;Espectrograma</translation>
    </message>
    <message>
        <source>&amp;Oscillogram</source>
        <translation>&amp;Oscilograma</translation>
    </message>
    <message>
        <source>&amp;Power spectrum</source>
        <translation>Espectro de &amp;potencia</translation>
    </message>
    <message>
        <source>S&amp;egments</source>
        <translation>&amp;Segmentos</translation>
    </message>
    <message>
        <source>In co&amp;lour</source>
        <translation>En &amp;color</translation>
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
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Exportar figura</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>A&amp;ncho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Alto</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>&amp;Resolución</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texto</translation>
    </message>
    <message>
        <source>Reading the sound…</source>
        <translation>Leyendo el sonido…</translation>
    </message>
    <message>
        <source>With a &amp;caption</source>
        <translation>Con pie &amp;de figura</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>Pane&amp;les</translation>
    </message>
</context>
<context>
    <name>tymbal::FilterBar</name>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
</context>
<context>
    <name>tymbal::FilterForm</name>
    <message>
        <source>&amp;High-pass: keep above</source>
        <translation>Paso &amp;alto: conservar sobre</translation>
    </message>
    <message>
        <source>&amp;Low-pass: keep below</source>
        <translation>Paso &amp;bajo: conservar bajo</translation>
    </message>
    <message>
        <source>Lowest frequency kept</source>
        <translation>Frecuencia más baja conservada</translation>
    </message>
    <message>
        <source>Highest frequency kept</source>
        <translation>Frecuencia más alta conservada</translation>
    </message>
    <message>
        <source>Keep the Selected &amp;Band</source>
        <translation>&amp;Conservar la banda seleccionada</translation>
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
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Help on This Workspace</source>
        <translation>A&amp;yuda sobre este espacio de trabajo</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Teclado y ratón</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>T&amp;utorial</translation>
    </message>
    <message>
        <source>&amp;Coming from Audacity</source>
        <translation>Si &amp;viene de Audacity</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual (en inglés)</translation>
    </message>
    <message>
        <source>&amp;About Tymbal</source>
        <translation>&amp;Acerca de Tymbal</translation>
    </message>
    <message>
        <source>About Tymbal</source>
        <translation>Acerca de Tymbal</translation>
    </message>
    <message>
        <source>A workbench for insect sound.</source>
        <translation>Un entorno de trabajo para sonidos de insectos.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>Software libre bajo la GNU General Public License, versión 3 o posterior, sin garantía.</translation>
    </message>
    <message>
        <source>How to cite it</source>
        <translation>Cómo citarlo</translation>
    </message>
    <message>
        <source>Copy the Citation</source>
        <translation>Copiar la cita</translation>
    </message>
    <message>
        <source>Read the Licence</source>
        <translation>Leer la licencia</translation>
    </message>
</context>
<context>
    <name>tymbal::HelpWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Resultados de la búsqueda</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← Atrás</translation>
    </message>
    <message>
        <source>Forward →</source>
        <translation>Adelante →</translation>
    </message>
    <message>
        <source>%1 – Tymbal Help</source>
        <translation>%1 – Ayuda de Tymbal</translation>
    </message>
    <message>
        <source>No section of the manual has all of these words.</source>
        <translation>Ninguna sección del manual (en inglés) contiene todas estas palabras.</translation>
    </message>
</context>
<context>
    <name>tymbal::Intake</name>
    <message>
        <source>Your earlier work on these recordings is back. For %L1 of them, the manifest says otherwise.</source>
        <translation>Se ha recuperado su trabajo anterior con estas grabaciones. Para %L1 de ellas, el manifiesto dice otra cosa.</translation>
    </message>
    <message>
        <source>Follow the Manifest</source>
        <translation>Seguir el manifiesto</translation>
    </message>
    <message>
        <source>Add Recordings</source>
        <translation>Añadir grabaciones</translation>
    </message>
    <message>
        <source>Added %1 recording.</source>
        <translation>Se añadió %1 grabación.</translation>
    </message>
    <message>
        <source>Added %1 recordings.</source>
        <translation>Se añadieron %1 grabaciones.</translation>
    </message>
    <message>
        <source>Updated from the manifest: %L1.</source>
        <translation>Actualizadas según el manifiesto: %L1.</translation>
    </message>
    <message>
        <source>In the project already: %L1.</source>
        <translation>Ya estaban en el proyecto: %L1.</translation>
    </message>
    <message>
        <source>%1. Other files with a flaw: %2.</source>
        <translation>%1. Otros archivos con defectos: %2.</translation>
    </message>
    <message>
        <source>Group Them</source>
        <translation>Agruparlos</translation>
    </message>
    <message>
        <source>Group by Name</source>
        <translation>Agrupar por nombre</translation>
    </message>
    <message>
        <source>Choose Columns…</source>
        <translation>Elegir columnas…</translation>
    </message>
</context>
<context>
    <name>tymbal::JobBar</name>
    <message>
        <source>about %1 left</source>
        <translation>faltan aprox. %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1 more running</source>
        <translation>%1 más en curso</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Cancelando</translation>
    </message>
</context>
<context>
    <name>tymbal::LabelColumnsDialog</name>
    <message>
        <source>Only the start is needed: without an end or a duration, each row is a point. Other columns are kept, and come back when you export a table.</source>
        <translation>Solo hace falta el inicio: sin fin ni duración, cada fila es un punto. Las demás columnas se conservan y reaparecen al exportar una tabla.</translation>
    </message>
    <message>
        <source>&amp;Times in</source>
        <translation>&amp;Tiempos en</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>milisegundos</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>muestras</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutos</translation>
    </message>
    <message>
        <source>&amp;Frequencies in</source>
        <translation>&amp;Frecuencias en</translation>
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
        <translation>&amp;Etiquetas en</translation>
    </message>
    <message>
        <source>the headings</source>
        <translation>los encabezados</translation>
    </message>
    <message>
        <source>one column</source>
        <translation>una columna</translation>
    </message>
</context>
<context>
    <name>tymbal::LabelExportDialog</name>
    <message>
        <source>Export Labels</source>
        <translation>Exportar etiquetas</translation>
    </message>
    <message>
        <source>This recording</source>
        <translation>Esta grabación</translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation>Todo el proyecto</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>&amp;Segments of</source>
        <translation>&amp;Segmentos de</translation>
    </message>
    <message>
        <source>With the &amp;proposals (%L1)</source>
        <translation>Con las &amp;propuestas (%L1)</translation>
    </message>
    <message>
        <source>&amp;Export %1 Segment…</source>
        <translation>&amp;Exportar %1 segmento…</translation>
    </message>
    <message>
        <source>&amp;Export %1 Segments…</source>
        <translation>&amp;Exportar %1 segmentos…</translation>
    </message>
    <message>
        <source>The table holds all that is known of each segment.</source>
        <translation>La tabla contiene todo lo que se sabe de cada segmento.</translation>
    </message>
    <message>
        <source>This format holds times, bands and labels.</source>
        <translation>Este formato guarda tiempos, bandas y etiquetas.</translation>
    </message>
    <message>
        <source>Nothing in it tells proposals from confirmed segments.</source>
        <translation>No distingue las propuestas de los segmentos confirmados.</translation>
    </message>
    <message>
        <source>Each recording gets a file of its own, in a folder that you choose.</source>
        <translation>Cada grabación tendrá su propio archivo, en la carpeta que elija.</translation>
    </message>
</context>
<context>
    <name>tymbal::LabelImporting</name>
    <message>
        <source>&amp;Import Labels…</source>
        <translation>&amp;Importar etiquetas…</translation>
    </message>
    <message>
        <source>Import Labels, Choosing Col&amp;umns…</source>
        <translation>Importar etiquetas eligiendo c&amp;olumnas…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>Importar etiquetas</translation>
    </message>
    <message>
        <source>holds labels at most; open their recording first</source>
        <translation>contiene, como mucho, etiquetas; abra antes su grabación</translation>
    </message>
    <message>
        <source>Which recording are these labels for?</source>
        <translation>¿De qué grabación son estas etiquetas?</translation>
    </message>
    <message>
        <source>%1 is named for another than the one that you are looking at.</source>
        <translation>%1 lleva el nombre de una grabación distinta de la que está viendo.</translation>
    </message>
    <message>
        <source>This One (%1)</source>
        <translation>De esta (%1)</translation>
    </message>
    <message>
        <source>There are labels for this audio in %1.</source>
        <translation>Hay etiquetas para este audio en %1.</translation>
    </message>
    <message>
        <source>There are labels for this audio in %L1 files.</source>
        <translation>Hay etiquetas para este audio en %L1 archivos.</translation>
    </message>
    <message>
        <source>Import Them</source>
        <translation>Importarlas</translation>
    </message>
    <message>
        <source>Reading labels</source>
        <translation>Leyendo etiquetas</translation>
    </message>
    <message>
        <source>Importing labels</source>
        <translation>Importando etiquetas</translation>
    </message>
    <message>
        <source>%1 file</source>
        <translation>%1 archivo</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 archivos</translation>
    </message>
    <message>
        <source>Imported %1 into %2 recordings from %3.</source>
        <translation>Importado de %3: %1 en %2 grabaciones.</translation>
    </message>
    <message>
        <source>Imported %1 from %2.</source>
        <translation>Importado de %2: %1.</translation>
    </message>
    <message>
        <source>Proposals, for you to review: %L1.</source>
        <translation>Propuestas por revisar: %L1.</translation>
    </message>
    <message>
        <source>There already: %L1.</source>
        <translation>Ya estaban: %L1.</translation>
    </message>
    <message>
        <source>Merge a Colleague&apos;s &amp;Work…</source>
        <translation>Fusionar el tra&amp;bajo de un colega…</translation>
    </message>
    <message>
        <source>Merge a Colleague&apos;s Work</source>
        <translation>Fusionar el trabajo de un colega</translation>
    </message>
    <message>
        <source>Choose one project, or any number of label files.</source>
        <translation>Elija un proyecto, o cualquier número de archivos de etiquetas.</translation>
    </message>
    <message>
        <source>is the project that is open; choose your colleague&apos;s copy</source>
        <translation>es el proyecto abierto; elija la copia de su colega</translation>
    </message>
    <message>
        <source>Comparing labels</source>
        <translation>Comparando etiquetas</translation>
    </message>
    <message>
        <source>Projects and labels (*.tymbal *.txt *.TXT *.csv *.CSV *.tsv *.TextGrid *.textgrid *.data *.json *.ta)</source>
        <translation>Proyectos y etiquetas (*.tymbal *.txt *.TXT *.csv *.CSV *.tsv *.TextGrid *.textgrid *.data *.json *.ta)</translation>
    </message>
    <message>
        <source>Labels and detections (*.txt *.TXT *.csv *.CSV *.tsv *.TextGrid *.textgrid *.data *.json *.ta)</source>
        <translation>Etiquetas y detecciones (*.txt *.TXT *.csv *.CSV *.tsv *.TextGrid *.textgrid *.data *.json *.ta)</translation>
    </message>
</context>
<context>
    <name>tymbal::LabelPanel</name>
    <message>
        <source>Find or add a label (T)</source>
        <translation>Buscar o añadir etiqueta (T)</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Usos</translation>
    </message>
    <message>
        <source>The number key that gives this label</source>
        <translation>La tecla numérica que asigna esta etiqueta</translation>
    </message>
    <message>
        <source>Confirmed segments, and whole recordings, that have this label</source>
        <translation>Segmentos confirmados y grabaciones enteras con esta etiqueta</translation>
    </message>
    <message>
        <source>Type a species or class above, and press Enter. It gets a colour and a number key.</source>
        <translation>Escriba arriba una especie o clase y pulse Intro. Recibirá un color y una tecla numérica.</translation>
    </message>
    <message>
        <source>Enter adds “%1”.</source>
        <translation>Intro añade «%1».</translation>
    </message>
    <message>
        <source>Enter takes the marked label; Shift+Enter adds “%1”.</source>
        <translation>Intro toma la etiqueta marcada; Mayús+Intro añade «%1».</translation>
    </message>
</context>
<context>
    <name>tymbal::Labelling</name>
    <message>
        <source>&amp;Type a Label</source>
        <translation>&amp;Escribir una etiqueta</translation>
    </message>
    <message>
        <source>&amp;Apply the Marked Label to the Selected Segments</source>
        <translation>&amp;Aplicar la etiqueta marcada a los segmentos seleccionados</translation>
    </message>
    <message>
        <source>Click a label first, or press T and type one.</source>
        <translation>Haga clic antes en una etiqueta, o pulse T y escriba una.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>New segments get “%1”.</source>
        <translation>Los segmentos nuevos reciben «%1».</translation>
    </message>
    <message>
        <source>New segments get “%1”. A gives it to the selected ones.</source>
        <translation>Los segmentos nuevos reciben «%1». La tecla A la aplica a los seleccionados.</translation>
    </message>
    <message>
        <source>&amp;Give the Label with Key</source>
        <translation>Asignar la etiqueta de la &amp;tecla</translation>
    </message>
    <message>
        <source>Label &amp;%1</source>
        <translation>Etiqueta &amp;%1</translation>
    </message>
    <message>
        <source>No label has key %1. Double-click a label to give it one.</source>
        <translation>Ninguna etiqueta tiene la tecla %1. Haga doble clic en una para asignársela.</translation>
    </message>
    <message>
        <source>Take the Label &amp;Off</source>
        <translation>&amp;Quitar la etiqueta</translation>
    </message>
    <message>
        <source>&amp;New Label…</source>
        <translation>&amp;Nueva etiqueta…</translation>
    </message>
    <message>
        <source>New Label &amp;Below This One…</source>
        <translation>Nueva etiqueta &amp;bajo esta…</translation>
    </message>
    <message>
        <source>&amp;Rename, Move or Recolour…</source>
        <translation>&amp;Renombrar, mover o cambiar el color…</translation>
    </message>
    <message>
        <source>&amp;Merge into Another…</source>
        <translation>&amp;Fusionar con otra…</translation>
    </message>
    <message>
        <source>&amp;Delete Label</source>
        <translation>E&amp;liminar etiqueta</translation>
    </message>
    <message>
        <source>&amp;Import Label Tree from CSV…</source>
        <translation>&amp;Importar árbol de etiquetas de un CSV…</translation>
    </message>
    <message>
        <source>Add Label</source>
        <translation>Añadir etiqueta</translation>
    </message>
    <message>
        <source>Edit Label</source>
        <translation>Editar etiqueta</translation>
    </message>
    <message>
        <source>There is a label “%1” already.</source>
        <translation>Ya existe la etiqueta «%1».</translation>
    </message>
    <message>
        <source>Merge “%1” into it?</source>
        <translation>¿Fusionar «%1» con ella?</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>Merge Labels</source>
        <translation>Fusionar etiquetas</translation>
    </message>
    <message>
        <source>Delete Label</source>
        <translation>Eliminar etiqueta</translation>
    </message>
    <message>
        <source>“%1” is deleted, which leaves %2 and %3 without a label. Ctrl+Z brings it back.</source>
        <translation>Se eliminó «%1», lo que deja %2 y %3 sin etiqueta. Ctrl+Z la recupera.</translation>
    </message>
    <message>
        <source>%1 recording</source>
        <translation>%1 grabación</translation>
    </message>
    <message>
        <source>%1 recordings</source>
        <translation>%1 grabaciones</translation>
    </message>
    <message>
        <source>Import Label Tree</source>
        <translation>Importar árbol de etiquetas</translation>
    </message>
    <message>
        <source>Tables (*.csv *.CSV *.tsv *.txt)</source>
        <translation>Tablas (*.csv *.CSV *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Import Labels</source>
        <translation>Importar etiquetas</translation>
    </message>
    <message>
        <source>Labels added: %1. Placed in the tree: %2 that were there.</source>
        <translation>Etiquetas añadidas: %1. Ya existentes y colocadas en el árbol: %2.</translation>
    </message>
</context>
<context>
    <name>tymbal::Leaderboard</name>
    <message>
        <source>Leaderboard</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Train This</source>
        <translation>Entrenar</translation>
    </message>
</context>
<context>
    <name>tymbal::LeaderboardModel</name>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>The share that was named correctly. Common classes weigh most.</source>
        <translation>La proporción identificada correctamente. Las clases comunes pesan más.</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>IC del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Leaky split</source>
        <translation>Con fuga</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Equilibrada</translation>
    </message>
    <message>
        <source>Balanced accuracy: the share of each class that was named correctly, averaged so that every class weighs the same.</source>
        <translation>Exactitud equilibrada: la proporción de cada clase identificada correctamente, promediada para que todas las clases pesen igual.</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>F1 macro</translation>
    </message>
    <message>
        <source>High only if every class, however rare, is both found and seldom named wrongly.</source>
        <translation>Solo es alta si cada clase, por rara que sea, se encuentra y pocas veces se asigna por error.</translation>
    </message>
    <message>
        <source>Top 3</source>
        <translation>Top 3</translation>
    </message>
    <message>
        <source>How often the right class was among the three likeliest.</source>
        <translation>Con qué frecuencia la clase correcta estuvo entre las tres más probables.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Of training and testing, summed over the folds.</source>
        <translation>De entrenamiento y evaluación, sumado en todos los pliegues.</translation>
    </message>
    <message>
        <source>★ marks the most accurate trial, and ≈ those that it leads by what could be chance.</source>
        <translation>★ marca el ensayo más exacto, y ≈ aquellos a los que podría superar solo por azar.</translation>
    </message>
    <message>
        <source>95% interval %1</source>
        <translation>IC del 95&#xa0;%: %1</translation>
    </message>
    <message>
        <source>Against the leader, p = %1.</source>
        <translation>Frente al mejor, p = %1.</translation>
    </message>
    <message>
        <source>Click to see it below; with Ctrl, beside the others.</source>
        <translation>Haga clic para verlo abajo; con Ctrl, junto a los demás.</translation>
    </message>
    <message>
        <source>Where the accuracy might lie with other groups of the same kind. The dashed line is the accuracy of always naming the commonest class.</source>
        <translation>Dónde podría estar la exactitud con otros grupos del mismo tipo. La línea discontinua es la exactitud de elegir siempre la clase más común.</translation>
    </message>
</context>
<context>
    <name>tymbal::LevelMeter</name>
    <message>
        <source>Level meter</source>
        <translation>Medidor de nivel</translation>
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
        <translation>Reproducir lo &amp;visible</translation>
    </message>
    <message>
        <source>Play from &amp;Cursor, or Stop There</source>
        <translation>Reproducir desde el &amp;cursor o detener ahí</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>&amp;Bucle</translation>
    </message>
    <message>
        <source>&amp;Follow the Playhead</source>
        <translation>&amp;Seguir la reproducción</translation>
    </message>
    <message>
        <source>&amp;Band, Speed, Heterodyne and Gain</source>
        <translation>Banda, velocidad, &amp;heterodino y ganancia</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Stop (Space)</source>
        <translation>Detener (Espacio)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Reproducir (Espacio)</translation>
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
        <translation>Solo la &amp;banda seleccionada</translation>
    </message>
    <message>
        <source>&amp;Heterodyne, to hear ultrasound</source>
        <translation>&amp;Heterodino, para oír ultrasonidos</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automático</translation>
    </message>
    <message>
        <source>Silences the frequencies above and below a selected box.</source>
        <translation>Silencia las frecuencias por encima y por debajo del recuadro seleccionado.</translation>
    </message>
    <message>
        <source>× slower</source>
        <translation>× más lento</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Separates fast pulses, and lowers the pitch by the same factor.</source>
        <translation>Separa los pulsos rápidos y baja el tono en el mismo factor.</translation>
    </message>
    <message>
        <source>Lowers the pitch and keeps the rhythm, as a bat detector does.</source>
        <translation>Baja el tono y conserva el ritmo, como un detector de murciélagos.</translation>
    </message>
    <message>
        <source>Tunes just below the loudest frequency of what is played.</source>
        <translation>Sintoniza justo por debajo de la frecuencia más intensa de lo que se reproduce.</translation>
    </message>
    <message>
        <source> kHz</source>
        <translation> kHz</translation>
    </message>
    <message>
        <source>A sound 2 kHz above or below this frequency is heard at 2 kHz.</source>
        <translation>Un sonido 2 kHz por encima o por debajo de esta frecuencia se oye a 2 kHz.</translation>
    </message>
    <message>
        <source>What would be too loud is turned down, not clipped.</source>
        <translation>Lo que sonaría demasiado fuerte se atenúa, sin saturar.</translation>
    </message>
    <message>
        <source>&amp;Gain</source>
        <translation>&amp;Ganancia</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Velocidad</translation>
    </message>
    <message>
        <source>&amp;Tuning</source>
        <translation>&amp;Sintonía</translation>
    </message>
</context>
<context>
    <name>tymbal::MainWindow</name>
    <message>
        <source>&amp;Window</source>
        <translation>Ve&amp;ntana</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Muestreo</translation>
    </message>
    <message>
        <source>&amp;Play or Stop</source>
        <translation>&amp;Reproducir o detener</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apariencia</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma (Language)</translation>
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
        <translation>Leyenda del mapa</translation>
    </message>
</context>
<context>
    <name>tymbal::MapPage</name>
    <message>
        <source>Colour by</source>
        <translation>Color por</translation>
    </message>
    <message>
        <source>Trustworthiness tells whether points that are close on the map are alike in their features: 1 is perfect, and 0.5 is chance.</source>
        <translation>La fiabilidad indica si los puntos cercanos en el mapa se parecen en sus características: 1 es perfecto y 0,5 es azar.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Counts and Durations</source>
        <translation>Recuentos y duraciones</translation>
    </message>
    <message>
        <source>Counts and durations of each class</source>
        <translation>Recuentos y duraciones de cada clase</translation>
    </message>
    <message>
        <source>Nothing on the map is labelled yet</source>
        <translation>Aún no hay nada etiquetado en el mapa</translation>
    </message>
    <message>
        <source>Lasso a cluster on the map and label it. Each class&apos;s count of instances, and the durations of its segments, will appear here.</source>
        <translation>Rodee un conglomerado en el mapa y etiquételo. Aquí aparecerán el número de instancias de cada clase y las duraciones de sus segmentos.</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 a los %2 s</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>%1 (proposed)</source>
        <translation>%1 (propuesta)</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Label at level %1</source>
        <translation>Etiqueta de nivel %1</translation>
    </message>
    <message>
        <source>Label’s %1</source>
        <translation>Etiqueta: %1</translation>
    </message>
    <message>
        <source>Labelled or proposed</source>
        <translation>Etiquetado o propuesto</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabación</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Original or augmented</source>
        <translation>Original o aumentado</translation>
    </message>
    <message>
        <source>Settling…</source>
        <translation>Estabilizando…</translation>
    </message>
    <message>
        <source>Stopped before it had settled.</source>
        <translation>Detenido antes de estabilizarse.</translation>
    </message>
    <message>
        <source>Across: %1. Up: %2.</source>
        <translation>Horizontal: %1. Vertical: %2.</translation>
    </message>
    <message>
        <source>Click to hear, double-click to open, drag to lasso (Shift adds, Ctrl removes), wheel to zoom, right-drag to move.</source>
        <translation>Clic: oír; doble clic: abrir; arrastrar: lazo (Mayús añade, Ctrl quita); rueda: zoom; botón derecho: mover.</translation>
    </message>
    <message>
        <source>Counts and durations</source>
        <translation>Recuentos y duraciones</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Recuentos</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>Duraciones</translation>
    </message>
</context>
<context>
    <name>tymbal::MapRunner</name>
    <message>
        <source>Gathering sound for the map</source>
        <translation>Reuniendo sonido para el mapa</translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation>Dibujando el mapa</translation>
    </message>
</context>
<context>
    <name>tymbal::MapSetup</name>
    <message>
        <source>Also unlabelled and proposed</source>
        <translation>Con propuestas y sin etiqueta</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>Aumento</translation>
    </message>
    <message>
        <source>Map method</source>
        <translation>Método del mapa</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Segments and recordings</source>
        <translation>Segmentos y grabaciones</translation>
    </message>
    <message>
        <source>Whole recordings only</source>
        <translation>Solo grabaciones enteras</translation>
    </message>
    <message>
        <source>Segments and recordings: the outermost segments, and each recording that has none, or that has a label of its own and no labelled segments.</source>
        <translation>Segmentos y grabaciones: los segmentos más externos, y cada grabación que no tiene ninguno, o que tiene etiqueta propia y ningún segmento etiquetado.</translation>
    </message>
    <message>
        <source>Where there is more sound, the longest recordings are thinned evenly.</source>
        <translation>Si hay más sonido, las grabaciones más largas se submuestrean de forma uniforme.</translation>
    </message>
    <message>
        <source>Decides all that is random. Trust what stays the same for several seeds.</source>
        <translation>Determina todo lo aleatorio. Confíe en lo que no cambie con varias semillas.</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Máx. de puntos</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Frequency band</source>
        <translation>Banda de frecuencias</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Tier: %1</source>
        <translation>Capa: %1</translation>
    </message>
</context>
<context>
    <name>tymbal::MapView</name>
    <message>
        <source>Map of sounds</source>
        <translation>Mapa de sonidos</translation>
    </message>
</context>
<context>
    <name>tymbal::MatrixView</name>
    <message>
        <source>Confusion matrices</source>
        <translation>Matrices de confusión</translation>
    </message>
</context>
<context>
    <name>tymbal::MeasurePanel</name>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>Measurement	Unit	Value	Mean	SD	Lowest	Highest	n	Temperature
</source>
        <translation>Medida	Unidad	Valor	Media	DE	Mínimo	Máximo	n	Temperatura
</translation>
    </message>
    <message>
        <source>under each: mean ± SD · range · n</source>
        <translation>debajo: media ± DE · rango · n</translation>
    </message>
    <message>
        <source>The figure in bold is the one to quote. A rate is 1 over the mean period, and a spectral value comes from the mean spectrum, so they can differ from the mean of the segments&apos; own values.</source>
        <translation>La cifra en negrita es la que debe citarse. Una tasa es el inverso del periodo medio, y un valor espectral procede del espectro medio, así que pueden diferir de la media de los valores de los segmentos.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy these figures, to paste into a spreadsheet</source>
        <translation>Copiar estas cifras para pegarlas en una hoja de cálculo</translation>
    </message>
    <message>
        <source>Singer</source>
        <translation>Cantor</translation>
    </message>
    <message>
        <source>temperature unknown</source>
        <translation>temperatura desconocida</translation>
    </message>
    <message>
        <source>%1 · %2 · n = %3</source>
        <translation>%1 · %2 · n = %3</translation>
    </message>
    <message>
        <source>at %1</source>
        <comment>a temperature</comment>
        <translation>a %1</translation>
    </message>
</context>
<context>
    <name>tymbal::MeasuredColumns</name>
    <message>
        <source>Measurements in the Segment &amp;Table</source>
        <translation>Medidas en la &amp;tabla de segmentos</translation>
    </message>
    <message>
        <source>Right-click the table&apos;s headings for more measurements.</source>
        <translation>Haga clic derecho en los encabezados de la tabla para ver más medidas.</translation>
    </message>
    <message>
        <source>The segments were not measured. %1</source>
        <translation>No se midieron los segmentos. %1</translation>
    </message>
</context>
<context>
    <name>tymbal::MeasurementsWindow</name>
    <message>
        <source>No recording has both this rate and a temperature</source>
        <translation>Ninguna grabación tiene a la vez esta tasa y una temperatura</translation>
    </message>
    <message>
        <source>In Annotate, type each recording&apos;s temperature in the form under the list of recordings. Then press Measure Again.</source>
        <translation>En Anotar, escriba la temperatura de cada grabación en el formulario bajo la lista de grabaciones. Luego pulse Medir de nuevo.</translation>
    </message>
    <message>
        <source>&amp;Measure Again</source>
        <translation>&amp;Medir de nuevo</translation>
    </message>
    <message>
        <source>Song Measurements</source>
        <translation>Medidas del canto</translation>
    </message>
    <message>
        <source>Per &amp;Label</source>
        <translation>Por &amp;etiqueta</translation>
    </message>
    <message>
        <source>Per &amp;Recording</source>
        <translation>Por &amp;grabación</translation>
    </message>
    <message>
        <source>Per &amp;Segment</source>
        <translation>Por &amp;segmento</translation>
    </message>
    <message>
        <source>Rate and &amp;Temperature</source>
        <translation>Tasa y &amp;temperatura</translation>
    </message>
    <message>
        <source>What the cells show</source>
        <translation>Qué muestran las celdas</translation>
    </message>
    <message>
        <source>Show values</source>
        <translation>Ver valores</translation>
    </message>
    <message>
        <source>Show mean ± SD</source>
        <translation>Ver media ± DE</translation>
    </message>
    <message>
        <source>Show ranges</source>
        <translation>Ver rangos</translation>
    </message>
    <message>
        <source>Show n</source>
        <translation>Ver n</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tasa</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>The main window&apos;s status bar shows how far it is, and can cancel it.</source>
        <translation>La barra de estado de la ventana principal muestra el progreso y permite cancelar.</translation>
    </message>
    <message>
        <source>Measuring songs</source>
        <translation>Midiendo cantos</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Sin medir</translation>
    </message>
    <message>
        <source>Press Measure Again to start afresh.</source>
        <translation>Pulse Medir de nuevo para volver a empezar.</translation>
    </message>
    <message>
        <source>%1 recording could not be read, and has its times but no spectrum.</source>
        <translation>%1 grabación no se pudo leer: tiene tiempos, pero no espectro.</translation>
    </message>
    <message>
        <source>%1 recordings could not be read, and have their times but no spectrum.</source>
        <translation>%1 grabaciones no se pudieron leer: tienen tiempos, pero no espectro.</translation>
    </message>
    <message>
        <source>There are no confirmed segments to measure</source>
        <translation>No hay segmentos confirmados que medir</translation>
    </message>
    <message>
        <source>In Annotate, detect the syllables with Ctrl+D, select the proposals with P and confirm them with Enter or a label&apos;s number key. Then press Measure Again.</source>
        <translation>En Anotar, detecte las sílabas con Ctrl+D, seleccione las propuestas con P y confírmelas con Intro o con la tecla numérica de una etiqueta. Luego pulse Medir de nuevo.</translation>
    </message>
    <message>
        <source>&amp;Export Figure…</source>
        <translation>Exportar &amp;figura…</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>E&amp;xportar CSV…</translation>
    </message>
    <message>
        <source>From the confirmed segments in %1 of %2.</source>
        <translation>Según los segmentos confirmados en %1 de %2.</translation>
    </message>
    <message>
        <source>%1 recording</source>
        <translation>%1 grabación</translation>
    </message>
    <message>
        <source>%1 recordings</source>
        <translation>%1 grabaciones</translation>
    </message>
    <message>
        <source>The project has changed since these were measured.</source>
        <translation>El proyecto ha cambiado desde estas medidas.</translation>
    </message>
    <message>
        <source>Double-click a label to see its recordings.</source>
        <translation>Haga doble clic en una etiqueta para ver sus grabaciones.</translation>
    </message>
    <message>
        <source>Double-click a row to open it; Space plays it.</source>
        <translation>Haga doble clic en una fila para abrirla; Espacio la reproduce.</translation>
    </message>
    <message>
        <source>%1 has this rate and a temperature.</source>
        <translation>%1 tiene esta tasa y una temperatura.</translation>
    </message>
    <message>
        <source>%1 have this rate and a temperature.</source>
        <translation>%1 tienen esta tasa y una temperatura.</translation>
    </message>
    <message>
        <source>A fit needs three of one label.</source>
        <translation>Un ajuste necesita tres de una misma etiqueta.</translation>
    </message>
    <message>
        <source>Export Measurements</source>
        <translation>Exportar medidas</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tabla CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>The table and its note are copied.</source>
        <translation>Se copiaron la tabla y su nota.</translation>
    </message>
    <message>
        <source>%1 row is copied, with the headings.</source>
        <translation>Se copió %1 fila, con los encabezados.</translation>
    </message>
    <message>
        <source>%1 rows are copied, with the headings.</source>
        <translation>Se copiaron %1 filas, con los encabezados.</translation>
    </message>
    <message>
        <source>Export the table in which form?</source>
        <translation>¿En qué forma se exporta la tabla?</translation>
    </message>
    <message>
        <source>As it is shown, it can be a CSV table or a web page that Word opens. As numbers, mean, SD, range and n each have a column, for statistics.</source>
        <translation>Tal como se ve, puede ser una tabla CSV o una página web que Word abre. Como números, la media, la DE, el rango y n tienen cada uno su columna, para la estadística.</translation>
    </message>
    <message>
        <source>As It Is Shown</source>
        <translation>Tal como se ve</translation>
    </message>
    <message>
        <source>As Numbers</source>
        <translation>Como números</translation>
    </message>
    <message>
        <source>Web page, for Word (*.html)</source>
        <translation>Página web, para Word (*.html)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Table for a &amp;Paper</source>
        <translation>Tabla para un &amp;artículo</translation>
    </message>
    <message>
        <source>A label&apos;s figures are over its individuals, and a recording&apos;s over its segments. The CSV file has all of them.</source>
        <translation>Las cifras de una etiqueta son sobre sus individuos, y las de una grabación sobre sus segmentos. El archivo CSV las tiene todas.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Copy it, and paste it into Word. Click a name to see its recordings.</source>
        <translation>Cópiela y péguela en Word. Pulse un nombre para ver sus grabaciones.</translation>
    </message>
</context>
<context>
    <name>tymbal::Measuring</name>
    <message>
        <source>&amp;Measure the Selection or Recording</source>
        <translation>&amp;Medir la selección o la grabación</translation>
    </message>
    <message>
        <source>&amp;Copy Those Measurements</source>
        <translation>&amp;Copiar esas medidas</translation>
    </message>
    <message>
        <source>&amp;Song Measurements of the Project…</source>
        <translation>Medidas del canto del &amp;proyecto…</translation>
    </message>
    <message>
        <source>The measurements are copied.</source>
        <translation>Medidas copiadas.</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Sin medir</translation>
    </message>
    <message>
        <source>Song Table for a &amp;Paper…</source>
        <translation>Tabla de cantos para un &amp;artículo…</translation>
    </message>
</context>
<context>
    <name>tymbal::MergeDialog</name>
    <message>
        <source>Merge %1</source>
        <translation>Fusionar %1</translation>
    </message>
    <message>
        <source>Changes that do not say who made them are recorded under this name.</source>
        <translation>Los cambios que no indican quién los hizo se registran con este nombre.</translation>
    </message>
    <message>
        <source>Collea&amp;gue:</source>
        <translation>Cole&amp;ga:</translation>
    </message>
    <message>
        <source>Differences to show</source>
        <translation>Diferencias que mostrar</translation>
    </message>
    <message>
        <source>All differences (%L1)</source>
        <translation>Todas las diferencias (%L1)</translation>
    </message>
    <message>
        <source>Take &amp;All</source>
        <translation>Tomar t&amp;odo</translation>
    </message>
    <message>
        <source>&amp;Leave All</source>
        <translation>&amp;Dejar todo</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>Space plays; T takes or leaves the selected rows.</source>
        <translation>Espacio reproduce; T toma o deja las filas elegidas.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Cop&amp;y the Agreement</source>
        <translation>Co&amp;piar la concordancia</translation>
    </message>
    <message>
        <source>&amp;Save the Differences…</source>
        <translation>G&amp;uardar las diferencias…</translation>
    </message>
    <message>
        <source>Add Theirs &amp;Beside Yours</source>
        <translation>Añadir &amp;junto a los propios</translation>
    </message>
    <message>
        <source>Imports the file as it is, and changes none of your segments.</source>
        <translation>Importa el archivo tal cual, sin cambiar ninguno de sus segmentos.</translation>
    </message>
    <message>
        <source>&amp;Take %1 Change</source>
        <translation>&amp;Tomar %1 cambio</translation>
    </message>
    <message>
        <source>&amp;Take %1 Changes</source>
        <translation>&amp;Tomar %1 cambios</translation>
    </message>
    <message>
        <source>Save the Differences</source>
        <translation>Guardar las diferencias</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tabla CSV (*.csv)</translation>
    </message>
    <message>
        <source>Changes that replace your own work are not ticked, since yours may be the later. If you have corrected nothing since you sent it, press Take All.</source>
        <translation>Los cambios que sustituyen su propio trabajo no están marcados, pues el suyo puede ser posterior. Si no ha corregido nada desde que lo envió, pulse Tomar todo.</translation>
    </message>
</context>
<context>
    <name>tymbal::MethodList</name>
    <message>
        <source>Settings of %1</source>
        <translation>Ajustes de %1</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modificados</translation>
    </message>
</context>
<context>
    <name>tymbal::MethodPicker</name>
    <message>
        <source>Settings of %1</source>
        <translation>Ajustes de %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modificados</translation>
    </message>
</context>
<context>
    <name>tymbal::ModelPanel</name>
    <message>
        <source>&amp;Load Model…</source>
        <translation>&amp;Cargar modelo…</translation>
    </message>
    <message>
        <source>Load a Model</source>
        <translation>Cargar un modelo</translation>
    </message>
    <message>
        <source>&amp;Save Model As…</source>
        <translation>&amp;Guardar modelo como…</translation>
    </message>
    <message>
        <source>Model &amp;Card</source>
        <translation>&amp;Ficha del modelo</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Cargar…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Clasificador</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Cargando el modelo</translation>
    </message>
    <message>
        <source>Save Model As</source>
        <translation>Guardar modelo como</translation>
    </message>
    <message>
        <source>Saving the model</source>
        <translation>Guardando el modelo</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>The model is trained. Run the survey to apply it.</source>
        <translation>El modelo está entrenado. Inicie el muestreo para aplicarlo.</translation>
    </message>
    <message>
        <source>The model is trained, and ready under Survey.</source>
        <translation>El modelo está entrenado y listo en Muestreo.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenando</translation>
    </message>
    <message>
        <source>Re&amp;train on the Project</source>
        <translation>Re&amp;entrenar con el proyecto</translation>
    </message>
    <message>
        <source>&amp;Train on the Project</source>
        <translation>&amp;Entrenar con el proyecto</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún ninguno</translation>
    </message>
    <message>
        <source>Train one on this project&apos;s labels, or load one.</source>
        <translation>Entrene uno con las etiquetas de este proyecto, o cargue uno.</translation>
    </message>
    <message>
        <source>%1 new review to learn from</source>
        <translation>%1 revisión nueva por aprender</translation>
    </message>
    <message>
        <source>%1 new reviews to learn from</source>
        <translation>%1 revisiones nuevas por aprender</translation>
    </message>
    <message>
        <source>Counting the reviews</source>
        <translation>Contando las revisiones</translation>
    </message>
    <message>
        <source>Use the Usual Settings</source>
        <translation>Usar los ajustes habituales</translation>
    </message>
    <message>
        <source>Settings: %1</source>
        <translation>Ajustes: %1</translation>
    </message>
    <message>
        <source>Scores are from groups that the model had not heard. Its card tells more.</source>
        <translation>Las puntuaciones son de grupos que el modelo no había oído. Su ficha dice más.</translation>
    </message>
    <message>
        <source>Train &amp;Afresh</source>
        <translation>Entrenar &amp;desde cero</translation>
    </message>
</context>
<context>
    <name>tymbal::NotesView</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
</context>
<context>
    <name>tymbal::NumberTicks</name>
    <message>
        <source>Other numbers, with spaces between them</source>
        <translation>Otros números, separados por espacios</translation>
    </message>
    <message>
        <source>All</source>
        <comment>instances or features</comment>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Other</source>
        <comment>other numbers</comment>
        <translation>Otros</translation>
    </message>
</context>
<context>
    <name>tymbal::OpenTypes</name>
    <message>
        <source>Opening the song types</source>
        <translation>Abriendo los tipos de canto</translation>
    </message>
    <message>
        <source>Finding song types</source>
        <translation>Buscando tipos de canto</translation>
    </message>
    <message>
        <source>Some recordings could not be searched.</source>
        <translation>No se pudo buscar en algunas grabaciones.</translation>
    </message>
    <message>
        <source>Take Out</source>
        <translation>Sacar</translation>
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
        <translation>Corchetes en las partes ampliadas</translation>
    </message>
    <message>
        <source>A bar in each panel</source>
        <translation>Una barra por panel</translation>
    </message>
    <message>
        <source>A bar in each column</source>
        <translation>Una barra por columna</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Ejes</translation>
    </message>
    <message>
        <source>The height of an oscillogram. Rows with a spectrogram or a spectrum are twice as high.</source>
        <translation>La altura de un oscilograma. Las filas con espectrograma o espectro tienen el doble.</translation>
    </message>
    <message>
        <source>Of PNG and TIFF</source>
        <translation>De PNG y TIFF</translation>
    </message>
    <message>
        <source>One Column</source>
        <translation>Una columna</translation>
    </message>
    <message>
        <source>Full Width</source>
        <translation>Ancho completo</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>Height of rows</source>
        <translation>Altura de las filas</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Escala de tiempo</translation>
    </message>
</context>
<context>
    <name>tymbal::PageView</name>
    <message>
        <source>Page of the manual</source>
        <translation>Página del manual</translation>
    </message>
</context>
<context>
    <name>tymbal::PanelForm</name>
    <message>
        <source>Add a Curve</source>
        <translation>Añadir una curva</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>Quitarla</translation>
    </message>
    <message>
        <source> dB</source>
        <translation> dB</translation>
    </message>
    <message>
        <source>In colour</source>
        <translation>En color</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>The same down the column</source>
        <translation>Igual en toda la columna</translation>
    </message>
    <message>
        <source>Oscillogram</source>
        <translation>Oscilograma</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Espectrograma</translation>
    </message>
    <message>
        <source>Power spectrum</source>
        <translation>Espectro de potencia</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>From edge to edge. Type it as 2 s or as 250 ms.</source>
        <translation>De borde a borde. Escriba, por ejemplo, 2 s o 250 ms.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>For every panel of this recording on the plate</source>
        <translation>Para todos los paneles de esta grabación en la lámina</translation>
    </message>
    <message>
        <source>Type the name in full, with any author. Its italics are set for you.</source>
        <translation>Escriba el nombre completo, con su autor si procede. La cursiva se pone sola.</translation>
    </message>
    <message>
        <source>Against the other panels of its row</source>
        <translation>Respecto a los demás paneles de su fila</translation>
    </message>
    <message>
        <source>As the page&apos;s</source>
        <translation>Como la página</translation>
    </message>
    <message>
        <source>Whether the settings below change the panels above and beneath this one too</source>
        <translation>Si los ajustes siguientes cambian también los paneles de arriba y de abajo</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabación</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>High-pass</source>
        <translation>Paso alto</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>FFT window</source>
        <translation>Ventana FFT</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Share of width</source>
        <translation>Parte del ancho</translation>
    </message>
    <message>
        <source>Height of row</source>
        <translation>Altura de la fila</translation>
    </message>
    <message>
        <source>No longer in the project</source>
        <translation>Ya no está en el proyecto</translation>
    </message>
    <message>
        <source>All, mixed</source>
        <translation>Todos, mezclados</translation>
    </message>
    <message>
        <source>The recording&apos;s own filter applies too: %1.</source>
        <translation>También se aplica el filtro de la grabación: %1.</translation>
    </message>
</context>
<context>
    <name>tymbal::PastRuns</name>
    <message>
        <source>Each run is kept in the project, with its settings and its seed.</source>
        <translation>Cada ejecución se guarda en el proyecto, con sus ajustes y su semilla.</translation>
    </message>
    <message>
        <source>Past runs</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Use Its Settings</source>
        <translation>Usar sus ajustes</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>No se puede leer.</translation>
    </message>
    <message>
        <source>%1 of %2 trials</source>
        <translation>%1 de %2 ensayos</translation>
    </message>
    <message>
        <source>%1 trial</source>
        <translation>%1 ensayo</translation>
    </message>
    <message>
        <source>%1 trials</source>
        <translation>%1 ensayos</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>rango %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
    </message>
    <message>
        <source>⚠ Labels have changed since</source>
        <translation>⚠ Las etiquetas han cambiado</translation>
    </message>
    <message>
        <source>Delete this run from the project?</source>
        <translation>¿Eliminar esta ejecución del proyecto?</translation>
    </message>
    <message>
        <source>%1

That cannot be undone.</source>
        <translation>%1

No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Accuracy %1 per recording</source>
        <translation>Exactitud %1 por grabación</translation>
    </message>
</context>
<context>
    <name>tymbal::PlatePreview</name>
    <message>
        <source>Preview of the plate</source>
        <translation>Vista previa de la lámina</translation>
    </message>
</context>
<context>
    <name>tymbal::PlateSources</name>
    <message>
        <source>Choosing stretches of song</source>
        <translation>Eligiendo tramos de canto</translation>
    </message>
    <message>
        <source>New Plate</source>
        <translation>Nueva lámina</translation>
    </message>
    <message>
        <source>Which species get a row?</source>
        <translation>¿Qué especies tienen una fila?</translation>
    </message>
    <message>
        <source>Some recordings were passed over.</source>
        <translation>Se han omitido algunas grabaciones.</translation>
    </message>
    <message>
        <source>The species fill %1 plates. Choose among them in the list at the top left.</source>
        <translation>Las especies llenan %1 láminas. Elija en la lista de arriba a la izquierda.</translation>
    </message>
</context>
<context>
    <name>tymbal::PlateToolBar</name>
    <message>
        <source>Plate</source>
        <translation>Lámina</translation>
    </message>
    <message>
        <source>&amp;Plates</source>
        <translation>&amp;Láminas</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>Pa&amp;nel</source>
        <translation>Pa&amp;nel</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>New, of &amp;All Species</source>
        <translation>Nueva, de &amp;todas las especies</translation>
    </message>
    <message>
        <source>New, of &amp;Some Species…</source>
        <translation>Nueva, de &amp;algunas especies…</translation>
    </message>
    <message>
        <source>New and &amp;Empty</source>
        <translation>Nueva y &amp;vacía</translation>
    </message>
    <message>
        <source>&amp;Duplicate This Plate</source>
        <translation>&amp;Duplicar esta lámina</translation>
    </message>
    <message>
        <source>De&amp;lete This Plate</source>
        <translation>&amp;Eliminar esta lámina</translation>
    </message>
    <message>
        <source>A &amp;Row of the Recording in Annotate</source>
        <translation>Una &amp;fila de la grabación de Anotar</translation>
    </message>
    <message>
        <source>The Selection or &amp;View in Annotate</source>
        <translation>La selección o la &amp;vista de Anotar</translation>
    </message>
    <message>
        <source>An &amp;Oscillogram Beside This Panel</source>
        <translation>Un &amp;oscilograma junto a este panel</translation>
    </message>
    <message>
        <source>A Spectro&amp;gram Beside This Panel</source>
        <translation>Un espectro&amp;grama junto a este panel</translation>
    </message>
    <message>
        <source>A &amp;Spectrum Beside This Panel</source>
        <translation>Un e&amp;spectro junto a este panel</translation>
    </message>
    <message>
        <source>Spectrograms &amp;Below This Row</source>
        <translation>Espectrogramas &amp;bajo esta fila</translation>
    </message>
    <message>
        <source>A Spectrum in &amp;Every Row</source>
        <translation>Un espectro en &amp;cada fila</translation>
    </message>
    <message>
        <source>The Spectra of All Rows, Over&amp;laid</source>
        <translation>Los espectros de &amp;todas las filas, superpuestos</translation>
    </message>
    <message>
        <source>Move It &amp;Left</source>
        <translation>Moverlo a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Move It &amp;Right</source>
        <translation>Moverlo a la &amp;derecha</translation>
    </message>
    <message>
        <source>Give It a Row of Its &amp;Own</source>
        <translation>Darle su propia &amp;fila</translation>
    </message>
    <message>
        <source>Move Its Row &amp;Up</source>
        <translation>&amp;Subir su fila</translation>
    </message>
    <message>
        <source>Move Its Row &amp;Down</source>
        <translation>&amp;Bajar su fila</translation>
    </message>
    <message>
        <source>Re&amp;move It</source>
        <translation>&amp;Quitarlo</translation>
    </message>
    <message>
        <source>Remove Its Ro&amp;w</source>
        <translation>Qui&amp;tar su fila</translation>
    </message>
</context>
<context>
    <name>tymbal::PlateWindow</name>
    <message>
        <source>&amp;Copy Caption</source>
        <translation>&amp;Copiar el pie</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>Plates</source>
        <translation>Láminas</translation>
    </message>
    <message>
        <source>Make the Usual Plate</source>
        <translation>Hacer la lámina habitual</translation>
    </message>
    <message>
        <source>Choose the Species…</source>
        <translation>Elegir las especies…</translation>
    </message>
    <message>
        <source>Add the Recording in Annotate</source>
        <translation>Añadir la grabación de Anotar</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Pie de figura</translation>
    </message>
    <message>
        <source>Drag a panel or a bracket to move it in time.</source>
        <translation>Arrastre un panel o un corchete para moverlo en el tiempo.</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>&amp;Play It</source>
        <translation>Re&amp;producirlo</translation>
    </message>
    <message>
        <source>&amp;Choose Its Row&apos;s Stretches Again</source>
        <translation>&amp;Elegir de nuevo los tramos de su fila</translation>
    </message>
    <message>
        <source>Show It in &amp;Annotate</source>
        <translation>Mostrarlo en &amp;Anotar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Choosing stretches of song…</source>
        <translation>Eligiendo tramos de canto…</translation>
    </message>
    <message>
        <source>This plate is empty</source>
        <translation>Esta lámina está vacía</translation>
    </message>
    <message>
        <source>This project has no plate yet</source>
        <translation>Este proyecto aún no tiene ninguna lámina</translation>
    </message>
    <message>
        <source>The usual plate has a row for each species, with oscillograms at three time scales. You can then change anything on it.</source>
        <translation>La lámina habitual tiene una fila por especie, con oscilogramas a tres escalas de tiempo. Después puede cambiarlo todo.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>%1 × %2 mm, which is higher than most journals&apos; pages</source>
        <translation>%1 × %2 mm, más alto que la página de la mayoría de las revistas</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>The caption is copied, with its italics.</source>
        <translation>El pie está copiado, con su cursiva.</translation>
    </message>
    <message>
        <source>Save Plate</source>
        <translation>Guardar la lámina</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se guardó %1.</translation>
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
        <translation>Exportar figura</translation>
    </message>
    <message>
        <source>&amp;Figure</source>
        <translation>&amp;Figura</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>A&amp;ncho</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texto</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>PDF and SVG stay sharp at any size.</source>
        <translation>PDF y SVG son nítidos a cualquier tamaño.</translation>
    </message>
    <message>
        <source>It is wider than you asked, to stay legible.</source>
        <translation>Es más ancha de lo que pidió, para que sea legible.</translation>
    </message>
    <message>
        <source>Save Figure</source>
        <translation>Guardar figura</translation>
    </message>
    <message>
        <source>With a &amp;caption</source>
        <translation>Con pie &amp;de figura</translation>
    </message>
    <message>
        <source>C&amp;opy Caption</source>
        <translation>C&amp;opiar el pie</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>&amp;Resolución</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>%1 × %2 pixels as PNG or TIFF</source>
        <translation>%1 × %2 píxeles como PNG o TIFF</translation>
    </message>
    <message>
        <source>The text is %1 pt, so that the figure fits a page.</source>
        <translation>El texto es de %1 pt, para que la figura quepa en una página.</translation>
    </message>
</context>
<context>
    <name>tymbal::PreviewView</name>
    <message>
        <source>Time (ms)</source>
        <translation>Tiempo (ms)</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
</context>
<context>
    <name>tymbal::Previewing</name>
    <message>
        <source>Show the Detector&apos;s Se&amp;ttings</source>
        <translation>Mostrar los &amp;ajustes del detector</translation>
    </message>
    <message>
        <source>Pre&amp;view While the Settings Show</source>
        <translation>&amp;Vista previa al mostrar los ajustes</translation>
    </message>
    <message>
        <source>The preview is turned off in the Detect menu.</source>
        <translation>La vista previa está desactivada en el menú Detectar.</translation>
    </message>
    <message>
        <source>Zoom in to preview: to %1 or less.</source>
        <translation>Para la vista previa, amplíe hasta %1 o menos.</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>Escuchando…</translation>
    </message>
    <message>
        <source>No preview. %1</source>
        <translation>Sin vista previa. %1</translation>
    </message>
    <message>
        <source>Nothing found in view. Lock the song&apos;s band, or change the settings.</source>
        <translation>No se encontró nada en la vista. Fije la banda del canto o cambie los ajustes.</translation>
    </message>
    <message>
        <source>%1 in view, %2</source>
        <translation>%1 a la vista, %2</translation>
    </message>
</context>
<context>
    <name>tymbal::Projects</name>
    <message>
        <source>Open a project by itself, then add recordings to it.</source>
        <translation>Abra el proyecto por separado y luego añádale grabaciones.</translation>
    </message>
    <message>
        <source>Adding recordings</source>
        <translation>Añadiendo grabaciones</translation>
    </message>
    <message>
        <source>Making the demo</source>
        <translation>Creando la demo</translation>
    </message>
    <message>
        <source>These songs are synthetic. Drag across a sound to mark it, press Space to hear it, or go to Compare and press Run. File ▸ Open takes your own recordings.</source>
        <translation>Estos cantos son sintéticos. Arrastre sobre un sonido para marcarlo, pulse Espacio para oírlo, o vaya a Comparar y pulse Ejecutar. Archivo ▸ Abrir carga sus propias grabaciones.</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Insects</source>
        <translation>Insectos</translation>
    </message>
    <message>
        <source>%1 exists, and a new project would lose its labels. Choose another name.</source>
        <translation>%1 ya existe, y un proyecto nuevo borraría sus etiquetas. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open a Folder of Recordings</source>
        <translation>Abrir una carpeta de grabaciones</translation>
    </message>
    <message>
        <source>Add Recordings</source>
        <translation>Añadir grabaciones</translation>
    </message>
    <message>
        <source>Add a Folder of Recordings</source>
        <translation>Añadir una carpeta de grabaciones</translation>
    </message>
    <message>
        <source>Save Project As</source>
        <translation>Guardar proyecto como</translation>
    </message>
    <message>
        <source>“%1” is still running.</source>
        <translation>«%1» sigue en curso.</translation>
    </message>
    <message>
        <source>Leaving the project stops it.</source>
        <translation>Si sale del proyecto, se detendrá.</translation>
    </message>
    <message>
        <source>Stop It</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Give this project a name and a place?</source>
        <translation>¿Dar un nombre y una ubicación a este proyecto?</translation>
    </message>
    <message>
        <source>Your work is saved either way. Unfiled, it stays under File ▸ Recent, and comes back when you open the same audio.</source>
        <translation>Su trabajo se guarda en ambos casos. Sin archivar, queda en Archivo ▸ Recientes y se recupera al abrir el mismo audio.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Leave Unfiled</source>
        <translation>Dejar sin archivar</translation>
    </message>
    <message>
        <source>Opening recordings</source>
        <translation>Abriendo grabaciones</translation>
    </message>
    <message>
        <source>Nothing was opened.</source>
        <translation>No se abrió nada.</translation>
    </message>
    <message>
        <source>Your earlier work on these recordings is in %1.</source>
        <translation>Su trabajo anterior con estas grabaciones está en %1.</translation>
    </message>
    <message>
        <source>Open That Project</source>
        <translation>Abrir ese proyecto</translation>
    </message>
    <message>
        <source>%1 exists. To replace it, choose it by its full name.</source>
        <translation>%1 ya existe. Para reemplazarlo, elíjalo por su nombre completo.</translation>
    </message>
    <message>
        <source>What do the columns of %1 hold?</source>
        <translation>¿Qué contienen las columnas de %1?</translation>
    </message>
</context>
<context>
    <name>tymbal::Proposing</name>
    <message>
        <source>Detect in the &amp;Selected Recordings</source>
        <translation>Detectar en las grabaciones &amp;seleccionadas</translation>
    </message>
    <message>
        <source>Detect in the &amp;Whole Project</source>
        <translation>Detectar en &amp;todo el proyecto</translation>
    </message>
    <message>
        <source>&amp;Find Similar in This Recording</source>
        <translation>&amp;Buscar similares en esta grabación</translation>
    </message>
    <message>
        <source>Find Similar in the Whole &amp;Project</source>
        <translation>Buscar similares en todo el &amp;proyecto</translation>
    </message>
    <message>
        <source>Only the locked band, %1, was searched.</source>
        <translation>Solo se buscó en la banda fijada, %1.</translation>
    </message>
    <message>
        <source>Detecting</source>
        <translation>Detectando</translation>
    </message>
    <message>
        <source>Select the song&apos;s band with a box and detect again, or change the settings under Detect.</source>
        <translation>Seleccione la banda del canto con un recuadro y detecte de nuevo, o cambie los ajustes en Detectar.</translation>
    </message>
    <message>
        <source>Finding similar sounds</source>
        <translation>Buscando sonidos similares</translation>
    </message>
    <message>
        <source>Find Similar</source>
        <translation>Buscar similares</translation>
    </message>
    <message>
        <source>Select more examples, or lower the similarity under Detect.</source>
        <translation>Seleccione más ejemplos o baje la similitud en Detectar.</translation>
    </message>
    <message>
        <source>%1 proposal.</source>
        <translation>%1 propuesta.</translation>
    </message>
    <message>
        <source>%1 proposals.</source>
        <translation>%1 propuestas.</translation>
    </message>
    <message>
        <source>Tab goes to the next; Enter or a number key confirms it, Delete rejects it, P selects them all.</source>
        <translation>Tab pasa a la siguiente; Intro o una tecla numérica la confirma, Supr la rechaza y P las selecciona todas.</translation>
    </message>
    <message>
        <source>Nothing new: all that was found is marked already.</source>
        <translation>Nada nuevo: todo lo encontrado ya está marcado.</translation>
    </message>
    <message>
        <source>Nothing was found. %1</source>
        <translation>No se encontró nada. %1</translation>
    </message>
    <message>
        <source>Detect</source>
        <comment>a step to undo</comment>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>Detect in T&amp;his Recording or Selection</source>
        <translation>&amp;Detectar en esta grabación o selección</translation>
    </message>
</context>
<context>
    <name>tymbal::RecordingPane</name>
    <message>
        <source>Search recordings</source>
        <translation>Buscar grabaciones</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminadas</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>Finished: every song is labelled</source>
        <translation>Terminada: todo etiquetado</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Grabaciones</translation>
    </message>
    <message>
        <source>No recording matches the search.</source>
        <translation>Ninguna grabación coincide con la búsqueda.</translation>
    </message>
    <message>
        <source>In a finished recording, the sound between segments counts as background when classifiers are compared.</source>
        <translation>En una grabación terminada, el sonido entre segmentos cuenta como fondo al comparar clasificadores.</translation>
    </message>
    <message>
        <source>Mark as Finished</source>
        <translation>Marcar como terminada</translation>
    </message>
    <message>
        <source>Mark as Unfinished</source>
        <translation>Marcar como sin terminar</translation>
    </message>
    <message>
        <source>%L1 recordings</source>
        <translation>%L1 grabaciones</translation>
    </message>
    <message>
        <source>%L1 of %L2 finished</source>
        <translation>Terminadas: %L1 de %L2</translation>
    </message>
    <message>
        <source>%1 shown</source>
        <comment>one recording</comment>
        <translation>%1 a la vista</translation>
    </message>
    <message>
        <source>%1 shown</source>
        <comment>recordings</comment>
        <translation>%1 a la vista</translation>
    </message>
</context>
<context>
    <name>tymbal::ReportTable</name>
    <message>
        <source>Recording</source>
        <translation>Grabación</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Grabaciones</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Inicio (s)</translation>
    </message>
    <message>
        <source>Syllables</source>
        <translation>Sílabas</translation>
    </message>
    <message>
        <source>Echemes</source>
        <translation>Equemas</translation>
    </message>
    <message>
        <source>Mean temperature</source>
        <translation>Temperatura media</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Song type</source>
        <translation>Tipo de canto</translation>
    </message>
    <message>
        <source>%1, doubtful</source>
        <translation>%1, dudoso</translation>
    </message>
    <message>
        <source>Individuals</source>
        <translation>Individuos</translation>
    </message>
</context>
<context>
    <name>tymbal::ResultsPage</name>
    <message>
        <source>Labels have changed since</source>
        <translation>Las etiquetas han cambiado</translation>
    </message>
    <message>
        <source>Per recording</source>
        <translation>Por grabación</translation>
    </message>
    <message>
        <source>Per instance</source>
        <translation>Por instancia</translation>
    </message>
    <message>
        <source>Count each recording once, or each of the short pieces that were cut from it.</source>
        <translation>Cuenta una vez cada grabación, o cada uno de los trozos cortados de ella.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Encajar</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Recuentos</translation>
    </message>
    <message>
        <source>Row percentages</source>
        <translation>% por fila</translation>
    </message>
    <message>
        <source>Percentages of each true class let rare classes be compared with common ones.</source>
        <translation>Los porcentajes de cada clase real permiten comparar las clases raras con las comunes.</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>The labelled sound or its groups are no longer what was tested. Run again.</source>
        <translation>El sonido etiquetado o sus grupos ya no son los que se evaluaron. Ejecute de nuevo.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Confusión</translation>
    </message>
    <message>
        <source>Hides the leaderboard; Esc brings it back. A double click on a matrix shows that one alone.</source>
        <translation>Oculta el ranking; Esc lo recupera. Un doble clic en una matriz muestra solo esa.</translation>
    </message>
    <message>
        <source>%1 of %2 trials so far.</source>
        <translation>%1 de %2 ensayos hasta ahora.</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 trials.</source>
        <translation>Detenida tras %1 de %2 ensayos.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Qué se cuenta</translation>
    </message>
    <message>
        <source>What the cells show</source>
        <translation>Qué muestran las celdas</translation>
    </message>
    <message>
        <source>Shrinks the matrices to show their whole pattern, with as many names as fit.</source>
        <translation>Reduce las matrices para mostrar todo su patrón, con tantos nombres como quepan.</translation>
    </message>
</context>
<context>
    <name>tymbal::ReviewFilter</name>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Reviewed or not</source>
        <translation>Revisadas o no</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Revisadas</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Most informative first</source>
        <translation>Más informativas primero</translation>
    </message>
    <message>
        <source>Surest first</source>
        <translation>Más seguras primero</translation>
    </message>
    <message>
        <source>Earliest first</source>
        <translation>Más antiguas primero</translation>
    </message>
    <message>
        <source>The most informative are those that the model is least sure of, from as many recordings as can be. It learns most from them.</source>
        <translation>Las más informativas son aquellas de las que el modelo está menos seguro, del mayor número posible de grabaciones. Con ellas aprende más.</translation>
    </message>
    <message>
        <source>Least confidence</source>
        <translation>Confianza mínima</translation>
    </message>
    <message>
        <source>Most confidence</source>
        <translation>Confianza máxima</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Every label</source>
        <translation>Todas las etiquetas</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>%L1; %L2 reviewed</source>
        <translation>%L1; %L2 revisadas</translation>
    </message>
</context>
<context>
    <name>tymbal::ReviewPage</name>
    <message>
        <source>Detections</source>
        <translation>Detecciones</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Aceptar</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>&amp;Reject: No Insect Sings Here</source>
        <translation>&amp;Rechazar: aquí no canta ningún insecto</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>&amp;Set Aside: Neither Count nor Learn It</source>
        <translation>A&amp;partar: ni contarla ni aprenderla</translation>
    </message>
    <message>
        <source>Set Aside</source>
        <translation>Apartar</translation>
    </message>
    <message>
        <source>Re&amp;label…</source>
        <translation>Re&amp;etiquetar…</translation>
    </message>
    <message>
        <source>Label as Candidate &amp;%1</source>
        <translation>Etiquetar como candidata &amp;%1</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Reetiquetar</translation>
    </message>
    <message>
        <source>&amp;Take the Review Back</source>
        <translation>A&amp;nular la revisión</translation>
    </message>
    <message>
        <source>Take Review Back</source>
        <translation>Anular revisión</translation>
    </message>
    <message>
        <source>&amp;Open in Annotate</source>
        <translation>A&amp;brir en Anotar</translation>
    </message>
    <message>
        <source>&amp;Hear the Next After Each Review</source>
        <translation>&amp;Oír la siguiente tras cada revisión</translation>
    </message>
    <message>
        <source>Re&amp;fresh the Tiles</source>
        <translation>A&amp;ctualizar las miniaturas</translation>
    </message>
    <message>
        <source>Accept (A)</source>
        <translation>Aceptar (A)</translation>
    </message>
    <message>
        <source>Reject (R)</source>
        <translation>Rechazar (R)</translation>
    </message>
    <message>
        <source>Relabel (L)</source>
        <translation>Reetiquetar (L)</translation>
    </message>
    <message>
        <source>The model found no song that it knows. Lower the threshold, or label some of these recordings and retrain.</source>
        <translation>El modelo no encontró ningún canto que conozca. Baje el umbral, o etiquete algunas de estas grabaciones y reentrene.</translation>
    </message>
    <message>
        <source>Detections appear here as recordings are finished.</source>
        <translation>Las detecciones aparecen aquí a medida que se terminan las grabaciones.</translation>
    </message>
    <message>
        <source>Choose a label, or type a new one:</source>
        <translation>Elija una etiqueta o escriba una nueva:</translation>
    </message>
    <message>
        <source>That was the last tile. F5 brings those that are left; Ctrl+T retrains.</source>
        <translation>Era la última miniatura. F5 trae las que quedan; Ctrl+T reentrena.</translation>
    </message>
    <message>
        <source>Add Recording</source>
        <translation>Añadir grabación</translation>
    </message>
    <message>
        <source>%L1 detections are selected.</source>
        <translation>Hay %L1 detecciones seleccionadas.</translation>
    </message>
    <message>
        <source>%L1 of %L2: More</source>
        <translation>%L1 de %L2: ver más</translation>
    </message>
    <message>
        <source>%L1 shown: Refresh</source>
        <translation>%L1 a la vista: actualizar</translation>
    </message>
    <message>
        <source>Is the label right? A: yes. R: no. L: no, and I can name it. S: I cannot tell.</source>
        <translation>¿Es correcta la etiqueta? A: sí. R: no. L: no, y sé cuál es. S: no lo sé.</translation>
    </message>
    <message>
        <source>This sample has no detections.</source>
        <translation>Esta muestra no tiene detecciones.</translation>
    </message>
    <message>
        <source>Nothing is left to show. Widen the choice above, or retrain and run the survey again. A sample&apos;s detections are under Validate.</source>
        <translation>No queda nada que mostrar. Amplíe la selección de arriba, o reentrene y repita el muestreo. Las detecciones de una muestra están en Validar.</translation>
    </message>
</context>
<context>
    <name>tymbal::Reviewing</name>
    <message>
        <source>&amp;Next Segment</source>
        <translation>Segmento &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Segment</source>
        <translation>Segmento &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Hear Each Segment on Arrival</source>
        <translation>&amp;Oír cada segmento al llegar</translation>
    </message>
    <message>
        <source>Each segment plays as you come to it.</source>
        <translation>Cada segmento suena al llegar a él.</translation>
    </message>
    <message>
        <source>&amp;Confirm</source>
        <translation>&amp;Confirmar</translation>
    </message>
    <message>
        <source>&amp;Delete or Reject</source>
        <translation>Eliminar o &amp;rechazar</translation>
    </message>
    <message>
        <source>Delete &amp;Without Teaching the Model</source>
        <translation>Eliminar sin enseñar al &amp;modelo</translation>
    </message>
    <message>
        <source>Select &amp;All in the Table</source>
        <translation>Seleccionar &amp;toda la tabla</translation>
    </message>
    <message>
        <source>Select the P&amp;roposals</source>
        <translation>Seleccionar las &amp;propuestas</translation>
    </message>
    <message>
        <source>Select N&amp;one</source>
        <translation>&amp;No seleccionar nada</translation>
    </message>
    <message>
        <source>Add Label</source>
        <translation>Añadir etiqueta</translation>
    </message>
    <message>
        <source>Label Segments</source>
        <translation>Etiquetar segmentos</translation>
    </message>
    <message>
        <source>Labelled %1 as “%2”.</source>
        <translation>Se asignó «%2» a %1.</translation>
    </message>
    <message>
        <source>No proposal follows. Ctrl+Enter marks the recording as finished, and opens the next.</source>
        <translation>No hay más propuestas. Ctrl+Intro marca la grabación como terminada y abre la siguiente.</translation>
    </message>
    <message>
        <source>There is no later segment. N opens the next unfinished recording.</source>
        <translation>No hay ningún segmento posterior. N abre la siguiente grabación sin terminar.</translation>
    </message>
    <message>
        <source>There is no earlier segment.</source>
        <translation>No hay ningún segmento anterior.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmar</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Delete %1 Segment</source>
        <translation>Eliminar %1 segmento</translation>
    </message>
    <message>
        <source>Delete %1 Segments</source>
        <translation>Eliminar %1 segmentos</translation>
    </message>
    <message>
        <source>Kept %1 as background, for the model to learn from. Shift+Delete would discard instead.</source>
        <translation>Se conserva como fondo, para que el modelo aprenda: %1. Para descartar, use Mayús+Supr.</translation>
    </message>
</context>
<context>
    <name>tymbal::RunPanel</name>
    <message>
        <source>Add a &amp;Folder to Survey…</source>
        <translation>&amp;Añadir una carpeta al muestreo…</translation>
    </message>
    <message>
        <source>Add a Folder to Survey</source>
        <translation>Añadir una carpeta al muestreo</translation>
    </message>
    <message>
        <source>&amp;Pause Survey</source>
        <translation>&amp;Pausar muestreo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Omitidos: %1</translation>
    </message>
    <message>
        <source>Folders to survey</source>
        <translation>Carpetas del muestreo</translation>
    </message>
    <message>
        <source>The least confidence of a detection. A lower one finds more songs, and makes more mistakes.</source>
        <translation>La confianza mínima de una detección. Con un valor más bajo se encuentran más cantos y se cometen más errores.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Drop the detections in %1?</source>
        <translation>¿Descartar las detecciones de %1?</translation>
    </message>
    <message>
        <source>A survey holds only the folders in the list. Your reviews stay in the project.</source>
        <translation>Un muestreo solo contiene las carpetas de la lista. Sus revisiones se conservan en el proyecto.</translation>
    </message>
    <message>
        <source>Drop Them</source>
        <translation>Descartarlas</translation>
    </message>
    <message>
        <source>Keep the Survey As</source>
        <translation>Guardar el muestreo como</translation>
    </message>
    <message>
        <source>Tymbal surveys (*%1)</source>
        <translation>Muestreos de Tymbal (*%1)</translation>
    </message>
    <message>
        <source>Surveying</source>
        <translation>Muestreando</translation>
    </message>
    <message>
        <source>The survey is paused. What it has finished is kept.</source>
        <translation>El muestreo está en pausa. Lo ya terminado se conserva.</translation>
    </message>
    <message>
        <source>Heard: %1, %2</source>
        <translation>Analizado: %1, %2</translation>
    </message>
    <message>
        <source>To do: %1, %2</source>
        <translation>Pendiente: %1, %2</translation>
    </message>
    <message>
        <source>This is only shard %1/%2.</source>
        <translation>Este es solo el fragmento %1/%2.</translation>
    </message>
    <message>
        <source>It was made with %1, so a run starts a new survey.</source>
        <translation>Se hizo con %1, así que se iniciará un muestreo nuevo.</translation>
    </message>
    <message>
        <source>&amp;Run Survey</source>
        <translation>&amp;Iniciar muestreo</translation>
    </message>
    <message>
        <source>Su&amp;rvey New Files</source>
        <translation>&amp;Muestrear archivos nuevos</translation>
    </message>
    <message>
        <source>&amp;Resume Survey</source>
        <translation>&amp;Reanudar muestreo</translation>
    </message>
    <message>
        <source>Show %1 Skipped File</source>
        <translation>Ver %1 archivo omitido</translation>
    </message>
    <message>
        <source>Show %1 Skipped Files</source>
        <translation>Ver %1 archivos omitidos</translation>
    </message>
    <message>
        <source>Survey</source>
        <comment>a file&apos;s name</comment>
        <translation>Muestreo</translation>
    </message>
    <message>
        <source>Files play this many times slower than life, unless their metadata gives another factor.</source>
        <translation>Cuántas veces más lentos que la realidad suenan los archivos, salvo que sus metadatos den otro factor.</translation>
    </message>
    <message>
        <source>Time expansion</source>
        <translation>Expansión temporal</translation>
    </message>
    <message>
        <source>Making the demo</source>
        <translation>Creando la demo</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Excluirlos</translation>
    </message>
</context>
<context>
    <name>tymbal::SaveTrouble</name>
    <message>
        <source>Your last edits never reached this file, and it has been replaced since. The project as you left it is beside it, as “%1”.</source>
        <translation>Sus últimos cambios no llegaron a este archivo, que se sustituyó después. El proyecto tal como lo dejó está a su lado, como «%1».</translation>
    </message>
    <message>
        <source>Open My Version</source>
        <translation>Abrir mi versión</translation>
    </message>
    <message>
        <source>%1 was moved or deleted while it was open, so Tymbal has saved it there again. Your edits go into this file, and not into one that was moved. To move a project, use File ▸ Save As.</source>
        <translation>%1 se movió o se borró mientras estaba abierto, así que Tymbal lo ha guardado ahí de nuevo. Sus cambios van a este archivo, y no al que se movió. Para mover un proyecto, use Archivo ▸ Guardar como.</translation>
    </message>
    <message>
        <source>Another version has taken the place of “%1”, perhaps from a colleague or a sync program. It is untouched. All of your work carries on beside it, in “%2”.</source>
        <translation>Otra versión ha ocupado el lugar de «%1», quizá de un colega o de un programa de sincronización. Queda intacta. Todo su trabajo continúa a su lado, en «%2».</translation>
    </message>
    <message>
        <source>Open the Other Version</source>
        <translation>Abrir la otra versión</translation>
    </message>
    <message>
        <source>The project&apos;s file cannot be saved. %1. Your edits are kept on this computer, and Tymbal keeps trying.</source>
        <translation>No se puede guardar el archivo del proyecto. %1. Sus cambios se conservan en este equipo, y Tymbal sigue intentándolo.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>The project&apos;s file can be saved again, and has all of your edits.</source>
        <translation>El archivo del proyecto ya se puede guardar, y tiene todos sus cambios.</translation>
    </message>
    <message>
        <source>Every edit is saved as you make it, in %1.</source>
        <translation>Cada cambio se guarda al momento, en %1.</translation>
    </message>
    <message>
        <source>The project&apos;s file cannot be saved. %1.</source>
        <translation>No se puede guardar el archivo del proyecto. %1.</translation>
    </message>
    <message>
        <source>Save the project elsewhere, or keep it on this computer, under File ▸ Recent.</source>
        <translation>Guarde el proyecto en otro lugar, o consérvelo en este equipo, en Archivo ▸ Recientes.</translation>
    </message>
    <message>
        <source>Keep Unfiled</source>
        <translation>Conservar sin archivar</translation>
    </message>
</context>
<context>
    <name>tymbal::ScoredSounds</name>
    <message>
        <source>The sound behind the chosen row, curve or cell</source>
        <translation>El sonido tras la fila, curva o celda elegida</translation>
    </message>
    <message>
        <source>Space hears one; Enter opens it in Annotate.</source>
        <translation>Espacio reproduce uno; Intro lo abre en Anotar.</translation>
    </message>
    <message>
        <source>Click a row, a curve or a cell to see its sound.</source>
        <translation>Haga clic en una fila, una curva o una celda para ver su sonido.</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>No detectado: %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 is not in this project. To see it in Annotate, open those data.</source>
        <translation>%1 no está en este proyecto. Para verla en Anotar, abra esos datos.</translation>
    </message>
</context>
<context>
    <name>tymbal::SecondRecording</name>
    <message>
        <source>Second recording</source>
        <translation>Segunda grabación</translation>
    </message>
    <message>
        <source>Play the second recording&apos;s selection, or what is in view</source>
        <translation>Reproducir la selección de la segunda grabación, o lo que está a la vista</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>tymbal::SegmentEditing</name>
    <message>
        <source>&amp;Add at Selection and Type Its Label</source>
        <translation>&amp;Añadir en la selección y escribir su etiqueta</translation>
    </message>
    <message>
        <source>Add at &amp;Playhead and Type Its Label</source>
        <translation>Añadir en el &amp;punto de reproducción y escribir su etiqueta</translation>
    </message>
    <message>
        <source>Sp&amp;lit at Cursor</source>
        <translation>Di&amp;vidir en el cursor</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionar</translation>
    </message>
    <message>
        <source>Fit &amp;Edges to the Sound</source>
        <translation>Ajustar &amp;los bordes al sonido</translation>
    </message>
    <message>
        <source>The tier of the segments that you draw</source>
        <translation>La capa de los segmentos que dibuje</translation>
    </message>
    <message>
        <source>Move or Resize</source>
        <translation>Mover o redimensionar</translation>
    </message>
    <message>
        <source>&amp;Draw Time Spans</source>
        <translation>&amp;Dibujar intervalos de tiempo</translation>
    </message>
    <message>
        <source>Draw Time-Frequency &amp;Boxes</source>
        <translation>Dibujar &amp;recuadros de tiempo y frecuencia</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Seleccionar</translation>
    </message>
    <message>
        <source>S&amp;nap to the Sound while Drawing</source>
        <translation>A&amp;justar al sonido al dibujar</translation>
    </message>
    <message>
        <source>Draw on the Next &amp;Tier</source>
        <translation>Dibujar en la &amp;capa siguiente</translation>
    </message>
    <message>
        <source>Add Segment</source>
        <translation>Añadir segmento</translation>
    </message>
    <message>
        <source>Click inside a segment, where it is to be split.</source>
        <translation>Haga clic dentro de un segmento, donde quiera dividirlo.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Select two or more segments of one tier to merge.</source>
        <translation>Seleccione dos o más segmentos de una misma capa para fusionarlos.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>Fitting edges</source>
        <translation>Ajustando bordes</translation>
    </message>
    <message>
        <source>Fit Edges</source>
        <translation>Ajustar bordes</translation>
    </message>
    <message>
        <source>Edges moved: %1 of %2 segments.</source>
        <translation>Bordes movidos: %1 de %2 segmentos.</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>A&amp;grupar</translation>
    </message>
    <message>
        <source>Ung&amp;roup</source>
        <translation>Desagr&amp;upar</translation>
    </message>
    <message>
        <source>Group</source>
        <comment>a step to undo</comment>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Select a syllable, echeme or sequence that has finer segments in it.</source>
        <translation>Seleccione una sílaba, un equema o una secuencia que contenga segmentos más finos.</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Desagrupar</translation>
    </message>
</context>
<context>
    <name>tymbal::SegmentPane</name>
    <message>
        <source>Search segments</source>
        <translation>Buscar segmentos</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Propuestos</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confirmados</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmentos</translation>
    </message>
    <message>
        <source>No segment matches the search.</source>
        <translation>Ningún segmento coincide con la búsqueda.</translation>
    </message>
    <message>
        <source>Drag across a sound to mark it, or press Ctrl+D to detect the syllables.</source>
        <translation>Arrastre sobre un sonido para marcarlo, o pulse Ctrl+D para detectar las sílabas.</translation>
    </message>
    <message>
        <source>%1 proposed</source>
        <comment>one segment</comment>
        <translation>%1 propuesto</translation>
    </message>
    <message>
        <source>%1 proposed</source>
        <comment>segments</comment>
        <translation>%1 propuestos</translation>
    </message>
    <message>
        <source>%1 shown</source>
        <comment>one segment</comment>
        <translation>%1 a la vista</translation>
    </message>
    <message>
        <source>%1 shown</source>
        <comment>segments</comment>
        <translation>%1 a la vista</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <comment>one segment</comment>
        <translation>%1 seleccionado</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <comment>segments</comment>
        <translation>%1 seleccionados</translation>
    </message>
</context>
<context>
    <name>tymbal::SelectionPanel</name>
    <message>
        <source>Label All</source>
        <translation>Etiquetar todo</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Selected sounds</source>
        <translation>Sonidos seleccionados</translation>
    </message>
    <message>
        <source>Drag a loop round some points to see their spectrograms here, and to label them all at once.</source>
        <translation>Rodee algunos puntos con un lazo para ver aquí sus espectrogramas y etiquetarlos de una vez.</translation>
    </message>
    <message>
        <source>Take the marked tiles out of the selection (Delete). No sound is deleted.</source>
        <translation>Saca de la selección las miniaturas marcadas (Supr). No se elimina ningún sonido.</translation>
    </message>
    <message>
        <source>Label for the selection</source>
        <translation>Etiqueta para la selección</translation>
    </message>
    <message>
        <source>Choose or type a label</source>
        <translation>Elegir o escribir</translation>
    </message>
    <message>
        <source>Give this label to the segments, or whole recordings, of all these tiles. You are asked before any confirmed label is replaced.</source>
        <translation>Asigna esta etiqueta a los segmentos, o grabaciones enteras, de todas estas miniaturas. Se le preguntará antes de reemplazar una etiqueta confirmada.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 point</source>
        <translation>%1 punto</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>%1 file</source>
        <translation>%1 archivo</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 archivos</translation>
    </message>
</context>
<context>
    <name>tymbal::SettingsForm</name>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
</context>
<context>
    <name>tymbal::SetupPanel</name>
    <message>
        <source>What suits each recipe</source>
        <translation>El propio de cada receta</translation>
    </message>
    <message>
        <source>Added noise for the song recipe, and none for the others.</source>
        <translation>Ruido añadido para la receta Canto, y ninguno para las demás.</translation>
    </message>
    <message>
        <source>Quick comparison</source>
        <translation>Comparación rápida</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Each LFCC family apart</source>
        <translation>Cada familia LFCC aparte</translation>
    </message>
    <message>
        <source>Tries the dominant harmonic alone, with duration, the cepstrum alone, and all.</source>
        <translation>Prueba el armónico dominante solo, con la duración, el cepstro solo y todo junto.</translation>
    </message>
    <message>
        <source>Tune the classifiers</source>
        <translation>Optimizar clasificadores</translation>
    </message>
    <message>
        <source>Searches for the best of each classifier&apos;s unchanged settings, within each training fold. It takes many times as long.</source>
        <translation>Busca, dentro de cada pliegue de entrenamiento, el mejor valor de los ajustes no modificados de cada clasificador. Tarda mucho más.</translation>
    </message>
    <message>
        <source>One group of each class a fold</source>
        <translation>Un grupo por clase y pliegue</translation>
    </message>
    <message>
        <source>Makes as many folds as the best recorded class has groups.</source>
        <translation>Crea tantos pliegues como grupos tiene la clase mejor representada.</translation>
    </message>
    <message>
        <source>Show the leak of a random split</source>
        <translation>Ver fuga de partición aleatoria</translation>
    </message>
    <message>
        <source>Beside each score, shows what a random 80/20 split of the instances would claim. That is a demonstration, and no score.</source>
        <translation>Junto a cada puntuación, muestra lo que daría una partición aleatoria 80/20 de las instancias. Es una demostración, no una puntuación.</translation>
    </message>
    <message>
        <source>To learn from</source>
        <translation>Para aprender</translation>
    </message>
    <message>
        <source>Confirmed, labelled segments, and labelled recordings that have none. A group is an individual, a site or a night; by default, one recording.</source>
        <translation>Segmentos confirmados y etiquetados, y grabaciones etiquetadas que no tienen ninguno. Un grupo es un individuo, un sitio o una noche; por defecto, una grabación.</translation>
    </message>
    <message>
        <source>Sets up all that is below, as for a published experiment.</source>
        <translation>Configura todo lo de abajo como en un experimento publicado.</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recetas</translation>
    </message>
    <message>
        <source>How sound is turned into numbers. Each is tried with each classifier.</source>
        <translation>Cómo se convierte el sonido en números. Cada una se prueba con cada clasificador.</translation>
    </message>
    <message>
        <source>Classifiers</source>
        <translation>Clasificadores</translation>
    </message>
    <message>
        <source>Ways of learning the classes from those numbers.</source>
        <translation>Formas de aprender las clases a partir de esos números.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Pliegues</translation>
    </message>
    <message>
        <source>The groups are dealt into this many parts. Each part is tested by models trained on the others.</source>
        <translation>Los grupos se reparten en este número de partes. Cada parte se evalúa con modelos entrenados con las demás.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Decides the folds and all else that is random. The same seed gives the same scores.</source>
        <translation>Determina los pliegues y todo lo demás que es aleatorio. La misma semilla da las mismas puntuaciones.</translation>
    </message>
    <message>
        <source>Instances per recording</source>
        <translation>Instancias por grabación</translation>
    </message>
    <message>
        <source>The most short pieces of sound to take from one recording, evenly spaced. Automatic keeps a run quick, and long recordings from outweighing short ones.</source>
        <translation>El máximo de trozos de sonido que se toman de una grabación, a intervalos regulares. En automático, la ejecución es rápida y las grabaciones largas no pesan más que las cortas.</translation>
    </message>
    <message>
        <source>See and Hear Variants…</source>
        <translation>Ver y oír variantes…</translation>
    </message>
    <message>
        <source>Augmentations</source>
        <translation>Aumentos de datos</translation>
    </message>
    <message>
        <source>Altered copies to train on as well. They are never tested.</source>
        <translation>Copias alteradas con las que también se entrena. Nunca se evalúan.</translation>
    </message>
    <message>
        <source>Windows, in seconds</source>
        <translation>Ventanas, en segundos</translation>
    </message>
    <message>
        <source>For the recipes that have a window. With none ticked, each keeps its own.</source>
        <translation>Para las recetas con ventana. Si no marca ninguna, cada receta usa la suya.</translation>
    </message>
    <message>
        <source>Training instances per class</source>
        <translation>Instancias por clase al entrenar</translation>
    </message>
    <message>
        <source>Drawn at random within each training fold, before augmentation.</source>
        <translation>Se toman al azar en cada pliegue de entrenamiento, antes del aumento.</translation>
    </message>
    <message>
        <source>Top features</source>
        <translation>Mejores características</translation>
    </message>
    <message>
        <source>The most important, as judged within each training fold.</source>
        <translation>Las más importantes, según cada pliegue de entrenamiento.</translation>
    </message>
    <message>
        <source>Frequency band</source>
        <translation>Banda de frecuencias</translation>
    </message>
    <message>
        <source>The only frequencies that the classifiers hear.</source>
        <translation>Las únicas frecuencias que oyen los clasificadores.</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>No model is tested on a group that it was trained on.</source>
        <translation>Ningún modelo se evalúa con un grupo con el que se entrenó.</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>More options: changed</source>
        <translation>Más opciones: modificadas</translation>
    </message>
    <message>
        <source>My own</source>
        <comment>an experiment</comment>
        <translation>Personalizado</translation>
    </message>
</context>
<context>
    <name>tymbal::ShortcutSheet</name>
    <message>
        <source>  or  </source>
        <translation>  o  </translation>
    </message>
    <message>
        <source>Make a segment with the marked label</source>
        <translation>Crear un segmento con la etiqueta marcada</translation>
    </message>
    <message>
        <source>Drag on the sound</source>
        <translation>Arrastrar sobre el sonido</translation>
    </message>
    <message>
        <source>Select sound, and the segments in it</source>
        <translation>Seleccionar sonido y sus segmentos</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Mayús+arrastrar</translation>
    </message>
    <message>
        <source>Extend the selection</source>
        <translation>Extender la selección</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Mayús+clic</translation>
    </message>
    <message>
        <source>Add a segment to the selection</source>
        <translation>Añadir un segmento a la selección</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+clic</translation>
    </message>
    <message>
        <source>Move or resize a segment</source>
        <translation>Mover o redimensionar un segmento</translation>
    </message>
    <message>
        <source>Drag its bar or its edge</source>
        <translation>Arrastrar su barra o su borde</translation>
    </message>
    <message>
        <source>Hear a segment</source>
        <translation>Oír un segmento</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doble clic</translation>
    </message>
    <message>
        <source>Zoom in time</source>
        <translation>Zoom en el tiempo</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+rueda</translation>
    </message>
    <message>
        <source>Zoom in frequency</source>
        <translation>Zoom en frecuencia</translation>
    </message>
    <message>
        <source>Ctrl+Shift+wheel</source>
        <translation>Ctrl+Mayús+rueda</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Desplazarse</translation>
    </message>
    <message>
        <source>Wheel  or  Shift+wheel</source>
        <translation>Rueda  o  Mayús+rueda</translation>
    </message>
    <message>
        <source>Select points on the map</source>
        <translation>Seleccionar puntos del mapa</translation>
    </message>
    <message>
        <source>Drag a loop; Shift adds, Ctrl removes</source>
        <translation>Trazar un lazo; Mayús añade, Ctrl quita</translation>
    </message>
    <message>
        <source>Move the map</source>
        <translation>Mover el mapa</translation>
    </message>
    <message>
        <source>Drag with the right button</source>
        <translation>Arrastrar con el botón derecho</translation>
    </message>
    <message>
        <source>Choose a table&apos;s columns</source>
        <translation>Elegir las columnas de una tabla</translation>
    </message>
    <message>
        <source>Right-click its header</source>
        <translation>Clic derecho en su encabezado</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>Teclado y ratón</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>Buscar comandos y teclas</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
</context>
<context>
    <name>tymbal::SiteKeeper</name>
    <message>
        <source>Some recordings are in UTC, at a site with no time zone. Their nights share one group until you give it one under Sites, in Survey.</source>
        <translation>Algunas grabaciones están en UTC, en un sitio sin zona horaria. Sus noches forman un solo grupo hasta que le asigne una en Sitios, dentro de Muestreo.</translation>
    </message>
    <message>
        <source>Recordings that moved to the group of their local night: %L1.</source>
        <translation>Grabaciones que pasaron al grupo de su noche local: %L1.</translation>
    </message>
</context>
<context>
    <name>tymbal::SitesDialog</name>
    <message>
        <source>Sites</source>
        <translation>Sitios</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Sitio</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Grabaciones</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zona horaria</translation>
    </message>
    <message>
        <source>Recorders&apos; clocks</source>
        <translation>Relojes</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Latitud</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Read a Table…</source>
        <translation>Leer una tabla…</translation>
    </message>
    <message>
        <source>Save as a Table…</source>
        <translation>Guardar como tabla…</translation>
    </message>
    <message>
        <source>Nights and hours go by each site&apos;s local time. Select one site or several to edit them. Values in italics come from the surveyed files.</source>
        <translation>Las noches y las horas siguen la hora local de cada sitio. Seleccione uno o varios sitios para editarlos. Los valores en cursiva proceden de los archivos del muestreo.</translation>
    </message>
    <message>
        <source>Type a city, such as Brisbane, or an offset, such as +10:00.</source>
        <translation>Escriba una ciudad, como Brisbane, o un desfase, como +10:00.</translation>
    </message>
    <message>
        <source>What the recorders&apos; clocks were set to, for times that have no offset of their own. A recorder does not change to or from summer time.</source>
        <translation>Cómo estaban ajustados los relojes de las grabadoras, para las horas sin desfase propio. Una grabadora no sigue el horario de verano.</translation>
    </message>
    <message>
        <source>Time &amp;zone:</source>
        <translation>&amp;Zona horaria:</translation>
    </message>
    <message>
        <source>&amp;Recorders&apos; clocks:</source>
        <translation>&amp;Relojes de las grabadoras:</translation>
    </message>
    <message>
        <source>L&amp;atitude:</source>
        <translation>La&amp;titud:</translation>
    </message>
    <message>
        <source>Lo&amp;ngitude:</source>
        <translation>Lo&amp;ngitud:</translation>
    </message>
    <message>
        <source>In the files</source>
        <translation>En los archivos</translation>
    </message>
    <message>
        <source>Selected sites: %L1</source>
        <translation>Sitios seleccionados: %L1</translation>
    </message>
    <message>
        <source>A city, or an offset</source>
        <translation>Una ciudad o un desfase</translation>
    </message>
    <message>
        <source>Select one site</source>
        <translation>Seleccione un solo sitio</translation>
    </message>
    <message>
        <source>Read a Table of Sites</source>
        <translation>Leer una tabla de sitios</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tablas (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Save the Sites</source>
        <translation>Guardar los sitios</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tabla CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>tymbal::SongTablePage</name>
    <message>
        <source>These are the first %L1 of %L2. Copy and Export give them all.</source>
        <translation>Estos son los primeros %L1 de %L2. Copiar y Exportar los dan todos.</translation>
    </message>
    <message>
        <source>Swap rows and columns</source>
        <translation>Intercambiar filas y columnas</translation>
    </message>
    <message>
        <source>Rows of the table</source>
        <translation>Filas de la tabla</translation>
    </message>
    <message>
        <source>Song table</source>
        <translation>Tabla de cantos</translation>
    </message>
    <message>
        <source>By:</source>
        <translation>Por:</translation>
    </message>
    <message>
        <source>Population:</source>
        <translation>Población:</translation>
    </message>
    <message>
        <source>Song type:</source>
        <translation>Tipo de canto:</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especie</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Individuo</translation>
    </message>
    <message>
        <source>The field of the recordings that names their population.</source>
        <translation>El campo de las grabaciones que nombra su población.</translation>
    </message>
    <message>
        <source>Each apart</source>
        <translation>Cada uno aparte</translation>
    </message>
    <message>
        <source>There is no song for the table: all that was measured is doubtful or background.</source>
        <translation>No hay ningún canto para la tabla: todo lo medido es dudoso o fondo.</translation>
    </message>
    <message>
        <source>Choose Pulses in the Detect tab, then detect and confirm them.</source>
        <translation>Elija Pulsos en la pestaña Detectar; luego detéctelos y confírmelos.</translation>
    </message>
    <message>
        <source>Type it in the form under the list of recordings.</source>
        <translation>Escríbalo en el formulario bajo la lista de grabaciones.</translation>
    </message>
    <message>
        <source>No confirmed song has this measurement.</source>
        <translation>Ningún canto confirmado tiene esta medida.</translation>
    </message>
    <message>
        <source>Tick the rows, and drag them into order. Grey ones have nothing to show yet.</source>
        <translation>Marque las filas y arrástrelas para ordenarlas. Las grises aún están vacías.</translation>
    </message>
</context>
<context>
    <name>tymbal::SpeciesLevels</name>
    <message>
        <source>Syllables every %1, echemes of %2</source>
        <translation>Sílabas cada %1, equemas de %2</translation>
    </message>
    <message>
        <source>Syllables every %1</source>
        <translation>Sílabas cada %1</translation>
    </message>
    <message>
        <source>Echemes of %1</source>
        <translation>Equemas de %1</translation>
    </message>
    <message>
        <source>Levels chosen from the sound</source>
        <translation>Estructura según el sonido</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Syllable period</source>
        <translation>Periodo de sílaba</translation>
    </message>
    <message>
        <source>About how long it is from one syllable&apos;s onset to the next.</source>
        <translation>El tiempo aproximado del inicio de una sílaba al de la siguiente.</translation>
    </message>
    <message>
        <source>Echeme duration</source>
        <translation>Duración de equema</translation>
    </message>
    <message>
        <source>About how long an echeme lasts.</source>
        <translation>La duración aproximada de un equema.</translation>
    </message>
    <message>
        <source>L&amp;evels of This Species</source>
        <translation>Estr&amp;uctura de esta especie</translation>
    </message>
    <message>
        <source>The Selected Segments Are Its &amp;Syllables</source>
        <translation>Los segmentos seleccionados son sus &amp;sílabas</translation>
    </message>
    <message>
        <source>The Selected Segments Are Its &amp;Echemes</source>
        <translation>Los segmentos seleccionados son sus &amp;equemas</translation>
    </message>
    <message>
        <source>&amp;Type Their Times…</source>
        <translation>Escribir sus &amp;tiempos…</translation>
    </message>
    <message>
        <source>&amp;Choose Them from the Sound</source>
        <translation>&amp;Deducirla del sonido</translation>
    </message>
    <message>
        <source>Levels are kept for a species. Give this recording or its segments a label first.</source>
        <translation>La estructura se guarda por especie. Dé primero una etiqueta a esta grabación o a sus segmentos.</translation>
    </message>
    <message>
        <source>Select segments of one tier only.</source>
        <translation>Seleccione segmentos sin cambiar de capa.</translation>
    </message>
    <message>
        <source>Select two or more syllables in a row, so that they have a period.</source>
        <translation>Seleccione dos o más sílabas seguidas, para que tengan un periodo.</translation>
    </message>
    <message>
        <source>Levels of This Species</source>
        <translation>Estructura de esta especie</translation>
    </message>
    <message>
        <source>In every recording of %1, the rhythms nearest to these times are taken as syllables and echemes. Rough figures will do.</source>
        <translation>En cada grabación de %1, los ritmos más cercanos a estos tiempos se toman como sílabas y equemas. Bastan valores aproximados.</translation>
    </message>
    <message>
        <source>%1, in every recording of %2. Detect again to use this.</source>
        <translation>%1, en cada grabación de %2. Detecte de nuevo para aplicarlo.</translation>
    </message>
</context>
<context>
    <name>tymbal::SpectrumView</name>
    <message>
        <source>Power spectrum</source>
        <translation>Espectro de potencia</translation>
    </message>
    <message>
        <source>Select some sound to see its spectrum.</source>
        <translation>Seleccione algo de sonido para ver su espectro.</translation>
    </message>
    <message>
        <source>%1, %2 dB</source>
        <translation>%1, %2 dB</translation>
    </message>
    <message>
        <source>Peak %1, %2 dB (from samples)</source>
        <translation>Pico %1, %2 dB (de una muestra)</translation>
    </message>
    <message>
        <source>Peak %1, %2 dB</source>
        <translation>Pico %1, %2 dB</translation>
    </message>
</context>
<context>
    <name>tymbal::SurveyWorkspace</name>
    <message>
        <source>&amp;Survey</source>
        <translation>&amp;Muestreo</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Revisar</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>&amp;Open a Survey…</source>
        <translation>A&amp;brir un muestreo…</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>Detecciones</translation>
    </message>
    <message>
        <source>Doubted Labels</source>
        <translation>Etiquetas en duda</translation>
    </message>
    <message>
        <source>Reviews and recordings are kept in a project, and none is open.</source>
        <translation>Las revisiones y las grabaciones se guardan en un proyecto, y no hay ninguno abierto.</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Nuevo proyecto…</translation>
    </message>
    <message>
        <source>Train on the Project</source>
        <translation>Entrenar con el proyecto</translation>
    </message>
    <message>
        <source>Load a Model…</source>
        <translation>Cargar un modelo…</translation>
    </message>
    <message>
        <source>Add a Folder…</source>
        <translation>Añadir una carpeta…</translation>
    </message>
    <message>
        <source>Run Survey</source>
        <translation>Iniciar muestreo</translation>
    </message>
    <message>
        <source>Open a Survey…</source>
        <translation>Abrir un muestreo…</translation>
    </message>
    <message>
        <source>Open a Survey</source>
        <translation>Abrir un muestreo</translation>
    </message>
    <message>
        <source>Tymbal surveys (*%1)</source>
        <translation>Muestreos de Tymbal (*%1)</translation>
    </message>
    <message>
        <source>Where Is That Folder Now?</source>
        <translation>¿Dónde está ahora esa carpeta?</translation>
    </message>
    <message>
        <source>The surveyed recordings are not in %1, so they cannot be seen or heard.</source>
        <translation>Las grabaciones del muestreo no están en %1, así que no se pueden ver ni oír.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
    </message>
    <message>
        <source>Doubted Labels (%L1)</source>
        <translation>Etiquetas en duda (%L1)</translation>
    </message>
    <message>
        <source>Surveying…</source>
        <translation>Muestreando…</translation>
    </message>
    <message>
        <source>Getting the model ready…</source>
        <translation>Preparando el modelo…</translation>
    </message>
    <message>
        <source>Opening the survey…</source>
        <translation>Abriendo el muestreo…</translation>
    </message>
    <message>
        <source>You can go on working meanwhile.</source>
        <translation>Mientras tanto, puede seguir trabajando.</translation>
    </message>
    <message>
        <source>First, a model</source>
        <translation>Primero, un modelo</translation>
    </message>
    <message>
        <source>Train one on this project&apos;s labels. It can then find and name those insects in a season of field recordings.</source>
        <translation>Entrene uno con las etiquetas de este proyecto. Así podrá encontrar e identificar esos insectos en toda una temporada de grabaciones de campo.</translation>
    </message>
    <message>
        <source>Label some recordings in Annotate and train on them, or load a model that a colleague has trained.</source>
        <translation>Etiquete algunas grabaciones en Anotar y entrene con ellas, o cargue un modelo entrenado por un colega.</translation>
    </message>
    <message>
        <source>Which recordings?</source>
        <translation>¿Qué grabaciones?</translation>
    </message>
    <message>
        <source>Add a folder of any size. Its sub-folders are searched too, and their names become the sites.</source>
        <translation>Añada una carpeta de cualquier tamaño. También se busca en sus subcarpetas, cuyos nombres se toman como sitios.</translation>
    </message>
    <message>
        <source>Ready to survey</source>
        <translation>Listo para muestrear</translation>
    </message>
    <message>
        <source>You can review while it runs, pause it, and resume it another day.</source>
        <translation>Puede revisar mientras avanza, pausarlo y reanudarlo otro día.</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>Validar</translation>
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
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>%1 (proposed), %2</source>
        <translation>%1 (propuesta), %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Waveform and spectrogram</source>
        <translation>Oscilograma y espectrograma</translation>
    </message>
</context>
<context>
    <name>tymbal::TypeCard</name>
    <message>
        <source>Hidden.</source>
        <translation>Oculto.</translation>
    </message>
    <message>
        <source>%1 song is confirmed.</source>
        <translation>%1 canto está confirmado.</translation>
    </message>
    <message>
        <source>%1 songs are confirmed.</source>
        <translation>%1 cantos están confirmados.</translation>
    </message>
    <message>
        <source>Too few of them are alike to make a type, or you took them out.</source>
        <translation>Se parecen demasiado pocos para formar un tipo, o usted los sacó.</translation>
    </message>
    <message>
        <source>Not an insect</source>
        <translation>No es un insecto</translation>
    </message>
    <message>
        <source>Carrier %1</source>
        <translation>Portadora %1</translation>
    </message>
    <message>
        <source>Medians of its songs. Their boxes span about %1.</source>
        <translation>Medianas de sus cantos. Sus recuadros abarcan unos %1.</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 song</source>
        <translation>%1 canto</translation>
    </message>
    <message>
        <source>%1 songs</source>
        <translation>%1 cantos</translation>
    </message>
    <message>
        <source>%1 file</source>
        <translation>%1 archivo</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 archivos</translation>
    </message>
    <message>
        <source>%1 of song</source>
        <translation>%1 de canto</translation>
    </message>
    <message>
        <source>%1 site:</source>
        <translation>%1 sitio:</translation>
    </message>
    <message>
        <source>%1 sites:</source>
        <translation>%1 sitios:</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>tymbal::TypesPage</name>
    <message>
        <source>&amp;Find Song Types</source>
        <translation>&amp;Buscar tipos de canto</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Name the Type…</source>
        <translation>&amp;Nombrar el tipo…</translation>
    </message>
    <message>
        <source>Name…</source>
        <comment>a verb</comment>
        <translation>Nombrar…</translation>
    </message>
    <message>
        <source>&amp;Merge It with Another…</source>
        <translation>&amp;Fusionarlo con otro…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Fusionar…</translation>
    </message>
    <message>
        <source>&amp;Split It into Its Two Most Unlike Parts</source>
        <translation>Di&amp;vidirlo en sus dos partes más distintas</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Make a Ne&amp;w Type of the Selected Songs</source>
        <translation>&amp;Crear un tipo con los cantos seleccionados</translation>
    </message>
    <message>
        <source>New Type</source>
        <translation>Tipo nuevo</translation>
    </message>
    <message>
        <source>Take the Selected Songs &amp;Out</source>
        <translation>&amp;Sacar los cantos seleccionados</translation>
    </message>
    <message>
        <source>Take Out</source>
        <translation>Sacar</translation>
    </message>
    <message>
        <source>Dismiss It as Not an &amp;Insect…</source>
        <translation>Descartarlo por no ser un &amp;insecto…</translation>
    </message>
    <message>
        <source>Not an Insect…</source>
        <translation>No es insecto…</translation>
    </message>
    <message>
        <source>&amp;Hide It, and Teach Nothing</source>
        <translation>&amp;Ocultarlo, sin enseñar nada</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Take Its Name or Dismissal &amp;Back</source>
        <translation>&amp;Retirar su nombre o su descarte</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>More or Fewer &amp;Examples</source>
        <translation>&amp;Más o menos ejemplos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Time &amp;Zones…</source>
        <translation>&amp;Zonas horarias…</translation>
    </message>
    <message>
        <source>&amp;Train a Model in Survey</source>
        <translation>&amp;Entrenar un modelo en Muestreo</translation>
    </message>
    <message>
        <source>&amp;Undo Sorting</source>
        <translation>&amp;Deshacer la clasificación</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>Find the song types again?</source>
        <translation>¿Volver a buscar los tipos de canto?</translation>
    </message>
    <message>
        <source>The songs that you confirmed stay in the project, and give their names to the new types. What you merged, split, took out or hid is sorted anew.</source>
        <translation>Los cantos que confirmó quedan en el proyecto y dan su nombre a los tipos nuevos. Lo que fusionó, dividió, sacó u ocultó se clasifica de nuevo.</translation>
    </message>
    <message>
        <source>Find Again</source>
        <translation>Volver a buscar</translation>
    </message>
    <message>
        <source>The new type is %1.</source>
        <translation>El tipo nuevo es: %1.</translation>
    </message>
    <message>
        <source>Take Songs Out</source>
        <translation>Sacar cantos</translation>
    </message>
    <message>
        <source>Take Name Back</source>
        <translation>Retirar el nombre</translation>
    </message>
    <message>
        <source>Hide this type instead?</source>
        <translation>¿Ocultar este tipo en su lugar?</translation>
    </message>
    <message>
        <source>A song of another type lies in each of its boxes, so they cannot teach background.</source>
        <translation>En cada uno de sus recuadros hay un canto de otro tipo, así que no sirven como fondo.</translation>
    </message>
    <message>
        <source>Dismiss Song Type</source>
        <translation>Descartar tipo de canto</translation>
    </message>
    <message>
        <source>Name Song Type</source>
        <translation>Nombrar tipo de canto</translation>
    </message>
    <message>
        <source>%1, the most alike: %2</source>
        <translation>%1, el más parecido: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>Add Recording</source>
        <translation>Añadir grabación</translation>
    </message>
    <message>
        <source>Songs to sort</source>
        <translation>Cantos por clasificar</translation>
    </message>
    <message>
        <source>All songs in the project</source>
        <translation>Todos los cantos del proyecto</translation>
    </message>
    <message>
        <source>The survey&apos;s unknown songs</source>
        <translation>Cantos desconocidos del muestreo</translation>
    </message>
    <message>
        <source>Find Again…</source>
        <translation>Volver a buscar…</translation>
    </message>
    <message>
        <source>Find Song Types</source>
        <translation>Buscar tipos de canto</translation>
    </message>
    <message>
        <source>Add Recordings…</source>
        <translation>Añadir grabaciones…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Listening for singers…</source>
        <translation>Buscando cantores…</translation>
    </message>
    <message>
        <source>Opening the song types…</source>
        <translation>Abriendo los tipos de canto…</translation>
    </message>
    <message>
        <source>You can go on working meanwhile.</source>
        <translation>Mientras tanto, puede seguir trabajando.</translation>
    </message>
    <message>
        <source>No recordings yet</source>
        <translation>Aún no hay grabaciones</translation>
    </message>
    <message>
        <source>Add a folder of recordings to find who sings in it. They need no labels.</source>
        <translation>Añada una carpeta de grabaciones para saber quién canta en ellas. No necesitan etiquetas.</translation>
    </message>
    <message>
        <source>No songs were found</source>
        <translation>No se encontró ningún canto</translation>
    </message>
    <message>
        <source>The survey has no unknown songs that stand out from the noise.</source>
        <translation>El muestreo no tiene cantos desconocidos que destaquen sobre el ruido.</translation>
    </message>
    <message>
        <source>Nothing in these recordings stands out from the noise as a song does.</source>
        <translation>Nada en estas grabaciones destaca sobre el ruido como un canto.</translation>
    </message>
    <message>
        <source>Who are the unknown singers?</source>
        <translation>¿Quiénes son los cantores desconocidos?</translation>
    </message>
    <message>
        <source>Tymbal sorts the songs that the model could not name into types. Name those, and the model can learn them.</source>
        <translation>Tymbal clasifica por tipos los cantos que el modelo no supo identificar. Nómbrelos y el modelo podrá aprenderlos.</translation>
    </message>
    <message>
        <source>Who sings in these recordings?</source>
        <translation>¿Quién canta en estas grabaciones?</translation>
    </message>
    <message>
        <source>Tymbal finds every singer, in a chorus too, and sorts the songs into types. Name those, and you have a training set. It needs no labels.</source>
        <translation>Tymbal encuentra a cada cantor, también en un coro, y clasifica los cantos por tipos. Nómbrelos y tendrá un conjunto de entrenamiento. No necesita etiquetas.</translation>
    </message>
    <message>
        <source>Types: %L1. Songs: %L2. Recordings searched: %L3, %4.</source>
        <translation>Tipos: %L1. Cantos: %L2. Grabaciones examinadas: %L3, %4.</translation>
    </message>
    <message>
        <source>Not searched: %L1.</source>
        <translation>Sin examinar: %L1.</translation>
    </message>
    <message>
        <source>Show dismissed (%L1)</source>
        <translation>Mostrar descartados (%L1)</translation>
    </message>
    <message>
        <source>Click a song to hear it. Name each type that is an insect: a working name will do.</source>
        <translation>Haga clic en un canto para oírlo. Nombre cada tipo que sea un insecto: basta un nombre provisional.</translation>
    </message>
    <message>
        <source>Names given: %L1. Types left to name or dismiss: %L2.</source>
        <translation>Nombres dados: %L1. Tipos por nombrar o descartar: %L2.</translation>
    </message>
    <message>
        <source>Every type is named or dismissed. Next, train a model on them and survey your folders.</source>
        <translation>Todos los tipos están nombrados o descartados. Ahora entrene un modelo con ellos y muestree sus carpetas.</translation>
    </message>
</context>
<context>
    <name>tymbal::ValidationPage</name>
    <message>
        <source>Draw a Sample</source>
        <translation>Extraer una muestra</translation>
    </message>
    <message>
        <source>A larger sample keeps the detections that you have judged, and gives narrower intervals.</source>
        <translation>Una muestra mayor conserva las detecciones que ya ha juzgado y da intervalos más estrechos.</translation>
    </message>
    <message>
        <source>A threshold is the confidence at which a detection has this chance of being right.</source>
        <translation>Un umbral es la confianza con la que una detección tiene esta probabilidad de ser correcta.</translation>
    </message>
    <message>
        <source>The validated thresholds do not hold for the new model. Run the survey with it, and validate that.</source>
        <translation>Los umbrales validados no valen para el nuevo modelo. Ejecute el muestreo con él y valídelo.</translation>
    </message>
    <message>
        <source>Draw Again</source>
        <translation>Extraer de nuevo</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Forgets the sample and its thresholds, and gives its detections back to ordinary review. Your verdicts stay.</source>
        <translation>Olvida la muestra y sus umbrales, y devuelve sus detecciones a la revisión normal. Sus veredictos se conservan.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Once they are set, the survey&apos;s results count an unreviewed detection only from its label&apos;s threshold up. They follow any further verdicts on the sample.</source>
        <translation>Una vez fijados, los resultados del muestreo solo cuentan una detección sin revisar a partir del umbral de su etiqueta. Se ajustan a cada nuevo veredicto sobre la muestra.</translation>
    </message>
    <message>
        <source>Sample of each label</source>
        <translation>Muestra por etiqueta</translation>
    </message>
    <message>
        <source>Wanted precision</source>
        <translation>Precisión deseada</translation>
    </message>
    <message>
        <source>Next is the sample of %1.</source>
        <translation>Sigue la muestra de %1.</translation>
    </message>
    <message>
        <source>That was the last tile of the sample.</source>
        <translation>Esa era la última miniatura de la muestra.</translation>
    </message>
    <message>
        <source>How often is the model right?</source>
        <translation>¿Con qué frecuencia acierta el modelo?</translation>
    </message>
    <message>
        <source>Judge a random sample of %1 detections of each species, without seeing their scores. That gives each a threshold, and a precision to publish. The sample never trains.</source>
        <translation>Juzgue una muestra aleatoria de %1 detecciones de cada especie, sin ver sus puntuaciones. Así cada una obtiene un umbral y una precisión publicable. La muestra nunca entrena.</translation>
    </message>
    <message>
        <source>Run a survey first. A sample of its detections then gives each species a threshold, and a precision to publish.</source>
        <translation>Ejecute primero un muestreo. Una muestra de sus detecciones dará después a cada especie un umbral y una precisión publicable.</translation>
    </message>
    <message>
        <source>Clear Thresholds</source>
        <translation>Quitar umbrales</translation>
    </message>
    <message>
        <source>Set Thresholds</source>
        <translation>Fijar umbrales</translation>
    </message>
    <message>
        <source>These figures are of the model that made this survey. They do not hold for the present one: run the survey with it, and validate that.</source>
        <translation>Estas cifras son del modelo que hizo este muestreo. No valen para el actual: ejecute el muestreo con él y valídelo.</translation>
    </message>
</context>
<context>
    <name>tymbal::ValidationTable</name>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>Detecciones</translation>
    </message>
    <message>
        <source>Those that the sample was drawn from: they have no ordinary review, and are in no recording that trained the model.</source>
        <translation>Aquellas de las que se extrajo la muestra: no tienen revisión normal ni están en grabaciones que entrenaron el modelo.</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Revisadas</translation>
    </message>
    <message>
        <source>How much of the sample you have judged.</source>
        <translation>Cuánto de la muestra ha juzgado.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Erróneas</translation>
    </message>
    <message>
        <source>Rejected or relabelled. A species within the model&apos;s genus or family is right.</source>
        <translation>Rechazadas o reetiquetadas. Una especie del género o la familia que dio el modelo es correcta.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>The confidence at which the curve reaches the wanted precision.</source>
        <translation>La confianza con la que la curva alcanza la precisión deseada.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Of the detections that pass the threshold, or without one of all, with its 95% interval.</source>
        <translation>De las detecciones que superan el umbral o, sin él, de todas, con su intervalo del 95 %.</translation>
    </message>
    <message>
        <source>Precision by label</source>
        <translation>Precisión por etiqueta</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>muy pocas</translation>
    </message>
</context>
<context>
    <name>tymbal::VariantsDialog</name>
    <message>
        <source>&amp;Augmentation</source>
        <translation>&amp;Aumento</translation>
    </message>
    <message>
        <source>&amp;Pad shorter files with silence</source>
        <translation>&amp;Rellenar archivos cortos con silencio</translation>
    </message>
    <message>
        <source>%1 of %2.</source>
        <translation>%1 de %2.</translation>
    </message>
    <message>
        <source>The first %1 of the chosen sound in %2.</source>
        <translation>Primeros %1 del sonido elegido en %2.</translation>
    </message>
    <message>
        <source>Variants only train; scores always come from the sound as it was recorded.</source>
        <translation>Las variantes solo sirven para entrenar; las puntuaciones siempre proceden del sonido tal como se grabó.</translation>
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
        <translation>Exportar en ve&amp;ntanas de</translation>
    </message>
    <message>
        <source>&amp;Export Set…</source>
        <translation>&amp;Exportar conjunto…</translation>
    </message>
    <message>
        <source>Cuts all of the project&apos;s labelled sound into windows, and writes each and its variants as WAV files.</source>
        <translation>Corta en ventanas todo el sonido etiquetado del proyecto y guarda cada una, con sus variantes, en archivos WAV.</translation>
    </message>
    <message>
        <source>Play &amp;Original</source>
        <translation>Oír &amp;original</translation>
    </message>
    <message>
        <source>Play &amp;Variant</source>
        <translation>Oír &amp;variante</translation>
    </message>
</context>
<context>
    <name>tymbal::Viewing</name>
    <message>
        <source>The channel that you see, hear and label</source>
        <translation>El canal que ve, oye y etiqueta</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Visualización</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Normal</source>
        <translation>Zoom &amp;normal</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>Zoom to &amp;Selection</source>
        <translation>Ampliar la &amp;selección</translation>
    </message>
    <message>
        <source>Select a segment, or some sound, to zoom to.</source>
        <translation>Seleccione un segmento o algo de sonido para ampliarlo.</translation>
    </message>
    <message>
        <source>&amp;Fit Whole Recording</source>
        <translation>Ver &amp;toda la grabación</translation>
    </message>
    <message>
        <source>Zoom In on Frequency</source>
        <translation>Ampliar en frecuencia</translation>
    </message>
    <message>
        <source>Zoom Out on Frequency</source>
        <translation>Reducir en frecuencia</translation>
    </message>
    <message>
        <source>Fit Whole &amp;Band</source>
        <translation>Ver toda la &amp;banda</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>To &amp;Start</source>
        <translation>Al &amp;inicio</translation>
    </message>
    <message>
        <source>To &amp;End</source>
        <translation>Al &amp;final</translation>
    </message>
    <message>
        <source>Select to Start</source>
        <translation>Seleccionar hasta el inicio</translation>
    </message>
    <message>
        <source>Select to End</source>
        <translation>Seleccionar hasta el final</translation>
    </message>
    <message>
        <source>Cursor &amp;Left</source>
        <translation>Cursor a la i&amp;zquierda</translation>
    </message>
    <message>
        <source>Cursor &amp;Right</source>
        <translation>Cursor a la &amp;derecha</translation>
    </message>
    <message>
        <source>Page &amp;Back</source>
        <translation>Página &amp;anterior</translation>
    </message>
    <message>
        <source>Page &amp;On</source>
        <translation>Página &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Logarithmic Frequency</source>
        <translation>Frecuencia &amp;logarítmica</translation>
    </message>
    <message>
        <source>Fla&amp;tten Noise</source>
        <translation>A&amp;planar el ruido</translation>
    </message>
    <message>
        <source>&amp;Display</source>
        <translation>&amp;Visualización</translation>
    </message>
    <message>
        <source>Next &amp;Channel</source>
        <translation>&amp;Canal siguiente</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Todos los canales</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Canal %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Zoom In on Amplitude</source>
        <translation>Acercar en amplitud</translation>
    </message>
    <message>
        <source>Zoom Out on Amplitude</source>
        <translation>Alejar en amplitud</translation>
    </message>
    <message>
        <source>Fit &amp;Amplitude</source>
        <translation>Ajustar la a&amp;mplitud</translation>
    </message>
    <message>
        <source>&amp;Waveform Only</source>
        <translation>Solo la &amp;forma de onda</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>O&amp;utlines on the Spectrogram</source>
        <translation>Contornos &amp;en el espectrograma</translation>
    </message>
    <message>
        <source>Stac&amp;k Channels</source>
        <translation>Apilar los canales</translation>
    </message>
    <message>
        <source>S&amp;econd Recording Beneath</source>
        <translation>Seg&amp;unda grabación debajo</translation>
    </message>
</context>
<context>
    <name>tymbal::Welcome</name>
    <message>
        <source>Double-click a recent project to open it:</source>
        <translation>Haga doble clic en un proyecto reciente para abrirlo:</translation>
    </message>
    <message>
        <source>Open Files…</source>
        <translation>Abrir archivos…</translation>
    </message>
    <message>
        <source>Open a Folder…</source>
        <translation>Abrir una carpeta…</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>Probar la demo</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Proyectos recientes</translation>
    </message>
    <message>
        <source>This project has no recordings yet</source>
        <translation>Este proyecto aún no tiene grabaciones</translation>
    </message>
    <message>
        <source>Open some recordings</source>
        <translation>Abra algunas grabaciones</translation>
    </message>
    <message>
        <source>Read the Tutorial</source>
        <translation>Leer el tutorial</translation>
    </message>
    <message>
        <source>Choose audio files, a project or a CSV manifest, or a folder. Its sub-folders may be species or sites. You can also drop them on this window.</source>
        <translation>Elija archivos de audio, un proyecto, un manifiesto CSV o una carpeta. Sus subcarpetas pueden ser especies o sitios. También puede soltarlos en esta ventana.</translation>
    </message>
</context>
<context>
    <name>tymbal::Workspace</name>
    <message>
        <source>Gathering labelled sound</source>
        <translation>Reuniendo el sonido etiquetado</translation>
    </message>
    <message>
        <source>%1 WAV file</source>
        <translation>%1 archivo WAV</translation>
    </message>
    <message>
        <source>%1 WAV files</source>
        <translation>%1 archivos WAV</translation>
    </message>
    <message>
        <source>Each class gets a folder, with files named recording#segment#window#variant#copy.wav. Each file remembers its recording, so that importing the set keeps a sound and its variants in one group.</source>
        <translation>Cada clase tendrá una carpeta, con archivos llamados grabación#segmento#ventana#variante#copia.wav. Cada archivo recuerda su grabación, de modo que, al importar el conjunto, un sonido y sus variantes quedan en un mismo grupo.</translation>
    </message>
    <message>
        <source>Write %1?</source>
        <translation>¿Guardar %1?</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Elegir una carpeta…</translation>
    </message>
    <message>
        <source>Choose a New or Empty Folder for the Set</source>
        <translation>Elegir una carpeta nueva o vacía para el conjunto</translation>
    </message>
    <message>
        <source>Writing variants</source>
        <translation>Guardando variantes</translation>
    </message>
    <message>
        <source>Wrote %1 and their manifest to %2.</source>
        <translation>Guardado en %2: %1 y su manifiesto.</translation>
    </message>
    <message>
        <source>Export Features</source>
        <translation>Exportar características</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>&amp;Receta</translation>
    </message>
    <message>
        <source>&amp;Augmentation</source>
        <translation>&amp;Aumento</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>The table gets a row for each instance of the project&apos;s labelled sound.</source>
        <translation>La tabla tendrá una fila por cada instancia del sonido etiquetado del proyecto.</translation>
    </message>
    <message>
        <source>There is no sound to alter. Add a recording first.</source>
        <translation>No hay sonido que alterar. Añada antes una grabación.</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabla (*.csv)</translation>
    </message>
    <message>
        <source>Writing features</source>
        <translation>Guardando características</translation>
    </message>
    <message>
        <source>Wrote %1 of features to %2.</source>
        <translation>Guardado en %2: %1 de características.</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 fila</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 filas</translation>
    </message>
</context>
</TS>
