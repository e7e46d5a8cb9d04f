#include "ui/support/toolkit-leaks.h"

#include <glib-object.h>

#define FIRST_QUARKS 2048

/* GLib gives up its first table of quarks on purpose, once that is full. The sanitizer calls this
 * for every allocation, and the table is made as the library is loaded. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void __sanitizer_malloc_hook (const volatile void *block, size_t size);

void
__sanitizer_malloc_hook (const volatile void *block, size_t size)
{
  static const volatile void *volatile quarks;

  if (size == FIRST_QUARKS * sizeof (char *) && quarks == NULL)
    quarks = block;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static void
keep_stream (GObject *stream)
{
  static GSList *streams;

  streams = g_slist_prepend (streams, stream);
}

/* GTK 4.8 takes one reference too many on each stream through which it reads an X selection. */
void
toolkit_leaks_excuse (void)
{
  GObjectClass *class = g_type_class_peek (g_type_from_name ("GdkX11SelectionInputStream"));

  if (class != NULL)
    class->constructed = keep_stream;
}
