#include "ui/share/anim-share-delivery.h"

#include <glib/gi18n.h>

#include "io/anim-writer.h"
#include "model/anim-jobs.h"
#include "model/share/anim-sharing.h"

typedef struct
{
  GBytes *bytes;
  const char *mime_type;
  char *name, *path;
  GdkClipboard *clipboard; /* the display's */
} Delivery;

static void
free_delivery (gpointer data)
{
  Delivery *delivery = data;

  g_bytes_unref (delivery->bytes);
  g_free (delivery->name);
  g_free (delivery->path);
  g_free (delivery);
}

static void
start (AnimSession *session, const AnimJobFuncs *funcs, const AnimShare *share, Delivery delivery)
{
  delivery.bytes = g_bytes_ref (share->file);
  delivery.mime_type = share->format->mime_type;
  anim_jobs_start (anim_session_get_jobs (session), _ ("Saving…"), funcs, session,
                   g_memdup2 (&delivery, sizeof delivery), NULL);
}

static gboolean
keep (gpointer data, GCancellable *cancellable, GError **error)
{
  Delivery *delivery = data;

  delivery->path = anim_sharing_keep (delivery->name, delivery->bytes, error);
  return delivery->path != NULL;
}

/* Browsers, and the chats that are built on one, keep a picture moving only if it is pasted as a
 * file. GTK offers a GFile as text/uri-list, and through the portal to a program in a sandbox.
 * Several file managers read only GNOME's older type. No still is offered, since a program that
 * sees one takes it. */
static GdkContentProvider *
offer (const Delivery *delivery)
{
  g_autoptr (GFile) file = g_file_new_for_path (delivery->path);
  g_autofree char *uri = g_file_get_uri (file);
  char *order = g_strconcat ("copy\n", uri, NULL);
  g_autoptr (GBytes) copied = g_bytes_new_take (order, strlen (order));
  GdkContentProvider *providers[] = {
    gdk_content_provider_new_typed (G_TYPE_FILE, file),
    gdk_content_provider_new_for_bytes ("x-special/gnome-copied-files", copied),
    gdk_content_provider_new_for_bytes (delivery->mime_type, delivery->bytes),
  };

  return gdk_content_provider_new_union (providers, G_N_ELEMENTS (providers));
}

static void
kept (gpointer session, gpointer data, const GError *error)
{
  const Delivery *delivery = data;
  g_autoptr (GdkContentProvider) content = error == NULL ? offer (delivery) : NULL;

  if (error != NULL)
    anim_session_fail (session, _ ("Could Not Copy the Picture"), error);
  else if (gdk_clipboard_set_content (delivery->clipboard, content))
    anim_session_tell (session, _ ("Picture copied. Paste it into a chat or a folder."), NULL,
                       NULL);
  else
    anim_session_tell (session, _ ("The clipboard didn’t take the picture"), NULL, NULL);
}

void
anim_share_copy (AnimSession *session,
                 const AnimShare *share,
                 const char *name,
                 GdkClipboard *clipboard)
{
  static const AnimJobFuncs funcs = { keep, kept, free_delivery, "share" };

  start (session, &funcs, share, (Delivery){ .name = g_strdup (name), .clipboard = clipboard });
}

static gboolean
save (gpointer data, GCancellable *cancellable, GError **error)
{
  const Delivery *delivery = data;

  return anim_write_file (delivery->path, delivery->bytes, &(AnimJob){ cancellable }, error);
}

static void
saved (gpointer session, gpointer data, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (((const Delivery *) data)->path);
  g_autofree char *text = g_strdup_printf (_ ("Saved “%s”"), name);

  if (error != NULL)
    anim_session_fail (session, _ ("Could Not Save the Picture"), error);
  else
    anim_session_tell (session, text, NULL, NULL);
}

void
anim_share_save (AnimSession *session, const AnimShare *share, const char *path)
{
  static const AnimJobFuncs funcs = { save, saved, free_delivery, "share" };

  start (session, &funcs, share, (Delivery){ .path = g_strdup (path) });
}
