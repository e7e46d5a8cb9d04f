#include "ui/sounds/anim-speaker.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#include "document/marks/anim-sound.h"
#include "io/anim-disk.h"
#include "model/sounds/anim-sound-watcher.h"

/* A voice is a GtkMediaFile, which plays one sound at a time and has threads of its own. It is
 * made only when it is needed: GStreamer starts a short sound as late as it was loaded early. */
#define MOST_VOICES 24
#define MOST_OF_ONE_SOUND 4

struct _AnimSpeaker
{
  GObject parent_instance;

  AnimSession *session;
  AnimSoundWatcher *watcher;
  GPtrArray *voices; /* the one that was started last is at the end */
  gboolean muted, has_played, has_complained;
};

G_DEFINE_FINAL_TYPE (AnimSpeaker, anim_speaker, G_TYPE_OBJECT)

static void
complain (AnimSpeaker *self, const char *cause)
{
  g_autofree char *text = g_strdup_printf (_ ("Sounds can’t be played: %s"), cause);

  if (!self->has_complained)
    anim_session_tell (self->session, text, NULL, NULL);
  self->has_complained = TRUE;
}

/* With no device, GStreamer plays to nothing and GTK reports no error, so this looks for a sound
 * server or a card. */
static gboolean
may_have_device (void)
{
  g_autofree char *pulse = g_build_filename (g_get_user_runtime_dir (), "pulse", "native", NULL);
  g_autofree char *pipewire = g_build_filename (g_get_user_runtime_dir (), "pipewire-0", NULL);

  return g_getenv ("PULSE_SERVER") != NULL || anim_disk_exists (pulse) ||
         anim_disk_exists (pipewire) || anim_disk_exists ("/dev/snd");
}

/* Only the first line of a backend's message is for users. */
static void
report_error (AnimSpeaker *self, GParamSpec *pspec, GtkMediaStream *voice)
{
  const GError *error = gtk_media_stream_get_error (voice);
  g_autofree char *line = error ? g_strndup (error->message, strcspn (error->message, "\n")) : NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
    complain (self, _ ("GTK’s media support is not installed"));
  else if (error != NULL)
    complain (self, line);
}

static void
free_voice (gpointer voice)
{
  gtk_media_file_clear (voice);
  g_object_unref (voice);
}

static void
drop_voices (AnimSpeaker *self)
{
  g_ptr_array_set_size (self->voices, 0);
}

/* Takes an idle voice of @path out of the list, or makes one, or else takes its oldest. */
static GtkMediaStream *
take_voice (AnimSpeaker *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  guint n_busy = 0, oldest = 0;

  for (guint i = self->voices->len; i-- > 0;)
    if (g_file_equal (gtk_media_file_get_file (self->voices->pdata[i]), file))
      {
        if (!gtk_media_stream_get_playing (self->voices->pdata[i]))
          return g_ptr_array_steal_index (self->voices, i);
        oldest = i;
        n_busy++;
      }
  if (n_busy >= MOST_OF_ONE_SOUND)
    return g_ptr_array_steal_index (self->voices, oldest);

  if (self->voices->len == MOST_VOICES)
    g_ptr_array_remove_index (self->voices, 0);
  return gtk_media_file_new_for_file (file);
}

void
anim_speaker_play (AnimSpeaker *self, const char *name)
{
  const AnimSound *sound = anim_sound_find (anim_session_get_snapshot (self->session), name);
  GtkMediaStream *voice;

  if (sound == NULL || sound->fault != NULL)
    return;

  voice = take_voice (self, sound->file);
  g_ptr_array_add (self->voices, voice);
  g_signal_handlers_disconnect_by_data (voice, self);
  g_signal_connect_object (voice, "notify::error", G_CALLBACK (report_error), self,
                           G_CONNECT_SWAPPED);
  report_error (self, NULL, voice);
  if (!self->has_played && !may_have_device ())
    complain (self, _ ("there is no audio device"));
  self->has_played = TRUE;

  if (gtk_media_stream_get_playing (voice))
    gtk_media_stream_seek (voice, 0);
  gtk_media_stream_play (voice);
}

static void
event_fired (AnimSpeaker *self, const char *name)
{
  if (!self->muted)
    anim_speaker_play (self, name);
}

AnimSpeaker *
anim_speaker_new (AnimSession *session)
{
  AnimSpeaker *self = g_object_new (ANIM_TYPE_SPEAKER, NULL);

  self->session = g_object_ref (session);
  self->watcher = anim_sound_watcher_new (session);
  g_signal_connect_object (self->watcher, "changed", G_CALLBACK (drop_voices), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (anim_session_get_playback (session), "fired", G_CALLBACK (event_fired),
                           self, G_CONNECT_SWAPPED);
  return self;
}

static void
anim_speaker_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, ANIM_SPEAKER (object)->muted);
}

static void
anim_speaker_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ANIM_SPEAKER (object)->muted = g_value_get_boolean (value);
  drop_voices (ANIM_SPEAKER (object));
}

static void
anim_speaker_finalize (GObject *object)
{
  AnimSpeaker *self = ANIM_SPEAKER (object);

  g_ptr_array_unref (self->voices);
  g_object_unref (self->watcher);
  g_object_unref (self->session);

  G_OBJECT_CLASS (anim_speaker_parent_class)->finalize (object);
}

static void
anim_speaker_class_init (AnimSpeakerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = anim_speaker_get_property;
  object_class->set_property = anim_speaker_set_property;
  object_class->finalize = anim_speaker_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_boolean ("muted", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
anim_speaker_init (AnimSpeaker *self)
{
  self->voices = g_ptr_array_new_with_free_func (free_voice);
}
