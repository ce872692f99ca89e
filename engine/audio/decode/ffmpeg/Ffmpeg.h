#pragma once

#include <QString>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

#include <memory>

namespace tymbal {

/// FFmpeg's functions, with its log turned off; for use inside this module only. Its libraries are loaded at first
/// need, since they bring over a hundred others, which would triple the time that every command takes to start.
class Ffmpeg {
public:
    /// Why the functions cannot be called; empty where they can.
    QString problem;

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define TYMBAL_FROM(library, name) decltype(&::name) name = reinterpret_cast<decltype(&::name)>(find(library, #name))
    TYMBAL_FROM(Util, av_dict_free);
    TYMBAL_FROM(Util, av_dict_get);
    TYMBAL_FROM(Util, av_dict_set);
    TYMBAL_FROM(Util, av_frame_alloc);
    TYMBAL_FROM(Util, av_frame_free);
    TYMBAL_FROM(Util, av_frame_get_side_data);
    TYMBAL_FROM(Util, av_freep);
    TYMBAL_FROM(Util, av_log_set_level);
    TYMBAL_FROM(Util, av_malloc);
    TYMBAL_FROM(Util, av_max_alloc);
    TYMBAL_FROM(Codec, av_get_exact_bits_per_sample);
    TYMBAL_FROM(Codec, av_new_packet);
    TYMBAL_FROM(Codec, av_packet_alloc);
    TYMBAL_FROM(Codec, av_packet_free);
    TYMBAL_FROM(Codec, av_packet_get_side_data);
    TYMBAL_FROM(Codec, av_packet_unref);
    TYMBAL_FROM(Codec, avcodec_alloc_context3);
    TYMBAL_FROM(Codec, avcodec_find_decoder);
    TYMBAL_FROM(Codec, avcodec_find_decoder_by_name);
    TYMBAL_FROM(Codec, avcodec_free_context);
    TYMBAL_FROM(Codec, avcodec_open2);
    TYMBAL_FROM(Codec, avcodec_parameters_alloc);
    TYMBAL_FROM(Codec, avcodec_parameters_copy);
    TYMBAL_FROM(Codec, avcodec_parameters_free);
    TYMBAL_FROM(Codec, avcodec_parameters_to_context);
    TYMBAL_FROM(Codec, avcodec_receive_frame);
    TYMBAL_FROM(Codec, avcodec_send_packet);
    TYMBAL_FROM(Format, av_find_input_format);
    TYMBAL_FROM(Format, av_read_frame);
    TYMBAL_FROM(Format, avformat_alloc_context);
    TYMBAL_FROM(Format, avformat_close_input);
    TYMBAL_FROM(Format, avformat_index_get_entries_count);
    TYMBAL_FROM(Format, avformat_index_get_entry);
    TYMBAL_FROM(Format, avformat_open_input);
    TYMBAL_FROM(Format, avio_alloc_context);
    TYMBAL_FROM(Format, avio_context_free);
#undef TYMBAL_FROM

private:
    enum Library { Util, Codec, Format };
    QFunctionPointer find(Library library, const char* name);
};

/// Safe on any thread.
const Ffmpeg& ffmpeg();

struct FfmpegDeleter {
    void operator()(AVCodecContext* context) const { ffmpeg().avcodec_free_context(&context); }
    void operator()(AVCodecParameters* parameters) const { ffmpeg().avcodec_parameters_free(&parameters); }
    void operator()(AVFormatContext* context) const { ffmpeg().avformat_close_input(&context); }
    void operator()(AVFrame* frame) const { ffmpeg().av_frame_free(&frame); }
    void operator()(AVPacket* packet) const { ffmpeg().av_packet_free(&packet); }
    void operator()(AVIOContext* context) const
    {
        ffmpeg().av_freep(static_cast<void*>(&context->buffer));
        ffmpeg().avio_context_free(&context);
    }
};

template <class Object>
using FfmpegPointer = std::unique_ptr<Object, FfmpegDeleter>;

/// Takes over what FFmpeg has just allocated.
template <class Object>
FfmpegPointer<Object> allocated(Object* object)
{
    if (!object)
        throw std::bad_alloc();
    return FfmpegPointer<Object>(object);
}

} // namespace tymbal
