#pragma once

#include "engine/core/numeric/MatrixForward.h"

#include <QByteArray>
#include <QDataStream>

namespace tymbal {

/// Writes the parts of a model, little-endian, followed by their SHA-256 digest.
class ModelWriter {
public:
    ModelWriter();

    void integer(std::size_t value); ///< in 32 bits
    void number(float value);
    void precise(double value);
    void text(const QString& value);
    void bytes(const QByteArray& value);
    /// The values alone, column by column: the reader must know the shape.
    void matrix(const arma::fmat& values);

    QByteArray finish() const;

private:
    QByteArray m_bytes;
    QDataStream m_stream;
};

/// Reads what a ModelWriter wrote. Model files get shared, so it trusts none of it: every member throws Error rather
/// than give a value out of range, or allocate more than the bytes that are left could fill.
class ModelReader {
public:
    explicit ModelReader(const QByteArray& bytes);

    std::size_t integerBelow(std::size_t limit);
    /// How many items follow, given that each takes at least `wordsEach` words of 32 bits.
    std::size_t count(std::size_t wordsEach);
    /// Within 1e15 of 0, so that sums of its products with scaled features and their squares stay finite.
    float number();
    /// Finite.
    double precise();
    QString text();
    QByteArray bytes();
    /// Of values like number()'s.
    arma::fmat matrix(std::size_t rows, std::size_t columns);

    /// Throws Error if `sound` is false.
    static void require(bool sound);
    bool atEnd() const { return m_stream.atEnd(); }

private:
    template <class Value>
    Value read();
    std::size_t wordsLeft() const;

    QDataStream m_stream;
};

} // namespace tymbal
