#pragma once

class QIODevice;

/// What the containers other than WAV say of their own length; for use inside this module only. These move the file's
/// position.
namespace tymbal {

/// Whether an AIFF, Wave64 or Ogg file ends before its header or its last page says that it should.
bool endsEarly(QIODevice& file);

/// Whether an MP3 file starts with the Xing or Info header that gives its length.
bool hasMp3LengthHeader(QIODevice& file);

} // namespace tymbal
