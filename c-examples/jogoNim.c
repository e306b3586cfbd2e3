/* Jogo Nim: tira-se 1, 2 ou 3 pedras, e ganha quem tira a ultima. As regras vem de nim.h. */
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "nim.h"

enum { MAX_RETIRADA = 3, MAX_DESENHO = 48, NIVEL_PERFEITO = 4, LINHA = 32 };

static nimGame *jogo;

static void verifica(nimStatus status) {
  if (status == nimOK) return;
  fprintf(stderr, "Erro: %s\n", nimStatusText(status));
  exit(1);
}

static void termina(void) {
  putchar('\n');
  nimDelete(jogo);
  exit(0);
}

/* Le uma linha, sem os espacos das pontas; uma linha longa demais fica vazia.
 * O fim da entrada termina o programa. */
static void pergunta(const char *texto, char linha[LINHA]) {
  int c, n = 0;
  bool longa = false;
  printf("%s ", texto);
  fflush(stdout);
  while ((c = getchar()) != '\n' && c != EOF) {
    if (n == LINHA - 1)
      longa = longa || !isspace(c);
    else if (n > 0 || !isspace(c))
      linha[n++] = (char)c;
  }
  if (c == EOF && n == 0) termina();
  while (n > 0 && isspace((unsigned char)linha[n - 1])) n--;
  linha[longa ? 0 : n] = '\0';
}

static uint64_t perguntaNumero(const char *texto, uint64_t min, uint64_t max) {
  for (;;) {
    char linha[LINHA], *fim;
    pergunta(texto, linha);
    errno = 0;
    uint64_t n = strtoull(linha, &fim, 10);
    if (isdigit((unsigned char)linha[0]) && *fim == '\0' && errno == 0 && n >= min && n <= max) return n;
    printf("Por favor, digite um numero de %" PRIu64 " a %" PRIu64 ".\n", min, max);
  }
}

/* Diz se o primeiro jogador ganha com n pedras. */
bool ehVencedor(uint64_t n) {
  bool ganha;
  verifica(nimWins(jogo, &n, 1, &ganha));
  return ganha;
}

static void deTrasParaFrente(void) {
  uint64_t n = perguntaNumero("informe o numero de pedras:", 1, UINT64_MAX);
  printf("Quem recebe uma destas pilhas perde:");
  for (uint64_t i = 0; i <= n && i <= MAX_DESENHO; i++)
    if (!ehVencedor(i)) printf(" %" PRIu64, i);
  printf("%s\nO primeiro jogador %stem uma estrategia vencedora\n", n > MAX_DESENHO ? " ..." : "",
         ehVencedor(n) ? "" : "nao ");
}

static nimGroups mostraGrupos(uint64_t n) {
  nimGroups grupos;
  verifica(nimFindGroups(jogo, n, &grupos));
  for (uint64_t i = 0; i < n && i < MAX_DESENHO; i++) printf(i > 0 && i % grupos.size == 0 ? " | *" : "*");
  if (n > 0) puts(n > MAX_DESENHO ? " | ..." : "");
  return grupos;
}

static void emparelhamento(void) {
  uint64_t n = perguntaNumero("informe o numero de pedras:", 1, UINT64_MAX);
  putchar('\n');
  nimGroups grupos = mostraGrupos(n);
  printf("Grupos completos: %" PRIu64 ". Pedras que sobram: %" PRIu64 ".\n", grupos.full, grupos.rest);
  if (grupos.rest > 0) printf("O primeiro jogador retira %" PRIu64 ". ", grupos.rest);
  printf("A cada x pedras do adversario, o %s jogador responde com %" PRIu64 "-x, e ganha.\n",
         grupos.rest > 0 ? "primeiro" : "segundo", grupos.size);
}

static bool usuarioComeca(void) {
  for (;;) {
    char linha[LINHA];
    pergunta("Voce quer comecar o jogo?(S/N)", linha);
    if (strlen(linha) == 1 && strchr("SsNn", linha[0])) return toupper(linha[0]) == 'S';
    puts("Por favor, responda S ou N.");
  }
}

static void demonstracao(void) {
  /* O computador escolhe a pilha de modo que o usuario sempre receba uma que perde. */
  bool vezDoUsuario = usuarioComeca(), acabou = false;
  uint64_t n = vezDoUsuario ? 16 : 17;
  printf("numero de pedras escolhidos %" PRIu64 "\n", n);
  for (; !acabou; vezDoUsuario = !vezDoUsuario) {
    nimMove jogada = {0, 0};
    if (vezDoUsuario) {
      mostraGrupos(n);
      jogada.take = perguntaNumero("Quantas pedras vc vai retirar?(1,2,3)", 1, MAX_RETIRADA);
    } else {
      verifica(nimComputerMove(jogo, &n, 1, NIVEL_PERFEITO, &jogada));
      printf("Eu retiro %" PRIu64 " pedra%s\n", jogada.take, jogada.take == 1 ? "" : "s");
    }
    verifica(nimPlay(jogo, &n, 1, jogada));
    printf("Sobraram %" PRIu64 " pedras\n", n);
    verifica(nimIsOver(jogo, &n, 1, &acabou));
  }
  puts(vezDoUsuario ? "Eu venci" : "Voce venceu");
}

int main(void) {
  verifica(nimNewMax(MAX_RETIRADA, false, &jogo));
  for (;;) {
    puts(
        "\nJogo Nim\n"
        "  1 .. Quem ganha? Pensando de tras para frente\n"
        "  2 .. A estrategia dos grupos\n"
        "  3 .. Demonstracao: jogar contra o computador\n"
        "  0 .. Sair");
    switch (perguntaNumero("Sua escolha:", 0, 3)) {
      case 1: deTrasParaFrente(); break;
      case 2: emparelhamento(); break;
      case 3: demonstracao(); break;
      default: termina();
    }
  }
}
