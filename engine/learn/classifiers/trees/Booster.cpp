#include "engine/learn/classifiers/trees/Booster.h"

#include "engine/core/Error.h"
#include "engine/core/numeric/Matrices.h"
#include "engine/learn/Blocks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QObject>

#include <xgboost/c_api.h>

#include <bit>

namespace tymbal {
namespace {

/// Thresholds are tried between this many quantiles of a feature.
constexpr int binCount = 64;
constexpr std::size_t batchValues = std::size_t{1} << 20;

void check(int status)
{
    if (status != 0)
        throw Error(QObject::tr("XGBoost failed: %1").arg(QString::fromUtf8(XGBGetLastError()).section('\n', 0, 0)));
}

/// Hands instances to the library in batches, which it goes through several times. After cancellation there are no
/// more.
struct Batches {
    const arma::fmat& instances;
    const Progress& progress;
    DMatrixHandle proxy = nullptr;
    std::size_t first = 0;

    static void rewind(void* self) { static_cast<Batches*>(self)->first = 0; }

    static int next(void* self)
    {
        auto& [instances, progress, proxy, first] = *static_cast<Batches*>(self);
        if (first == instances.n_cols || (first > 0 && progress.cancelled()))
            return 0;
        const std::size_t count =
            std::min<std::size_t>(blockCount(batchValues, instances.n_rows), instances.n_cols - first);
        const QString array =
            QString(R"({"data": [%1, true], "shape": [%2, %3], "typestr": "%4f4", "version": 3})")
                .arg(QString::number(std::bit_cast<quintptr>(instances.colptr(first))), QString::number(count),
                     QString::number(instances.n_rows), std::endian::native == std::endian::little ? "<" : ">");
        first += count;
        return XGProxyDMatrixSetDataDense(proxy, qPrintable(array)) == 0;
    }
};

Cart cartFrom(const QJsonObject& tree, int classId)
{
    const QJsonArray children = tree["left_children"].toArray();
    const QJsonArray features = tree["split_indices"].toArray();
    const QJsonArray values = tree["split_conditions"].toArray();
    std::vector<Cart::Node> nodes;
    std::vector<Cart::Share> shares;
    for (qsizetype node = 0; node < children.size(); ++node) {
        const auto value = static_cast<float>(values[node].toDouble());
        if (const int child = children[node].toInt(); child < 0) {
            nodes.push_back({.first = static_cast<std::uint32_t>(shares.size()), .shares = 1});
            shares.push_back({classId, value});
        } else {
            // The library sends an instance that equals the threshold to the second child.
            nodes.push_back({static_cast<std::uint32_t>(features[node].toInt()), std::nextafter(value, -HUGE_VALF),
                             static_cast<std::uint32_t>(child)});
        }
    }
    return {std::move(nodes), std::move(shares)};
}

} // namespace

Booster::Booster(const arma::fmat& instances, int depth, double learningRate, const Progress& progress)
    : m_instances(nullptr, XGDMatrixFree), m_booster(nullptr, XGBoosterFree)
{
    Batches batches{instances, progress};
    check(XGProxyDMatrixCreate(&batches.proxy));
    const Handle proxy(batches.proxy, XGDMatrixFree);
    const QString binning = QString(R"({"missing": NaN, "nthread": 1, "max_bin": %1})").arg(binCount);
    void* handle = nullptr;
    const int status = XGQuantileDMatrixCreateFromCallback(&batches, proxy.get(), nullptr, Batches::rewind,
                                                           Batches::next, qPrintable(binning), &handle);
    m_instances.reset(handle);
    progress.advance(1);
    check(status);

    BoosterHandle booster = nullptr;
    check(XGBoosterCreate(&handle, 1, &booster));
    m_booster.reset(booster);
    const auto set = [&](const char* key, const QByteArray& value) { check(XGBoosterSetParam(booster, key, value)); };
    set("nthread", "1");
    set("tree_method", "hist");
    set("base_score", "0");
    set("max_bin", QByteArray::number(binCount));
    set("max_depth", QByteArray::number(depth));
    set("eta", QByteArray::number(learningRate));
    m_totals = totals();
}

std::vector<float> Booster::totals() const
{
    const char* const request =
        R"({"type": 1, "training": true, "iteration_begin": 0, "iteration_end": 0, "strict_shape": false})";
    const bst_ulong* shape = nullptr;
    bst_ulong dimensions = 0;
    const float* values = nullptr;
    check(XGBoosterPredictFromDMatrix(m_booster.get(), m_instances.get(), request, &shape, &dimensions, &values));
    return {values, values + shape[0]};
}

void Booster::grow(std::span<float> slopes, std::span<float> curvatures, std::span<float> logits)
{
    check(XGBoosterBoostOneIter(m_booster.get(), m_instances.get(), slopes.data(), curvatures.data(), slopes.size()));
    const std::vector<float> before = std::exchange(m_totals, totals());
    for (std::size_t instance = 0; instance < logits.size(); ++instance)
        logits[instance] += m_totals[instance] - before[instance];
}

std::vector<Cart> Booster::trees(int classCount, const Progress& progress) const
{
    bst_ulong size = 0;
    const char* text = nullptr;
    check(XGBoosterSaveModelToBuffer(m_booster.get(), R"({"format": "json"})", &size, &text));
    progress.check();
    const auto document = QJsonDocument::fromJson(QByteArray::fromRawData(text, static_cast<qsizetype>(size)));
    std::vector<Cart> trees;
    for (const auto& tree : document["learner"]["gradient_booster"]["model"]["trees"].toArray()) {
        progress.check();
        trees.push_back(cartFrom(tree.toObject(), static_cast<int>(trees.size() % classCount)));
    }
    return trees;
}

} // namespace tymbal
