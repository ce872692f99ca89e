#include "engine/dataset/export/FeatureFiles.h"

#include "engine/core/Files.h"
#include "engine/dataset/pipeline/FeatureSet.h"
#include "engine/features/cepstra/Cepstrum.h"
#include "engine/features/cepstra/MfccFrames.h"
#include "engine/store/tables/CsvWriter.h"

#include <QFileInfo>

#include <bit>
#include <charconv>

namespace tymbal {
namespace {

constexpr double extractionShare = 0.9;

/// Each number has the fewest digits that read back as the same float.
void appendNumbers(std::span<const float> values, QByteArray& line)
{
    std::array<char, 24> text{','};
    for (const float value : values)
        line.append(text.data(), std::to_chars(text.data() + 1, text.data() + text.size(), value).ptr - text.data());
}

QByteArray headerOf(const FeatureSet& set)
{
    CsvWriter header;
    header << "file" << "label" << "group" << "start_s" << "end_s";
    if (!set.variants.empty())
        header << "variant" << "semitones" << "speed" << "noise_snr_db";
    for (const QString& name : set.names)
        header << name;
    header.endRow();
    return header.bytes();
}

/// The cells that say which variant a row is: the original's, then each variant's.
std::vector<QByteArray> variantCells(std::vector<Variant> variants)
{
    if (variants.empty())
        return {QByteArray()};
    variants.insert(variants.begin(), Variant());
    std::vector<QByteArray> cells;
    for (const Variant& variant : variants) {
        CsvWriter writer;
        writer << variantCode(variant) << variant.semitones << variant.speed << variant.noiseSnrDb.value_or(NAN);
        cells.push_back(',' + writer.bytes());
    }
    return cells;
}

void writeRows(QIODevice& file, const Dataset& dataset, const FeatureSet& set, const Progress& progress)
{
    const std::vector<QByteArray> variants = variantCells(set.variants);
    QByteArray lines;
    for (std::size_t index = 0; index < set.sounds.size(); ++index) {
        const Sound& sound = dataset.sounds[index];
        const Instances& instances = set.sounds[index];
        const int rate = sound.recording.format.sampleRate;
        for (std::size_t i = 0; i < instances.spans.size(); ++i) {
            CsvWriter origin;
            origin << sound.recording.path << dataset.classes[sound.classIndex] << dataset.groups[sound.group]
                   << toSeconds(instances.spans[i].range.start, rate) << toSeconds(instances.spans[i].range.end, rate);
            lines.resize(0);
            for (std::size_t variant = 0; variant < variants.size(); ++variant) {
                lines.append(origin.bytes()).append(variants[variant]);
                appendNumbers(columnOf(variant == 0 ? instances.features : instances.variants[variant - 1], i), lines);
                lines += '\n';
            }
            file.write(lines);
            progress.advance(1.0 / set.taken);
        }
    }
}

/// Version 1.0 of NumPy's format, whose data starts at a multiple of 64 bytes.
QByteArray npyHeader(Frame rows, std::size_t columns)
{
    constexpr qsizetype length = 128;
    QByteArray header("\x93NUMPY\x01\x00", 8);
    header.append(static_cast<char>(length - 10)).append('\0');
    header += QString("{'descr': '%1f4', 'fortran_order': False, 'shape': (%2, %3), }")
                  .arg(std::endian::native == std::endian::little ? "<" : ">")
                  .arg(rows)
                  .arg(columns)
                  .toLatin1();
    return header.leftJustified(length - 1) + '\n';
}

} // namespace

size_t exportFeatures(const QString& path, Dataset& dataset, const FeaturePlan& plan, const Progress& progress)
{
    std::vector<std::optional<FileError>> failures(dataset.sounds.size());
    std::size_t rows = 0;
    // The file is opened first, so that one that cannot be written costs no waiting.
    writeFile(path, [&](QIODevice& file) {
        progress.setStage(QObject::tr("Extracting features"));
        const FeatureSet set = extractFeatures(dataset, plan, failures, progress.part(extractionShare));
        progress.setStage(QObject::tr("Writing features"));
        file.write(headerOf(set));
        writeRows(file, dataset, set, progress.part(1 - extractionShare));
        for (const Instances& instances : set.sounds)
            rows += instances.spans.size() * (1 + set.variants.size());
    });
    dropFailed(dataset, failures);
    return rows;
}

void exportMfccFrames(const QString& path, const Recording& recording, const Progress& progress)
{
    const Frame rows = mfccFrameCount(recording.format);
    writeFile(path, [&](QIODevice& file) {
        file.write(npyHeader(rows, std::tuple_size_v<Cepstrum>));
        const auto take = [&](const arma::fmat& block) {
            file.write(reinterpret_cast<const char*>(block.memptr()), block.n_elem * sizeof(float));
        };
        mfccFrames(recording, QFileInfo(path).absolutePath(), take, progress);
    });
}

} // namespace tymbal
