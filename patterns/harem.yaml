# Second HAREM's grid (category, type, subtypes) and ReRelEM's relations, as its scorer defines them.
# Every category with types also has the type OUTRO, and every named type the subtype OUTRO.
grid:
  PESSOA: { INDIVIDUAL: [], CARGO: [], GRUPOIND: [], GRUPOMEMBRO: [], MEMBRO: [], GRUPOCARGO: [], POVO: [] }
  ORGANIZACAO: { ADMINISTRACAO: [], EMPRESA: [], INSTITUICAO: [] }
  LOCAL:
    HUMANO: [PAIS, DIVISAO, REGIAO, CONSTRUCAO, RUA]
    FISICO: [AGUACURSO, AGUAMASSA, RELEVO, PLANETA, ILHA, REGIAO]
    VIRTUAL: [COMSOCIAL, SITIO, OBRA]
    OUTRO: []
  OBRA: { REPRODUZIDA: [], ARTE: [], PLANO: [] }
  ACONTECIMENTO: { EFEMERIDE: [], ORGANIZADO: [], EVENTO: [] }
  ABSTRACCAO: { DISCIPLINA: [], ESTADO: [], IDEIA: [], NOME: [] }
  COISA: { CLASSE: [], SUBSTANCIA: [], OBJECTO: [], MEMBROCLASSE: [] }
  VALOR: { CLASSIFICACAO: [], QUANTIDADE: [], MOEDA: [] }
  TEMPO: { TEMPO_CALEND: [DATA, INTERVALO, HORA], DURACAO: [], FREQUENCIA: [], GENERICO: [] }
  OUTRO: {}

# The official selective scenarios, by number.
scenarios:
  "2": "LOCAL(FISICO{*};HUMANO{*}):PESSOA:ORGANIZACAO:TEMPO"
  "3": "PESSOA:ORGANIZACAO:LOCAL:OBRA:ACONTECIMENTO:ABSTRACCAO:COISA:OUTRO"
  "4": "PESSOA(INDIVIDUAL;CARGO;GRUPOIND;GRUPOMEMBRO;MEMBRO;GRUPOCARGO;POVO;OUTRO):\
    ORGANIZACAO(ADMINISTRACAO;EMPRESA;INSTITUICAO;OUTRO):LOCAL(HUMANO;FISICO;VIRTUAL):\
    OBRA(REPRODUZIDA;ARTE;PLANO;OUTRO):ACONTECIMENTO(EFEMERIDE;ORGANIZADO;EVENTO;OUTRO):\
    ABSTRACCAO(DISCIPLINA;ESTADO;IDEIA;NOME;OUTRO):COISA(CLASSE;SUBSTANCIA;OBJECTO;MEMBROCLASSE;OUTRO):\
    VALOR(CLASSIFICACAO;QUANTIDADE;MOEDA;OUTRO):TEMPO(TEMPO_CALEND;DURACAO;FREQUENCIA;GENERICO;OUTRO):OUTRO"
  "5": "LOCAL(FISICO{*};HUMANO{*})"
  "6": "PESSOA(*):ORGANIZACAO(*):LOCAL(*):OBRA(*):ACONTECIMENTO(*):VALOR(*):TEMPO(*):OUTRO(*)"

# Each relation with its inverse. A relation that is not here has none.
inverses:
  ident: ident
  inclui: incluido
  sede_de: ocorre_em
  natural_de: local_nascimento_de
  residente_de: residencia_de
  autor_de: obra_de
  produtor_de: produzido_por
  proprietario_de: propriedade_de
  participante_em: ter_participacao_de
  nome_de: nomeado_por
  representante_de_disciplina: representado_por
  vinculo_inst: vinculo_inst
  relacao_profissional: relacao_profissional
  relacao_familiar: relacao_familiar
  outra_edicao: outra_edicao
